import { html, useState, withValue } from "../lib/ui.js";
import { IconButton } from "../parts/controls.js";
import { toast } from "../parts/toast.js";
import { usePaged } from "../results/paged.js";
import { listLabel } from "../results/words.js";
import { LineForm } from "./line-form.js";
import { attempt, journal } from "./store.js";
import { undo } from "./undo.js";
import { t } from "./words.js";

/** @import {AdventureList, Journal} from "./store.js" */

/** @param {{journal: Journal}} props */
export const Lists = ({ journal: { lists } }) => html`
  <div class="stack">
    ${lists.map((list) => html`<${List} key=${list.name} list=${list} />`)}
    <${LineForm} label=${t("newList")} action=${t("createList")}
      send=${(/** @type {string} */ list) => attempt("journal/new-list", { list })} />
  </div>`;

let edits = Promise.resolve();

/**
 * Replaces one entry, or removes it. Edits wait their turn and start from the list as it then is, since a tap on
 * "Remove" also ends the edit of another entry.
 * @param {string} name
 * @param {number} index
 * @param {string} old
 * @param {string[]} replacement
 */
function editEntry(name, index, old, replacement) {
  edits = edits.then(async () => {
    const expected = journal.value?.lists.find((list) => list.name === name)?.entries ?? [];
    const place = expected[index] === old ? index : expected.indexOf(old);
    const entries = place < 0 ? [...expected, ...replacement] : expected.toSpliced(place, 1, ...replacement);
    await attempt("journal/replace-list", { list: name, entries, expected });
  });
  return edits;
}

/** @param {{list: AdventureList}} props */
function List({ list: { name, custom, entries } }) {
  const [shown, more] = usePaged(entries, 100);
  const list = listLabel(name);
  const remove = async () => {
    if (await attempt("journal/delete-list", { list: name }))
      toast(t("listDeleted", { list }), { label: t("undo"), run: undo });
  };
  return html`
    <section class="adventure-list" aria-label=${list}>
      <div class="row single">
        <h3 class="grow">${list} <small>${entries.filter(Boolean).length}</small></h3>
        ${custom && html`<${IconButton} icon="trash" label=${t("deleteList", { list })} onClick=${remove} />`}
      </div>
      <ol>${shown.map((text, index) => html`<${ListEntry} key=${index} ...${{ name, list, text, index }} />`)}</ol>
      ${more}
      <${LineForm} label=${t("addTo", { list })} send=${(/** @type {string} */ text) => attempt("journal/add", { list: name, text })} />
    </section>`;
}

/** @param {{name: string, list: string, text: string, index: number}} props */
function ListEntry({ name, list, text, index }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const save = async (/** @type {string} */ typed) => {
    await editEntry(name, index, text, [typed.trim()]);
    setDraft(null);
  };
  return html`
    <li class="row single">
      <input aria-label=${t("rename", { number: index + 1, list })} placeholder=${t("emptySlot")} value=${draft ?? text}
        onInput=${withValue(setDraft)} onChange=${withValue(save)} />
      <${IconButton} icon="close" label=${t("remove", { text: text || t("emptySlot"), list })}
        onClick=${() => editEntry(name, index, draft?.trim() ?? text, [])} />
    </li>`;
}
