// The middle of the page: one target, with its controls, its last result and its odds.
import { headingOf } from "../journal/log.js";
import { isRoll } from "../journal/store.js";
import { get, useLoaded } from "../lib/api.js";
import { formatPercent } from "../lib/i18n.js";
import { href } from "../lib/router.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { fractionValue } from "../lib/text.js";
import { html, useLayoutEffect, useState } from "../lib/ui.js";
import { OddsPanel } from "../odds/chart.js";
import { Button } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { Tabs } from "../parts/tabs.js";
import { usePaged } from "../results/paged.js";
import { numberPaths } from "../results/shapes.js";
import { listLabel } from "../results/words.js";
import { Controls } from "./controls.js";
import { summaryOf } from "./library.js";
import { ResultCard, useEntry } from "./result-card.js";
import { lastRollOf, lockedValues, refusal, roll, setUp, targetOf, useSetup } from "./rolling.js";
import { Share } from "./share.js";
import { isTogether, rollTogetherAgain } from "./together.js";
import { t } from "./words.js";

/** @import {Journal} from "../journal/store.js" */

/** @typedef {import("../lib/api-types.js").TargetDetails} Details */

const SUGGESTIONS = [
  "table.hook",
  "table.npc",
  "table.encounter",
  "table.shop",
  "table.character",
  "table.loot",
];

export function Welcome() {
  const suggested = useStore(catalog).items.filter(
    ({ name, kind }) => kind === "generator" && SUGGESTIONS.includes(name),
  );
  return html`
    <div class="welcome stack">
      <${Icon} name="die" />
      <h2>${t("welcome")}</h2>
      <p class="muted">${t("welcomeText")}</p>
      <div class="row">${suggested.map((item) => html`<${Button} onClick=${() => roll(item.name)}>${titleOf(item)}<//>`)}</div>
    </div>`;
}

/** @param {{name: string, journal: Journal}} props */
export function Stage({ name, journal }) {
  const { locks } = useSetup(name);
  const refused = useStore(refusal);
  const { version } = useStore(catalog);
  const [tab, setTab] = useState("result");
  const loaded = useLoaded(() => get("target", { name }), [name, version]);
  const lastId = lastRollOf(name);
  const entry = useEntry(lastId, journal).value;
  useLayoutEffect(() => setTab((last) => (last === "asText" ? last : "result")), [lastId]);
  if (loaded.problems)
    return html`<h2 class="stage-title">${name}</h2><${Problems} problems=${loaded.problems} />`;
  if (!loaded.value) return null;
  /** @type {Details} */
  const details = loaded.value;
  const { item, fields, entries } = details;
  const [shownResult] = entry?.results ?? [];
  const isLocked = Object.keys(lockedValues(name, shownResult)).length > 0;
  const fieldLocks = {
    has: (/** @type {string} */ field) => locks.includes(field),
    toggle: (/** @type {string} */ field) =>
      setUp(name, {
        locks: locks.includes(field) ? locks.filter((other) => other !== field) : [...locks, field],
      }),
  };
  const withInnerNumbers = (/** @type {string} */ field) => [
    field,
    ...numberPaths(field, entry?.results[0]?.[field]),
  ];
  const panels = {
    result: () =>
      entry
        ? html`<${ResultCard} entry=${entry} locks=${fields.length > 0 ? fieldLocks : undefined} />`
        : html`<p class="empty">${t("notRolled")}</p>`,
    odds: () =>
      html`<${OddsPanel} target=${targetOf(name, shownResult)} fields=${fields.flatMap(withInnerNumbers)} hasLinks=${details.has_links} version=${journal.version} />`,
    entries: () => html`<${Entries} entries=${entries} />`,
    asText: () => html`<pre class="card as-text" tabindex="0">${entry?.text ?? t("notRolled")}</pre>`,
  };
  const tabs = /** @type {(keyof typeof panels)[]} */ (
    ["result", fields.length > 0 && "asText", entries.length > 0 && "entries", "odds"].filter(Boolean)
  );
  const list = journal.lists.find((other) => other.name === name.replace(/^journal:/, ""));
  const shown = tabs.find((candidate) => candidate === tab) ?? "result";

  return html`
    <div class="stage-head">
      <div class="grow">
        <small>${item ? summaryOf(item) : t(list ? "adventureList" : "dice")}</small>
        <h2 class="stage-title">${item ? titleOf(item) : listLabel(list?.name ?? name)}</h2>
        </div>
      ${item && html`<${Share} name=${name} />`}
      ${
        item &&
        html`<a class="button quiet" href=${href("edit", item.kind === "generator" ? "generator" : "table", name)}>
          <${Icon} name="pencil" />${t("edit")}
        </a>`
      }
      ${item?.description && html`<p class="about muted lines">${item.description}</p>`}
    </div>
    <${Controls} name=${name} details=${details} journal=${journal} isLocked=${isLocked} onRoll=${() => roll(name)}>
      <${Problems} problems=${refused?.name === name ? refused.problems : []} />
    <//>
    <${Tabs} label=${t("about")} tabs=${tabs.map((key) => [key, t(key)])} value=${shown} onValue=${setTab}>
      <div aria-live=${shown === "result" ? "polite" : "off"}>${panels[shown]()}</div>
    <//>`;
}

/** @param {{entries: Details["entries"]}} props */
function Entries({ entries }) {
  const [shown, more] = usePaged(entries, 100);
  const hasRanges = entries.some(({ range }) => range);
  return html`
    <table class="grid entries">
      <thead><tr>${hasRanges && html`<th>${t("range")}</th>`}<th>${t("entry")}</th><th class="number">${t("chance")}</th></tr></thead>
      <tbody>
        ${shown.map(
          ({ range, text, chance, links }) => html`
            <tr>
              ${hasRanges && html`<td class="muted range">${range}</td>`}
              <td>${text} ${links.map((link) => html` <span class="chip"><${Icon} name="link" />${link}</span>`)}</td>
              <td class="number muted">${chance && formatPercent(fractionValue(chance))}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${more}`;
}

/**
 * An entry of the log, as it was rolled, whatever has become of its table.
 * @param {{id: number, journal: Journal}} props
 */
export function PastEntry({ id, journal }) {
  const { value: entry, problems } = useEntry(id, journal);
  if (!entry) return html`<${Problems} problems=${problems} />`;
  return html`
    <div class="stage-head">
      <div class="grow">
        ${entry.kept?.name && html`<p class="eyebrow">${headingOf(entry)}</p>`}
        <h2 class="stage-title">${entry.kept?.name || headingOf(entry)}</h2>
        ${entry.kept?.note && html`<p class="muted lines">${entry.kept.note}</p>`}
      </div>
      ${isRoll(entry) && html`<${Button} icon="die" onClick=${() => (isTogether(entry) ? rollTogetherAgain(entry) : roll(entry.name))}>${t("roll")}<//>`}
    </div>
    <${ResultCard} entry=${entry} />`;
}
