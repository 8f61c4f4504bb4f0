import { useAction } from "../lib/once.js";
import { href } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { html, onSubmit } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { PrintButtons } from "./booklet.js";
import { Clash, useEdit, withoutConflict } from "./edits.js";
import { excerptOf } from "./log.js";
import { Markdown } from "./markdown.js";
import { attempt, change, closeDialog, journal, journalDialog } from "./store.js";
import { toastUndo } from "./undo.js";
import { t } from "./words.js";

/** @param {number} id */
const editKept = (id) => journalDialog.set(html`<${NameKept} id=${id} />`);

/** @param {number} id */
async function unkeep(id) {
  const done = await attempt("journal/unkeep", { id });
  if (done) toastUndo(t("unkept", { name: done.subject }), done);
}

/**
 * Keeps a result. Once it is kept, a tap opens its name and its note, and so never drops them.
 * @param {{entry: import("./store.js").LogEntry, name?: string}} props
 */
export function KeepButton({ entry: { id, kept }, name }) {
  const keep = useAction(async () => {
    // The entry is loaded later than the journal, and may not know yet that it is kept.
    if (journal.value?.kept.some((other) => other.id === id)) return editKept(id);
    if (await attempt("journal/keep", { id, name, expected: { name: "", note: "" } }))
      toast(t("keptToast"), { label: t("nameIt"), run: () => editKept(id) });
  });
  return html`<${Button} look="quiet" icon="bookmark" aria-pressed=${Boolean(kept)} onClick=${keep.run}>${t("keep")}<//>`;
}

/** @param {{journal: import("./store.js").Journal}} props */
export function KeptResults({ journal }) {
  if (journal.kept.length === 0) return html`<p class="empty">${t("noKept")}</p>`;
  const draw = (/** @type {import("../lib/api-types.js").KeptResult} */ kept) => {
    const name = kept.name || excerptOf(kept.text).split("\n")[0];
    return html`
      <li key=${kept.id}>
        <div class="row single">
          <h3 class="grow wraps"><a href=${href("play", "-", String(kept.id))}>${name}</a></h3>
          <${IconButton} icon="pencil" label=${t("editKept", { name })} onClick=${() => editKept(kept.id)} />
          <${IconButton} icon="close" label=${t("unkeep", { name })} onClick=${() => (kept.note ? editKept : unkeep)(kept.id)} />
        </div>
        ${kept.note && html`<${Markdown} text=${kept.note} />`}
        <p class="excerpt">${excerptOf(kept.text)}</p>
      </li>`;
  };
  return html`
    <div class="stack tight">
      <ul class="records" aria-label=${t("kept")}>${journal.kept.toReversed().map(draw)}</ul>
      <${PrintButtons} subject="kept" />
    </div>`;
}

/** @param {{id: number}} props */
function NameKept({ id }) {
  const { name = "", note = "" } = useStore(journal)?.kept.find((kept) => kept.id === id) ?? {};
  const edit = useEdit(`kept/${id}`, { name, note });
  const save = useAction(async (/** @type {typeof edit.from} */ expected) => {
    await change("journal/keep", { id, ...edit.value, expected });
    edit.forget();
    closeDialog();
  });
  const stopKeeping = () => {
    closeDialog();
    unkeep(id);
  };
  return html`
    <${Dialog} title=${t("keptTitle")} onClose=${closeDialog}>
      <form class="stack" onSubmit=${onSubmit(() => save.run(edit.from))}>
        <${TextField} label=${t("keptName")} autofocus value=${edit.value.name}
          onValue=${(/** @type {string} */ typed) => edit.set({ ...edit.value, name: typed })} />
        <${TextField} label=${t("note")} rows="3" value=${edit.value.note}
          onValue=${(/** @type {string} */ typed) => edit.set({ ...edit.value, note: typed })} />
        ${edit.isStale && name && !save.isBusy && html`<${Clash} theirs=${`${name}\n${note}`} onMine=${() => save.run({ name, note })} onTheirs=${edit.forget} />`}
        <${Problems} problems=${withoutConflict(save.problems)} />
        <${Button} type="submit" look="primary">${t("save")}<//>
        ${name && html`<${Button} look="quiet" onClick=${stopKeeping}>${t(note ? "unkeepWithNote" : "unkeepPlain")}<//>`}
      </form>
    <//>`;
}
