// Saving: its bar, its refusals, and the questions that keep unsaved work from being lost.
import { ApiError, post } from "../lib/api.js";
import { useAction } from "../lib/once.js";
import { go, guardLeaving } from "../lib/router.js";
import { refresh } from "../lib/session.js";
import { html, useLayoutEffect, useState } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { Frame, fileName } from "./frame.js";
import { t } from "./words.js";

/** @import {View} from "../lib/ui.js" */

/**
 * Calls a route that writes files, and gives its answer once the page's library shows the change.
 * @template {keyof import("../lib/api-types.js").PostAnswers} Path
 * @param {Path} path
 * @param {unknown} body
 */
export async function write(path, body) {
  const answer = await post(path, body);
  await refresh();
  return answer;
}

/**
 * What is being opened, or null if it is no longer there.
 * @template T
 * @param {Promise<T>} opening
 */
export const unlessGone = (opening) =>
  opening.catch((error) =>
    error instanceof ApiError && error.status === 404 ? null : Promise.reject(error),
  );

/** Runs any action of a page, one at a time, and keeps the problems of the last. */
export function useActions() {
  const action = useAction((/** @type {() => Promise<unknown>} */ act) => act());
  return { ...action, dismiss: () => action.run(async () => {}) };
}

/** @typedef {ReturnType<typeof useActions>} Actions */

/**
 * Why a save was refused.
 * @param {{action: Actions, inSource?: boolean}} props
 */
export const Refused = ({ action: { problems, dismiss }, inSource }) =>
  problems.length > 0 &&
  html`<${Dialog} title=${t("notSaved")} onClose=${dismiss} footer=${html`<${Button} look="primary" onClick=${dismiss}>${t("keepEditing")}<//>`}>
    <${Problems} inSource=${inSource} problems=${problems.filter(({ code }) => code !== "not-saved").map((problem) => ({ ...problem, file: problem.file && fileName(problem.file) }))} />
  <//>`;

/**
 * The ways forward when the file has changed under an edit.
 * @param {{onClose: () => void, onReplace: () => void, onCopy: () => void, copyLabel: string, onDiscard: () => void}} props
 */
const Conflict = ({ onClose, onReplace, onCopy, copyLabel, onDiscard }) => html`
  <${Dialog} title=${t("conflict")} onClose=${onClose}>
    <p>${t("conflictText")}</p>
    <div class="stack tight">
      <${Button} look="primary" onClick=${onCopy}>${copyLabel}<//>
      <${Button} onClick=${onReplace}>${t("replaceTheirs")}<//>
      <${Button} look="danger" onClick=${onDiscard}>${t("takeTheirs")}<//>
      <${Button} look="quiet" onClick=${onClose}>${t("keepEditing")}<//>
    </div>
  <//>`;

/**
 * Asks before the page is left with unsaved changes, and saves on Ctrl+S.
 * @param {{isChanged: boolean, onSave?: () => void, onLeave: () => void}} props `onLeave` forgets the changes.
 */
export function Unsaved({ isChanged, onSave, onLeave }) {
  const [wanted, setWanted] = useState(/** @type {string[] | null} */ (null));
  useLayoutEffect(() => (isChanged ? guardLeaving(setWanted) : undefined), [isChanged]);
  useLayoutEffect(() => {
    const save = (/** @type {KeyboardEvent} */ event) => {
      if (!onSave || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (isChanged) onSave();
    };
    addEventListener("keydown", save);
    return () => removeEventListener("keydown", save);
  });
  const stay = () => setWanted(null);
  const leave = () => {
    onLeave();
    go(...(wanted ?? []));
  };
  const footer = html`
    <${Button} look="danger" onClick=${leave}>${t("leave")}<//>
    <${Button} look="primary" onClick=${stay} autofocus>${t("keepEditing")}<//>`;
  return (
    wanted &&
    html`<${Dialog} title=${t("unsaved")} onClose=${stay} footer=${footer}><p>${t("unsavedText")}</p><//>`
  );
}

/** @typedef {Pick<import("../lib/api-types.js").OpenedSource, "file" | "origin" | "version" | "changed_original">} OpenedFile */

/**
 * The choice between an edited copy and its original, which has changed since.
 * @param {{opened: OpenedFile, action: Actions, isChanged: boolean}} props
 */
function ChangedOriginal({ opened: { file, version, changed_original }, action, isChanged }) {
  const names = { file: fileName(changed_original ?? "") };
  const keepCopy = () => write("edit/keep-copy", { file, version });
  const takeOriginal = async () => {
    await write("edit/delete", { file, version });
    go("edit");
    toast(t("backToOriginal", names));
  };
  return html`
    <div class="notice warning stack tight" role="status">
      <p>${t("originalChanged", names)}</p>
      <div class="row">
        <${Button} onClick=${() => action.run(keepCopy)}>${t("keepCopy")}<//>
        <${Button} disabled=${isChanged} onClick=${() => action.run(takeOriginal)}>${t("takeOriginal", names)}<//>
      </div>
    </div>`;
}

/**
 * The page of something that is saved in a file.
 * @param {object} props
 * @param {OpenedFile} [props.opened] None until it is first saved.
 * @param {Actions} props.action
 * @param {boolean} props.isChanged
 * @param {() => void} props.onSave
 * @param {() => void} props.onLeave
 * @param {{onDiscard: () => void}} props.conflict The ways out of one, as `Conflict` takes them.
 * @param {boolean} [props.inSource] Whether hints may speak of a document's keys.
 * @param {View} [props.buttons] To stand beside Save.
 * @param {View} [props.children]
 */
export function SavingFrame({
  opened,
  action,
  isChanged,
  onSave,
  onLeave,
  conflict,
  buttons,
  inSource,
  children,
  ...frame
}) {
  // Changes that are there from the start were kept from an earlier visit.
  const [isResumed, setIsResumed] = useState(isChanged);
  useLayoutEffect(() => setIsResumed(isResumed && isChanged), [isChanged]);
  const foot = html`
    <p class="grow muted" role="status">${isChanged ? t("unsaved") : opened && t("allSaved")}</p>
    ${buttons}
    <${Button} look="primary" icon="check" disabled=${opened && !isChanged} aria-busy=${action.isBusy} onClick=${onSave}>${t("save")}<//>`;
  const origin = opened?.origin ?? "own";
  const isConflict = opened && ["conflict", "unknown-file"].includes(action.problems[0]?.code);
  return html`
    <${Frame} foot=${foot} ...${frame}>
      ${origin !== "own" && html`<p class="notice">${t(`${origin}Notice`, { file: fileName(opened?.file ?? "") })}</p>`}
      ${opened?.changed_original && html`<${ChangedOriginal} ...${{ opened, action, isChanged }} />`}
      ${isResumed && html`<div class="notice row"><span class="grow">${t("resumed")}</span><${Button} onClick=${conflict.onDiscard}>${t("takeTheirs")}<//></div>`}
      ${children}
      ${isConflict ? html`<${Conflict} onClose=${action.dismiss} ...${conflict} />` : html`<${Refused} action=${action} inSource=${inSource} />`}
      <${Unsaved} isChanged=${isChanged} onSave=${onSave} onLeave=${onLeave} />
    <//>`;
}
