// A table's entries, a page at a time, under the choice of how they are rolled.
import { request } from "../lib/api.js";
import { language } from "../lib/i18n.js";
import { useAction } from "../lib/once.js";
import { fold, matcher } from "../lib/text.js";
import { html, onSubmit, useLayoutEffect, useMemo, useRef, useState } from "../lib/ui.js";
import { Button, Checkbox, IconButton, SearchField, Segments, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast, toastError } from "../parts/toast.js";
import { tell } from "../problems/tell.js";
import { filledEntries, keepingOnly, newEntry, tableOf, withMode } from "./draft.js";
import { EntryRow } from "./entry-row.js";
import { chancesOf, RANGES_AGAINST_WEIGHTS } from "./review.js";
import { t } from "./words.js";

/** @import {Editing, Mode} from "./draft.js" */
/** @import {Row} from "./entry-row.js" */
/** @import {Review} from "./review.js" */

/** A d100 table is one page. */
const PAGE = 100;
const MOST_QUOTED = 3;
const SEARCH_FROM = 25;
const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** @param {{editing: Editing, review: Review, isList?: boolean}} props */
export function Rolling({ editing, review, isList }) {
  const [isFitting, setIsFitting] = useState(false);
  const { mode, dice } = editing.draft;
  const modes = /** @type {Mode[]} */ (isList ? ["even", "weights"] : ["even", "ranges", "weights"]);
  const setMode = (/** @type {Mode} */ next) =>
    chancesOf(editing.draft).then(
      ({ chances }) => editing.change(withMode(editing.draft, next, chances)),
      toastError,
    );
  return html`
    <div class="row ends rolling">
      <${Segments} label=${t("rolledBy")} choices=${modes.map((key) => [key, t(key)])} value=${mode} onValue=${setMode} />
      ${
        mode === "ranges" &&
        html`<${TextField} class="dice" label=${t("dice")} value=${dice} placeholder=${review.dice ?? "1d20"} autocapitalize="off"
          onValue=${(/** @type {string} */ dice) => editing.change({ dice }, "dice")} />`
      }
      ${!isList && html`<${Button} icon="die" onClick=${() => setIsFitting(true)}>${t("fit")}<//>`}
      ${isFitting && html`<${Fitting} editing=${editing} dice=${review.dice} onClose=${() => setIsFitting(false)} />`}
    </div>`;
}

/**
 * The problems of a table as a whole. Where its ranges and its weights disagree, the user chooses between them.
 * @param {{editing: Editing, review: Review}} props
 */
export function TableProblems({ editing, review }) {
  const disagree = review.findings.get(null)?.some(({ code }) => code === RANGES_AGAINST_WEIGHTS);
  const choice = (/** @type {"ranges" | "weights"} */ mode) => {
    const shown = editing.draft.entries
      .slice(0, MOST_QUOTED)
      .map(({ range, weight }) => (mode === "ranges" ? range || "–" : weight || "1"));
    const more = editing.draft.entries.length > MOST_QUOTED ? "…" : "";
    return html`<${Button} onClick=${() => editing.change(keepingOnly(editing.draft, mode))}>${t(`keep_${mode}`)} (${shown.join(", ")}${more})<//>`;
  };
  return html`
    ${
      disagree &&
      html`<div class="notice warning stack tight" role="status">
        <p>${t("rangesAgainstWeights")}</p><div class="row">${choice("ranges")}${choice("weights")}</div>
      </div>`
    }
    <${Problems} problems=${review.findings.get(null)?.filter(({ code }) => code !== RANGES_AGAINST_WEIGHTS)} />`;
}

/** @param {{editing: Editing, dice: string | null, onClose: () => void}} props */
function Fitting({ editing, dice, onClose }) {
  const { draft } = editing;
  const entries = filledEntries(draft);
  const fitting = COMMON_SIDES.filter((sides) => sides >= entries.length);
  const [die, setDie] = useState(() => {
    const own = draft.mode === "ranges" ? dice : null;
    const isTooSmall = Number(/^1?d(\d+)$/i.exec(own ?? "")?.[1]) < entries.length;
    return own && !isTooSmall ? own : `d${fitting[0] ?? entries.length}`;
  });
  const [isEven, setIsEven] = useState(false);
  const fit = useAction(async () => {
    const table = tableOf(isEven ? withMode(draft, "even", new Map()) : draft);
    const fitted = await request("POST", "edit/fit", { body: { table }, query: { die } });
    const ranges = new Map(entries.map(({ key }, index) => [key, fitted.ranges[index]]));
    const ranged = draft.entries.map((entry) => ({ ...entry, range: ranges.get(entry.key) ?? "" }));
    editing.change(keepingOnly({ ...draft, dice: fitted.dice, entries: ranged }, "ranges"));
    toast(
      [
        t("fitted", { die }),
        ...fitted.problems.map(
          (/** @type {import("../lib/api.js").Problem} */ problem) => tell(problem).message,
        ),
      ].join(" "),
    );
    onClose();
  });
  return html`
    <${Dialog} title=${t("fit")} onClose=${onClose} footer=${html`<${Button} look="primary" disabled=${!die.trim()} onClick=${fit.run}>${t("fitNow")}<//>`}>
      <p class="muted">${t("fitHint")}</p>
      <form class="stack tight" onSubmit=${onSubmit(fit.run)}>
        <${TextField} label=${t("die")} value=${die} onValue=${setDie} autocapitalize="off" autofocus />
        <div class="row">${fitting.map((sides) => html`<${Button} onClick=${() => setDie(`d${sides}`)}>d${sides}<//>`)}</div>
        <${Checkbox} label=${t("fitEvenly")} checked=${isEven} onChecked=${setIsEven} />
      </form>
      <${Problems} problems=${fit.problems} />
    <//>`;
}

