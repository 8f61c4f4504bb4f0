// Undo and redo. Each names its action, so that it never takes back what another player did meanwhile.
import { get, shownCampaign, useLoaded } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Button, IconButton } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { listLabel } from "../results/words.js";
import { attempt, change, closeDialog, journal, journalDialog } from "./store.js";
import { actionWords, settingWords, t } from "./words.js";

/** @import {Change, PastAction} from "../lib/api-types.js" */

const SETTINGS = /** @type {const} */ ([
  "chaos",
  "tone",
  "title",
  "paper-sections",
  "auto-link",
  "auto-dice",
]);

/** @param {Change} change */
function subjectOf({ action, subject }) {
  if (action === "replace-list") return listLabel(subject);
  const setting = action === "set" && SETTINGS.find((name) => name === subject);
  return setting ? settingWords(setting) : subject;
}

/** @param {Change} change */
const describe = (change) => actionWords(change.action) + (change.subject ? ` (${subjectOf(change)})` : "");

/**
 * Tells of an action, with a button that takes back that action and no other.
 * @param {string} text
 * @param {Change} done
 * @param {string} [campaign]
 */
export const toastUndo = (text, done, campaign = shownCampaign.value) =>
  toast(text, { label: t("undo"), run: () => undo(done, campaign) });

/**
 * @param {Change} done
 * @param {string} campaign
 */
async function undo(done, campaign) {
  if (await attempt("journal/undo", { id: done.id }, campaign))
    toast(t("undone", { what: describe(done) }), { label: t("redo"), run: () => redo(done, campaign) });
}

/**
 * @param {Change} undone
 * @param {string} campaign
 */
async function redo(undone, campaign) {
  if (await attempt("journal/redo", { id: undone.id }, campaign))
    toastUndo(t("redone", { what: describe(undone) }), undone, campaign);
}

/** @param {{journal: import("./store.js").Journal}} props */
export function UndoButtons({ journal: { undo: last, redo: next, campaign } }) {
  const { run } = useAction((/** @type {() => Promise<void>} */ act) => act());
  return html`
    <${IconButton} icon="undo" disabled=${!last} onClick=${() => last && run(() => undo(last, campaign))}
      label=${last ? t("undoThat", { what: describe(last) }) : t("undo")} />
    <${IconButton} icon="forward" disabled=${!next} onClick=${() => next && run(() => redo(next, campaign))}
      label=${next ? t("redoThat", { what: describe(next) }) : t("redo")} />
    <${IconButton} icon="clock" label=${t("history")} onClick=${() => journalDialog.set(html`<${History} />`)} />`;
}

/** The last actions, and the undone ones however old they are, newest first. */
async function loadHistory() {
  const lists = await Promise.all([get("journal/history"), get("journal/history", { undone: true })]);
  const byId = new Map(lists.flat().map((action) => [action.id ?? 0, action]));
  return [...byId].sort(([a], [b]) => b - a).map(([, action]) => action);
}

function History() {
  const { value: actions, problems } = useLoaded(loadHistory, [useStore(journal)?.version]);
  return html`
    <${Dialog} title=${t("history")} onClose=${closeDialog}>
      <${Problems} problems=${problems} />
      ${actions?.length === 0 && html`<p class="empty">${t("noHistory")}</p>`}
      <ol class="records history">${actions?.map((action) => html`<${Past} key=${action.id} action=${action} />`)}</ol>
    <//>`;
}

/** @param {{action: PastAction}} props */
function Past({ action }) {
  const { undone, id, text } = action;
  const reverse = useAction(() => change(undone ? "journal/redo" : "journal/undo", { id }));
  const what = describe(action);
  return html`
    <li class="stack tight">
      <div class="row single">
        <span class="grow wraps">${undone ? t("undone", { what }) : what}</span>
        <${Button} look="quiet" aria-label=${t(undone ? "redoThat" : "undoThat", { what })} onClick=${reverse.run}>
          ${t(undone ? "redo" : "undo")}
        <//>
      </div>
      ${text && html`<p class="lines muted shelved" tabindex="0">${text}</p>`}
      <${Problems} problems=${reverse.problems} />
    </li>`;
}
