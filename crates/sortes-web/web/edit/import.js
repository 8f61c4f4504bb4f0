// A new table from a pasted text or a dropped file.
import { request, useLoaded } from "../lib/api.js";
import { go } from "../lib/router.js";
import { catalog, refresh } from "../lib/session.js";
import { classes, html, useState } from "../lib/ui.js";
import { Button, Checkbox, IconButton, SelectField, TextField } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Problems } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { FORMAT_NAMES } from "./actions.js";
import { Frame, LinkButton } from "./frame.js";
import { Preview } from "./preview.js";
import { Refused, Unsaved, useActions } from "./saving.js";
import { t } from "./words.js";

const PAUSE_MILLISECONDS = 200;

const formats = () => ({
  text: t("plainText"),
  spreadsheet: t("spreadsheet"),
  ...FORMAT_NAMES,
  datasworn: "Datasworn",
  tracery: "Tracery",
  perchance: "Perchance",
});

export function ImportPage() {
  const [text, setText] = useState("");
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [options, setOptions] = useState({ title: "", format: "", auto_dice: false, auto_link: false });
  const [isOver, setIsOver] = useState(false);
  const action = useActions();
  const hasInput = Boolean(file || text.trim());
  const send = (/** @type {string} */ path) =>
    request("POST", path, { body: file ?? new Blob([text]), query: { ...options, file_name: file?.name } });
  const preview = useLoaded(
    async () => (hasInput ? send("edit/preview") : null),
    [text, file, options],
    PAUSE_MILLISECONDS,
  );
  const save = () =>
    action.run(async () => {
      const { names } = await send("edit/import");
      await refresh();
      toast(t("imported", { count: names.length }));
      const isGenerator = catalog.value.items.find(({ name }) => name === names[0])?.kind === "generator";
      go("edit", ...(names.length === 1 ? [isGenerator ? "generator" : "table", names[0]] : []));
    });

  const option = (/** @type {keyof typeof options} */ key) => (/** @type {string | boolean} */ value) =>
    setOptions({ ...options, [key]: value });
  const dragging = (/** @type {boolean} */ isInside) => (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(isInside);
    if (event.type === "drop") setFile(event.dataTransfer.files[0]);
  };
  const choose = (/** @type {Event} */ event) =>
    setFile(/** @type {HTMLInputElement} */ (event.currentTarget).files?.[0]);
  const read = preview.value;
  const known = /** @type {Record<string, string>} */ (formats());
  const automatic =
    read && !options.format ? t("detected", { format: known[read.format] ?? read.format }) : t("automatic");
  const tools = html`
    <${LinkButton} icon="pencil" to=${["edit", "blank"]}>${t("typeIt")}<//>
    <${LinkButton} icon="steps" to=${["edit", "wizard"]}>${t("wizard")}<//>`;
  const foot = html`
    <p class="grow muted" role="status">${read && t("found", { count: read.count + read.generators })}</p>
    <${Button} look="primary" icon="check" disabled=${!read} onClick=${save}>${t("save")}<//>`;
  return html`
    <${Frame} class=${classes("wide", isOver && "is-over")} title=${t("newTable")} eyebrow=${t("pasteOrDrop")} tools=${tools} foot=${foot}
      onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
      <div class="halves">
        <div class="stack">
          ${
            file
              ? html`<div class="card row single">
                  <${Icon} name="upload" /><span class="grow clip">${file.name}</span>
                  <${IconButton} icon="close" label=${t("removeFile")} onClick=${() => setFile(undefined)} />
                </div>`
              : html`
                <${TextField} label=${t("pasteHere")} rows=${7} value=${text} onValue=${setText} placeholder=${t("pasteExample")} spellcheck=${false} />
                <label class="drop-zone" hidden=${hasInput}>
                  <${Icon} name="upload" /><span>${t("chooseFile")} <small>${t("fileKinds")}</small></span>
                  <input type="file" class="visually-hidden" onChange=${choose} />
                </label>`
          }
          ${
            hasInput &&
            html`
              <div class="columns">
                ${!(read?.count > 1) && html`<${TextField} label=${t("title")} value=${options.title} onValue=${option("title")} placeholder=${read?.tables[0]?.table.title} />`}
                <${SelectField} label=${t("format")} choices=${[["", automatic], ...Object.entries(known)]} value=${options.format} onValue=${option("format")} />
              </div>
              <div>
                <${Checkbox} label=${t("autoDice")} checked=${options.auto_dice} onChecked=${option("auto_dice")} />
                <${Checkbox} label=${t("autoLink")} checked=${options.auto_link} onChecked=${option("auto_link")} />
              </div>`
          }
        </div>
        <section class="stack tight" aria-label=${t("preview")} aria-busy=${preview.isLoading}>
          <h2 class="eyebrow">${t("preview")}</h2>
          <${Problems} problems=${(preview.problems ?? read?.problems)?.map((/** @type {object} */ problem) => ({ ...problem, file: null }))} />
          ${!hasInput && html`<p class="card empty">${t("previewHint")}</p>`}
          ${read?.tables.map((/** @type {object} */ shown) => html`<${Preview} ...${shown} />`)}
          ${read?.count > read?.tables.length && html`<p class="muted">${t("andMore", { count: read.count - read.tables.length })}</p>`}
          ${read?.generators > 0 && html`<p class="card">${t("generatorCount", { count: read.generators })}</p>`}
        </section>
      </div>
      <${Refused} action=${action} />
      <${Unsaved} isChanged=${hasInput} onSave=${save} />
    <//>`;
}