/**
 * Preact passes over a view that it has already drawn, so typing draws one row.
 * @param {Row} row
 */
const CachedRow = (row) =>
  useMemo(() => html`<${EntryRow} ...${row} />`, [...Object.values(row), language()]);

/** @param {{editing: Editing, review: Review, part: Row["part"]}} props */
export function Entries({ editing, review, part }) {
  const { entries, mode } = editing.draft;
  const [page, setPage] = useState(0);
  // The entries that did not match when the search was made: one that is being retyped must not vanish.
  const [search, setSearch] = useState({ query: "", hidden: /** @type {Set<number>} */ (new Set()) });
  const [focused, setFocused] = useState(/** @type {{key?: number, control: string} | null} */ (null));
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const focus = useMemo(
    () => /** @type {Row["focus"]} */ ((key, control = "textarea") => setFocused({ key, control })),
    [],
  );

  const filled = part === "links" ? new Set(filledEntries(editing.draft)) : null;
  const rows = [...entries.entries()].filter(
    ([, entry]) => !search.hidden.has(entry.key) && (!filled || filled.has(entry)),
  );
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE) - 1);
  const wanted = focused ? rows.findIndex(([, { key }]) => key === focused.key) : -1;
  const shown = wanted >= 0 ? Math.floor(wanted / PAGE) : Math.min(page, lastPage);
  useLayoutEffect(() => {
    if (!focused) return;
    const selector = wanted >= 0 ? `[data-key="${focused.key}"] ${focused.control}` : ".add-entry";
    /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector(selector))?.focus();
    setPage(shown);
    setFocused(null);
  }, [focused]);

  const find = (/** @type {string} */ query) => {
    const matches = matcher(query);
    setSearch({
      query,
      hidden: new Set(entries.filter(({ text }) => !matches(fold(text))).map(({ key }) => key)),
    });
    setPage(0);
  };
  const add = () => {
    const entry = newEntry();
    editing.splice(entries.length, 0, entry);
    focus(entry.key);
  };
  const flawed = entries.filter(({ key }) => review.findings.has(key));
  const showFlawed = () => {
    find("");
    focus(
      (
        flawed.find(({ key }) => review.findings.get(key)?.some(({ severity }) => severity === "error")) ??
        flawed[0]
      ).key,
    );
  };
  const range = {
    first: shown * PAGE + 1,
    last: Math.min(rows.length, (shown + 1) * PAGE),
    all: rows.length,
  };
  return html`
    <section ref=${element} class="stack tight" aria-label=${t("entries")}>
      ${
        (entries.length >= SEARCH_FROM || search.query) &&
        html`<div class="row">
          <div class="grow entry-search"><${SearchField} label=${t("findEntry")} value=${search.query} onValue=${find} /></div>
          ${flawed.length > 0 && html`<${Button} icon="warning" onClick=${showFlawed}>${t("flawed", { count: flawed.length })}<//>`}
          ${
            lastPage > 0 &&
            html`<div class="row single">
              <${IconButton} icon="back" label=${t("previousPage")} data-repeats disabled=${shown === 0} onClick=${() => setPage(shown - 1)} />
              <span class="muted" role="status">${t("pageOf", range)}</span>
              <${IconButton} icon="next" label=${t("nextPage")} data-repeats disabled=${shown === lastPage} onClick=${() => setPage(shown + 1)} />
            </div>`
          }
        </div>`
      }
      <ol class="entry-rows" data-mode=${mode} data-part=${part}>
        ${rows.slice(range.first - 1, range.last).map(
          ([
            place,
            entry,
          ]) => html`<${CachedRow} key=${entry.key} ...${{ editing, entry, place, mode, part, focus }}
            chance=${review.chances.get(entry.key)} findings=${review.findings.get(entry.key)} />`,
        )}
      </ol>
      ${
        part !== "links" &&
        html`<div class="row">
          <${Button} icon="plus" class="add-entry" onClick=${add}>${t("addEntry")}<//>
          <small class="grow entry-hint">${t(part === "list" ? "listEntryHint" : "entryHint")}</small>
        </div>`
      }
    </section>`;
}
