// What the editor's pages share: their heading, saving, and the question before unsaved work is left.
import { post, problemsOf } from "../lib/api.js";
import { go, guardLeaving, href } from "../lib/router.js";
import { refresh } from "../lib/session.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { Button } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { t } from "./words.js";

/** @import {Problem} from "../lib/api.js" */
/** @import {View} from "../lib/ui.js" */

/** @param {{title: string, eyebrow?: string, tools?: View, foot?: View, class?: string, children?: View}} props */
export const Frame = ({ title, eyebrow, tools, foot, class: extra, children, ...rest }) => html`
  <main class=${classes("page editor", extra)} ...${rest}>
    <div class="stack">
      <div class="editor-head">
        <div class="grow">
          ${eyebrow && html`<p class="eyebrow"><a href=${href("edit")}>${t("yourTables")}</a><${Icon} name="next" />${eyebrow}</p>`}
          <h1>${title}</h1>
        </div>
        ${tools && html`<div class="row editor-tools">${tools}</div>`}
      </div>
      ${children}
      ${foot && html`<div class="editor-foot">${foot}</div>`}
    </div>
  </main>`;

/** @param {{problems?: Problem[]}} props */
export const Unopened = ({ problems }) =>
  html`<${Frame} title=${t(problems ? "cannotOpen" : "opening")} eyebrow=${t("editor")}><${Problems} problems=${problems} /><//>`;

/** @param {{icon: import("../parts/icon.js").IconName, to: string[], children?: View}} props */
export const LinkButton = ({ icon, to, children }) =>
  html`<a class="button quiet" href=${href(...to)}><${Icon} name=${icon} />${children}</a>`;

/** @param {string} path */
export const fileName = (path) => path.split(/[/\\]/).at(-1) ?? path;

/**
 * Calls a route that writes files, and gives its answer once the page's library shows the change.
 * @param {keyof import("../lib/api-types.js").PostAnswers} path
 * @param {unknown} body
 */
export async function write(path, body) {
  const answer = await post(path, body);
  await refresh();
  return answer;
}

/** Runs one action at a time, and keeps the problems of the last. */
export function useAction() {
  const [state, setState] = useState({ isBusy: false, problems: /** @type {Problem[]} */ ([]) });
  const isRunning = useRef(false);
  const end = (/** @type {Problem[]} */ problems) => setState({ isBusy: false, problems });
  return {
    ...state,
    dismiss: () => end([]),
    /** @param {() => Promise<unknown>} act */
    async run(act) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState({ isBusy: true, problems: [] });
      end(await act().then(() => [], problemsOf));
      isRunning.current = false;
    },
  };
}

/**
 * Why a save was refused.
 * @param {{action: ReturnType<typeof useAction>}} props
 */
export const Refused = ({ action: { problems, dismiss } }) =>
  problems.length > 0 &&
  html`<${Dialog} title=${t("notSaved")} onClose=${dismiss} footer=${html`<${Button} look="primary" onClick=${dismiss}>${t("keepEditing")}<//>`}>
    <${Problems} problems=${problems.filter(({ code }) => code !== "not-saved").map((problem) => ({ ...problem, file: problem.file && fileName(problem.file) }))} />
  <//>`;

/**
 * The ways forward when the file has changed under an edit.
 * @param {{onClose: () => void, onReplace: () => void, onCopy: () => void, copyLabel: string, onDiscard: () => void}} props
 */
export const Conflict = ({ onClose, onReplace, onCopy, copyLabel, onDiscard }) => html`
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
 * @param {{isChanged: boolean, onSave?: () => void}} props
 */
export function Unsaved({ isChanged, onSave }) {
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
  const footer = html`
    <${Button} look="danger" onClick=${() => go(...(wanted ?? []))}>${t("leave")}<//>
    <${Button} look="primary" onClick=${stay} autofocus>${t("keepEditing")}<//>`;
  return (
    wanted &&
    html`<${Dialog} title=${t("unsaved")} onClose=${stay} footer=${footer}><p>${t("unsavedText")}</p><//>`
  );
}

/** @param {{isChanged: boolean, isNew?: boolean, isBusy: boolean, onSave: () => void, children?: View}} props */
export const SaveBar = ({ isChanged, isNew, isBusy, onSave, children }) => html`
  <p class="grow muted" role="status">${isChanged ? t("unsaved") : isNew ? "" : t("allSaved")}</p>
  ${children}
  <${Button} look="primary" icon="check" disabled=${!isChanged && !isNew} aria-busy=${isBusy} onClick=${onSave}>${t("save")}<//>
  <${Unsaved} isChanged=${isChanged} onSave=${onSave} />`;

/**
 * What a save will do to a file that is not the user's own Sortes document.
 * @param {{opened?: {origin: string, file: string}}} props
 */
export const OriginNotice = ({ opened }) =>
  opened &&
  opened.origin !== "own" &&
  html`<p class="notice">${t(`${/** @type {"builtin" | "foreign" | "outside"} */ (opened.origin)}Notice`, { file: fileName(opened.file) })}</p>`;
