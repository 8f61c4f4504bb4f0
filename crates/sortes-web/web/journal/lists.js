import { useAction } from "../lib/once.js";
import { html, useRef } from "../lib/ui.js";
import { IconButton } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { roll } from "../play/rolling.js";
import { usePaged } from "../results/paged.js";
import { listLabel } from "../results/words.js";
import { Counters } from "./counters.js";
import { Clash, useEdit, withoutConflict } from "./edits.js";
import { GrowingField, LineForm } from "./line-form.js";
import { change } from "./store.js";
import { toastUndo } from "./undo.js";
import { t } from "./words.js";

/** @param {{journal: import("./store.js").Journal}} props */
export const Lists = ({ journal: { lists, counters } }) => html`
  <div class="stack">
    ${lists.map((list) => html`<${List} key=${list.name} list=${list} />`)}
    <${LineForm} field="new-list" label=${t("newList")} action=${t("createList")}
      send=${(/** @type {string} */ list) => change("journal/new-list", { list })} />
    <${Counters} counters=${counters} />
  </div>`;

/** @param {{list: import("../lib/api-types.js").AdventureList}} props */
function List({ list: { name, custom, entries, ids } }) {
  const [shown, more] = usePaged(entries, 100);
  const list = listLabel(name);
  const remove = useAction(async () =>
    toastUndo(t("listDeleted", { list }), await change("journal/delete-list", { list: name })),
  );
  return html`
    <section class="adventure-list" aria-label=${list}>
      <div class="row single">
        <h3 class="grow wraps">${list} <small>${entries.filter(Boolean).length}</small></h3>
        <${IconButton} icon="die" label=${t("rollList", { list })} onClick=${() => roll(`journal:${name}`)} />
        ${custom && html`<${IconButton} icon="trash" label=${t("deleteList", { list })} onClick=${remove.run} />`}
      </div>
      <${Problems} problems=${remove.problems} />
      <ol>${shown.map((text, index) => html`<${ListEntry} key=${ids[index]} id=${ids[index]} ...${{ name, text, index }} />`)}</ol>
      ${more}
      <${LineForm} field="add/${name}" label=${t("addTo", { list })}
        send=${(/** @type {string} */ text) => change("journal/add", { list: name, text })} />
    </section>`;
}

/** @param {{name: string, id: number, text: string, index: number}} props */
function ListEntry({ name, id, text, index }) {
  const list = listLabel(name);
  const edit = useEdit(`entry/${id}`, text);
  // A tap on "Remove" also ends the edit, and must then remove the entry as that edit left it.
  const saving = useRef(/** @type {Promise<string> | null} */ (null));
  const save = useAction(async (/** @type {string} */ expected) => {
    const saved = change("journal/edit-entry", { list: name, id, text: edit.value, expected });
    saving.current = saved.then(
      ({ subject }) => subject,
      () => text,
    );
    await saved.finally(() => {
      saving.current = null;
    });
    edit.forget();
  });
  const remove = useAction(async () => {
    const removed = await change("journal/remove", { list: name, id, text: await (saving.current ?? text) });
    toastUndo(t("removed", { text: removed.subject || t("emptySlot"), list }), removed);
  });
  const finish = () => edit.isChanged && !edit.isStale && save.run(edit.from);
  return html`
    <li>
      <div class="row single">
        <${GrowingField} label=${t("rename", { number: index + 1, list })} placeholder=${t("emptySlot")}
          value=${edit.value} onValue=${edit.set} onEnter=${finish} onBlur=${finish} />
        <${IconButton} icon="close" label=${t("remove", { text: text || t("emptySlot"), list })} onClick=${remove.run} />
      </div>
      ${edit.isStale && !save.isBusy && html`<${Clash} theirs=${text} onMine=${() => save.run(text)} onTheirs=${edit.forget} />`}
      <${Problems} problems=${[...withoutConflict(save.problems), ...remove.problems]} />
    </li>`;
}
