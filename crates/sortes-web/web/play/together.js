// "Roll together": picks several tables, and lays their rolls on a list or a map.
import { write } from "../edit/saving.js";
import { change, closeDialog, journalDialog } from "../journal/store.js";
import { problemsOf } from "../lib/api.js";
import { useDraft } from "../lib/drafts.js";
import { go } from "../lib/router.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { html, useMemo, useState } from "../lib/ui.js";
import { Button, Checkbox, IconButton, SearchField, Segments, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toastError } from "../parts/toast.js";
import { indexOf, searchRows } from "./library-rows.js";
import { optionalNumber, setUp } from "./rolling.js";
import { generatorSource } from "./together-source.js";
import { t } from "./words.js";

/** @import {LogEntry} from "../journal/store.js" */
/** @import {MapGrid} from "../lib/api-types.js" */

const MOST_OFFERED = 6;

const FIRST_CHOICE = {
  targets: /** @type {string[]} */ ([]),
  secret: /** @type {string[]} */ ([]),
  layout: "list",
  count: "1",
  width: "6",
  height: "5",
  noRepeats: false,
};

/** @param {LogEntry} entry */
export const isTogether = (entry) => Boolean(entry.inputs?.request?.together);

/** @param {object} request */
async function rollTogether(request) {
  const played = await change("roll", request);
  go("play", played.name, String(played.id));
}

/**
 * Rolls the targets of a logged roll in the same way, from a new seed.
 * @param {LogEntry} entry
 */
export const rollTogetherAgain = (entry) =>
  rollTogether({ ...entry.inputs?.request, seed: undefined, rolled: undefined }).catch(toastError);

export const TogetherButton = () => html`
  <${Button} icon="library" onClick=${() => journalDialog.set(html`<${TogetherDialog} />`)}>${t("together")}<//>`;

function TogetherDialog() {
  const { items } = useStore(catalog);
  const [choice, setChoice] = useDraft("together", FIRST_CHOICE);
  const [title, setTitle] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState(/** @type {import("../lib/api.js").Problem[]} */ ([]));
  const { targets, layout, count, width, height, noRepeats } = choice;
  // A draft may be older than the secrets, or have lost the table since.
  const secret = (choice.secret ?? []).filter((name) => targets.includes(name));
  const set = (/** @type {keyof typeof FIRST_CHOICE} */ key) => (/** @type {unknown} */ value) =>
    setChoice({ ...choice, [key]: value });
  const map =
    layout === "list"
      ? undefined
      : /** @type {MapGrid} */ ({ layout, width: Number(width), height: Number(height) });
  const finishing = (/** @type {() => Promise<void>} */ act) => async () => {
    setBusy(true);
    try {
      await act();
      closeDialog();
    } catch (error) {
      setProblems(problemsOf(error));
      setBusy(false);
    }
  };
  const roll = finishing(() =>
    rollTogether({
      together: targets,
      secret,
      map,
      count: map ? 1 : optionalNumber(count),
      no_repeats: noRepeats,
    }),
  );
  const save = finishing(async () => {
    const names = items.map(({ name }) => name);
    const source = generatorSource({ title: title.trim(), targets, secret, map }, names);
    const name = (await write("edit/source/save", source)).name ?? source.name;
    setUp(name, { noRepeats, count: map || count === "1" ? "" : count });
    go("play", name);
  });
  const number = (/** @type {"count" | "width" | "height"} */ key) =>
    html`<${TextField} label=${t(key)} type="number" min="1" value=${choice[key]} onValue=${set(key)} />`;
  const layouts = /** @type {const} */ (["list", "hex", "square"]).map((key) => [key, t(key)]);
  const isIdle = !isBusy && targets.length > 0;
  const footer = html`<${Button} look="primary" icon="die" disabled=${!isIdle} onClick=${roll}>${t("roll")}<//>`;
  return html`
    <${Dialog} title=${t("together")} onClose=${closeDialog} footer=${footer}>
      <${Picker} targets=${targets} onTargets=${set("targets")} secret=${secret} onSecret=${set("secret")} />
      <${Segments} label=${t("layOn")} value=${layout} onValue=${set("layout")} choices=${layouts} />
      <div class="columns">${map ? html`${number("width")}${number("height")}` : number("count")}</div>
      <${Checkbox} label=${t("noRepeats")} checked=${noRepeats} onChecked=${set("noRepeats")} />
      <div class="row ends">
        <${TextField} class="grow" label=${t("generatorTitle")} value=${title} onValue=${setTitle} />
        <${Button} disabled=${!isIdle || !title.trim()} onClick=${save}>${t("saveGenerator")}<//>
      </div>
      <${Problems} problems=${problems} />
    <//>`;
}

/** @param {{targets: string[], onTargets: (targets: string[]) => void, secret: string[], onSecret: (secret: string[]) => void}} props */
function Picker({ targets, onTargets, secret, onSecret }) {
  const { items } = useStore(catalog);
  const [query, setQuery] = useState("");
  const index = useMemo(() => indexOf(items), [items]);
  const words = query.trim();
  const unchosen = () => index.filter(({ item }) => !item.is_part && !targets.includes(item.name));
  const ownFirst = () => unchosen().sort((a, b) => Number(a.item.builtin) - Number(b.item.builtin));
  /** @type {{item: import("../lib/session.js").Item, detail?: string}[]} */
  const offered = (words ? searchRows(index, words, []) : ownFirst()).slice(0, MOST_OFFERED);
  const add = (/** @type {string} */ name) => {
    onTargets([...targets, name]);
    setQuery("");
  };
  const chosen = (/** @type {string} */ name, /** @type {number} */ place) => {
    const item = items.find((candidate) => candidate.name === name);
    const title = item ? titleOf(item) : name;
    const remove = () => onTargets(targets.filter((_, other) => other !== place));
    const mark = (/** @type {boolean} */ is) =>
      onSecret(is ? [...secret, name] : secret.filter((other) => other !== name));
    return html`
      <div class="row single">
        <b class="grow clip">${title}</b>
        <${Checkbox} label=${t("secret")} aria-label=${t("secretPart", { title })} checked=${secret.includes(name)} onChecked=${mark} />
        <${IconButton} icon="close" label=${t("removeIt", { title })} onClick=${remove} />
      </div>`;
  };
  return html`
    <${SearchField} label=${t("findTables")} value=${query} onValue=${setQuery} />
    <div class="row">
      ${offered.map(
        ({ item, detail }) => html`
          <${Button} key=${item.name} look="quiet" icon="plus" class="offered" onClick=${() => add(item.name)}>
            <span class="clip">${detail ?? titleOf(item)}</span>
          <//>`,
      )}
      ${words && offered.length === 0 && html`<p class="muted">${t("noMatch")}</p>`}
    </div>
    ${targets.length > 0 && html`<div role="group" aria-label=${t("chosen")}>${targets.map(chosen)}</div>`}`;
}
