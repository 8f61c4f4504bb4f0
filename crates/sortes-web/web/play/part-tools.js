// The die and the pencil of a part of a logged result.
import { Clash, withoutConflict } from "../journal/edits.js";
import { change, closeDialog, journal, journalDialog, useCampaignDraft } from "../journal/store.js";
import { toastUndo } from "../journal/undo.js";
import { get, problemsOf, useLoaded } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { useStore } from "../lib/store.js";
import { html, onSubmit, useRef } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toastError } from "../parts/toast.js";
import { tell } from "../problems/tell.js";
import { usePaged } from "../results/paged.js";
import { labelOf } from "../results/words.js";
import { leavesOf } from "./part-tree.js";
import { t } from "./words.js";

/** @typedef {{id: number, path: string, label: string}} Located */

/** The most characters on a line of a field, on a phone. */
const FIELD_COLUMNS = 32;

/**
 * @param {number} id
 * @param {string[]} paths
 */
async function reroll(id, paths) {
  try {
    const { change: done } = await change("journal/reroll", { id, parts: paths });
    toastUndo(t("partRerolled"), done);
  } catch (error) {
    const [{ code, values }] = problemsOf(error);
    if (code !== "tied-part" || !values?.parts) throw error;
    journalDialog.set(html`<${TiedParts} id=${id} paths=${values.parts.split(",")} />`);
  }
}

/** @param {Located} props */
export function PartTools({ id, path, label }) {
  const name = label || t("thisResult");
  const rolling = useAction(() => reroll(id, [path]).catch(toastError));
  return html`
    <span class="part-tools" aria-live="off">
      <${IconButton} icon="die" label=${t("rerollPart", { part: name })} onClick=${rolling.run} />
      <${IconButton} icon="pencil" label=${t("editPart", { part: name })}
        onClick=${() => journalDialog.set(html`<${EditPart} id=${id} path=${path} label=${name} />`)} />
    </span>`;
}

/** @param {{id: number, paths: string[]}} props The part that was asked for, then those that follow from it. */
function TiedParts({ id, paths }) {
  const [part, ...others] = paths.map((path) => labelOf(path.split(".").at(-1) ?? path));
  const together = useAction(async () => {
    const { change: done } = await change("journal/reroll", { id, parts: paths });
    closeDialog();
    toastUndo(t("partRerolled"), done);
  });
  return html`
    <${Dialog} title=${t("rerollPart", { part })} onClose=${closeDialog}>
      <p>${t("partIsTied", { others: others.join(", ") })}</p>
      <${Problems} problems=${together.problems} />
      <${Button} look="primary" icon="die" onClick=${together.run}>${t("rerollTogether")}<//>
    <//>`;
}

/**
 * A field for each of the smallest parts, so that a cell keeps its terrain and a secret stays one.
 * @param {Located} props
 */
function EditPart({ id, path, label }) {
  const loaded = useLoaded(() => get("journal/entry", { id }), [id, useStore(journal)?.version]);
  // What was typed stays on screen if another device undoes the entry.
  const last = useRef(/** @type {ReturnType<typeof leavesOf>} */ ([]));
  const present = loaded.value ? leavesOf(loaded.value.results, path) : [];
  if (present.length > 0) last.current = present;
  const [leaves, more] = usePaged(last.current, 40);
  const [edits, setEdits, forget] = useCampaignDraft(
    `edit-part/${id}/${path}`,
    /** @type {Record<string, {text: string, expected: unknown}> | null} */ (null),
  );
  /**
   * @param {string} part
   * @param {{text: string, expected: unknown}} [edit]
   */
  const setEdit = (part, edit) => {
    const { [part]: _, ...others } = edits ?? {};
    const all = edit ? { ...others, [part]: edit } : others;
    setEdits(Object.keys(all).length > 0 ? all : null);
  };
  const save = useAction(async () => {
    const parts = Object.entries(edits ?? {}).map(([part, edit]) => ({ part, ...edit }));
    const revised = parts.length > 0 && (await change("journal/edit", { id, parts }));
    forget();
    closeDialog();
    if (revised) {
      const warnings = revised.problems.map((problem) => tell(problem).message);
      toastUndo(warnings.join(" ") || t("partEdited"), revised.change);
    }
  });
  const rolling = useAction((/** @type {string} */ part) => reroll(id, [part]));
  const drawLeaf = (/** @type {(typeof leaves)[number]} */ leaf, /** @type {number} */ index) => {
    const edit = edits?.[leaf.path];
    const text = edit?.text ?? leaf.text;
    const name = leaf.label || t("partText");
    const type = (/** @type {string} */ typed) =>
      setEdit(
        leaf.path,
        typed === leaf.text ? undefined : { text: typed, expected: edit ? edit.expected : leaf.value },
      );
    const isStale = edit && !save.isBusy && JSON.stringify(edit.expected) !== JSON.stringify(leaf.value);
    const rows = Math.min(
      8,
      Math.max(last.current.length === 1 ? 4 : 1, Math.ceil(text.length / FIELD_COLUMNS)),
    );
    return html`
      <div key=${leaf.path} class="part-field">
        <${TextField} class="grow" label=${name} rows=${rows} autofocus=${index === 0} value=${text} onValue=${type} />
        ${last.current.length > 1 && !leaf.isOfEntry && html`<${IconButton} icon="die" label=${t("rerollPart", { part: name })} disabled=${Boolean(edit)} onClick=${() => rolling.run(leaf.path)} />`}
      </div>
      ${isStale && html`<${Clash} theirs=${leaf.text} onMine=${() => setEdit(leaf.path, { text, expected: leaf.value })} onTheirs=${() => setEdit(leaf.path)} />`}`;
  };
  return html`
    <${Dialog} title=${t("editPart", { part: label })} onClose=${closeDialog}>
      <form class="stack" onSubmit=${onSubmit(save.run)}>
        ${leaves.map(drawLeaf)}
        ${more}
        <${Problems} problems=${[...(loaded.problems ?? []), ...rolling.problems, ...withoutConflict(save.problems)]} />
        <${Button} type="submit" look="primary">${t("savePart")}<//>
      </form>
    <//>`;
}
