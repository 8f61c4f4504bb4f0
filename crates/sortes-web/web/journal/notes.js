// Writing a long note, and editing a note or the summary of a scene.
import { get, useLoaded } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { useStore } from "../lib/store.js";
import { html, onSubmit, useRef } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { Clash, useEdit, withoutConflict } from "./edits.js";
import { LineForm } from "./line-form.js";
import { change, closeDialog, journal, journalDialog, useCampaignDraft } from "./store.js";
import { toastUndo } from "./undo.js";
import { t } from "./words.js";

export const NoteForm = () => html`
  <${LineForm} field="note" label=${t("notePlaceholder")} action=${t("addNote")}
    send=${(/** @type {string} */ text) => change("journal/note", { text })}>
    <${IconButton} icon="lines" label=${t("longNote")} onClick=${() => journalDialog.set(html`<${LongNote} />`)} />
  <//>`;

/** The same draft as the form's, with room to write and an Enter that starts a line. */
function LongNote() {
  const [text, setText, forget] = useCampaignDraft("note", "");
  const save = useAction(async () => {
    await change("journal/note", { text });
    forget();
    closeDialog();
  });
  return html`
    <${Dialog} title=${t("longNote")} onClose=${closeDialog}>
      <form class="stack" onSubmit=${onSubmit(save.run)}>
        <${TextField} label=${t("note")} hint=${t("markdownHint")} rows="10" autofocus required value=${text} onValue=${setText} />
        <${Problems} problems=${save.problems} />
        <${Button} type="submit" look="primary">${t("save")}<//>
      </form>
    <//>`;
}

/** @param {{id: number, kind: string}} props The entry of a note, or of the end of a scene. */
export const EditNoteButton = ({ id, kind }) => html`
  <${IconButton} icon="pencil" label=${t(kind === "note" ? "editNote" : "editSummary")}
    onClick=${() => journalDialog.set(html`<${EditNote} id=${id} kind=${kind} />`)} />`;

/** @param {{id: number, kind: string}} props */
function EditNote({ id, kind }) {
  // A listing cuts a long text, so the entry is loaded whole. Its last text stays if another device deletes it.
  const loaded = useLoaded(() => get("journal/entry", { id }), [id, useStore(journal)?.version]);
  const last = useRef(/** @type {string | undefined} */ (undefined));
  last.current = loaded.value?.text ?? last.current;
  const saved = last.current ?? "";
  const edit = useEdit(`edit-note/${id}`, saved);
  const isGone = loaded.problems?.[0].code === "unknown-entry";
  const save = useAction(async (/** @type {string} */ expected) => {
    const text = edit.value;
    if (isGone) await change("journal/note", { text });
    else if (edit.isChanged) await change("journal/edit-note", { id, text, expected });
    edit.forget();
    closeDialog();
  });
  const remove = useAction(async () => {
    toastUndo(t("noteDeleted"), await change("journal/delete-note", { id, expected: saved }));
    closeDialog();
  });
  const isNote = kind === "note";
  const form = html`
    <form class="stack" onSubmit=${onSubmit(() => save.run(edit.from))}>
      <${TextField} label=${t(isNote ? "note" : "summary")} hint=${t("markdownHint")} rows="8" autofocus value=${edit.value} onValue=${edit.set} />
      ${edit.isStale && !save.isBusy && html`<${Clash} theirs=${saved} onMine=${() => save.run(saved)} onTheirs=${edit.forget} />`}
      ${isGone && !remove.isBusy && html`<p class="notice warning" role="alert">${t("stranded")}</p>`}
      <${Problems} problems=${[...withoutConflict(save.problems), ...remove.problems]} />
      <${Button} type="submit" look="primary">${t(isGone ? "saveAsNote" : "save")}<//>
      ${!isGone && html`<${Button} look="quiet" icon="trash" onClick=${remove.run}>${t(isNote ? "deleteNote" : "deleteSummary")}<//>`}
    </form>`;
  return html`
    <${Dialog} title=${t(isNote ? "editNote" : "editSummary")} onClose=${closeDialog}>
      ${last.current === undefined ? html`<${Problems} problems=${loaded.problems} />` : form}
    <//>`;
}
