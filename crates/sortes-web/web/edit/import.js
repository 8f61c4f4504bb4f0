// New tables from a pasted text, or from dropped files, folders and zips.
import { request, useLoaded } from "../lib/api.js";
import { useDraft } from "../lib/drafts.js";
import { go } from "../lib/router.js";
import { refresh } from "../lib/session.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { toast, toastError } from "../parts/toast.js";
import { roll } from "../play/rolling.js";
import { chooseFolder, chosenIn, droppedIn, requestOf, topOf } from "./dropped.js";
import { Frame, LinkButton } from "./frame.js";
import { Preview } from "./preview.js";
import { Lines, Reading, UNSAID } from "./reading.js";
import { Refused, Unsaved, useActions } from "./saving.js";
import { t } from "./words.js";

/** @import {Upload} from "./dropped.js" */

const PAUSE_MILLISECONDS = 200;

export function ImportPage() {
  const [text, setText, forgetText] = useDraft("edit/paste", /** @type {string} */ (""));
  const [uploads, setUploads] = useState(/** @type {Upload[]} */ ([]));
  const [options, setOptions] = useState(UNSAID);
  const [isOver, setIsOver] = useState(false);
  const action = useActions();
  const hasFiles = uploads.length > 0;
  const hasInput = hasFiles || text.trim() !== "";
  const { body, query } = hasFiles ? requestOf(uploads) : { body: new Blob([text]), query: {} };
  const send = (/** @type {string} */ path) =>
    request("POST", path, { body, query: { ...options, ...query } });
  const preview = useLoaded(
    async () => (hasInput ? send("edit/preview") : null),
    [text, uploads, options],
    PAUSE_MILLISECONDS,
  );
  const read = preview.value;
  const lastRead = useRef(read);
  if (!preview.problems) lastRead.current = read;
  // `autofocus` works only once in a page's life.
  useLayoutEffect(
    () => /** @type {HTMLElement | null} */ (document.querySelector(".paste textarea"))?.focus(),
    [],
  );

  const store = async () => {
    const imported = await send("edit/import");
    if (!hasFiles) forgetText();
    await refresh();
    toast(t("imported", { count: imported.names.length }));
    return imported;
  };
  const save = () =>
    action.run(async () => {
      const { names, first } = await store();
      go(
        "edit",
        ...(names.length === 1 ? [first.kind === "generator" ? "generator" : "table", first.name] : []),
      );
    });
  const saveAndRoll = () => action.run(async () => roll((await store()).first.name));

  const show = (/** @type {Upload[]} */ shown) => {
    setUploads(shown);
    setOptions({ ...UNSAID, auto_dice: options.auto_dice, auto_link: options.auto_link });
  };
  // A file that is given again may have been mended meanwhile, so it takes the place of the first.
  const add = (/** @type {Upload[]} */ added) => {
    const tops = new Set(added.map(topOf));
    if (added.length === 0) toast(t("nothingToImport"));
    else show([...uploads.filter((upload) => !tops.has(topOf(upload))), ...added]);
  };
  const dragging = (/** @type {boolean} */ isInside) => (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(isInside);
    if (event.type === "drop") droppedIn(event.dataTransfer).then(add, toastError);
  };
  const given = (/** @type {string} */ name) => html`
    <li key=${name} class="row single">
      <${Icon} name=${uploads.some(({ path }) => path === name) ? "upload" : "folder"} /><span class="grow clip">${name}</span>
      <${IconButton} icon="close" label=${t("removeFile", { name })} onClick=${() => show(uploads.filter((upload) => topOf(upload) !== name))} />
    </li>`;
  const isSingle = !("bundle" in query) && !/\.zip$/i.test(uploads[0]?.path ?? "");
  const tools = html`
    <${LinkButton} icon="pencil" to=${["edit", "blank"]}>${t("typeIt")}<//>
    <${LinkButton} icon="steps" to=${["edit", "wizard"]}>${t("wizard")}<//>`;
  const foot = html`
    <p class="grow muted" role="status">${read && t("found", { count: read.count + read.generators })}</p>
    <${Button} look=${isSingle ? undefined : "primary"} disabled=${!read} aria-busy=${action.isBusy} onClick=${save}>${t("save")}<//>
    ${isSingle && html`<${Button} look="primary" class="save-and-roll" icon="die" disabled=${!read} onClick=${saveAndRoll}>${t("saveAndRoll")}<//>`}`;
  const problems = (preview.problems ?? read?.problems)?.map((/** @type {object} */ problem) =>
    isSingle ? { ...problem, file: null } : problem,
  );
  return html`
    <${Frame} class=${classes("wide", isOver && "is-over")} title=${t("newTable")} eyebrow=${t("pasteOrDrop")} tools=${tools} foot=${foot}
      onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
      <div class="halves">
        <div class="stack">
          ${
            hasFiles
              ? html`<ul class="card uploads">${[...new Set(uploads.map(topOf))].map(given)}</ul>`
              : html`<${TextField} class="paste" label=${t("pasteHere")} rows=${7} value=${text} onValue=${setText} placeholder=${t("pasteExample")} spellcheck=${false} />`
          }
          ${hasFiles && text.trim() && html`<p class="notice">${t("textIsKept")}</p>`}
          <div class="stack tight choosers" hidden=${hasInput && !hasFiles}>
            <label class="drop-zone">
              <${Icon} name="upload" /><span>${t(hasFiles ? "moreFiles" : "chooseFile")} ${!hasFiles && html`<small>${t("fileKinds")}</small>`}</span>
              <input type="file" multiple class="visually-hidden"
                onChange=${(/** @type {Event} */ event) => add(chosenIn(/** @type {HTMLInputElement} */ (event.currentTarget)))} />
            </label>
            <div><${Button} look="quiet" icon="folder" onClick=${() => chooseFolder(add)}>${t("chooseFolder")}<//></div>
          </div>
          ${hasInput && html`<${Reading} ...${{ options, hasFiles, isSingle }} onOptions=${setOptions} read=${lastRead.current} />`}
        </div>
        <section class="stack tight" aria-label=${t("preview")} aria-busy=${preview.isLoading}>
          <h2 class="eyebrow">${t("preview")}</h2>
          <${Problems} problems=${problems} />
          ${!hasInput && html`<p class="card empty">${t("previewHint")}</p>`}
          ${read?.lines.length > 0 && html`<${Lines} lines=${read.lines} count=${read.line_count} />`}
          ${read?.tables.map((/** @type {object} */ shown) => html`<${Preview} ...${shown} />`)}
          ${read?.count > read?.tables.length && html`<p class="muted">${t("andMore", { count: read.count - read.tables.length })}</p>`}
          ${read?.generators > 0 && html`<p class="card">${t("generatorCount", { count: read.generators })}</p>`}
        </section>
      </div>
      <${Refused} action=${action} />
      <${Unsaved} isChanged=${hasInput} onSave=${save} onLeave=${forgetText} />
    <//>`;
}
