// A table as a file for another tool.
import { post, useLoaded } from "../lib/api.js";
import { html, useState } from "../lib/ui.js";
import { Button, SelectField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { saveFile } from "../parts/download.js";
import { Problems } from "../parts/problems.js";
import { t } from "./words.js";

export const FORMAT_NAMES = {
  sortes: "Sortes",
  csv: "CSV",
  markdown: "Markdown",
  foundry: "Foundry VTT",
  roll20: "Roll20",
  mythic: "Mythic GME Digital",
};

/** @typedef {import("../lib/api-types.js").ExportedFile} ExportedFile */

/** @param {ExportedFile} file */
export function download({ name, text, base64 }) {
  const content = base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : text;
  saveFile(new File([content], name));
}

/** @typedef {{name: string, isGenerator?: boolean, isChanged: boolean}} Exported */

/** @param {Exported} props */
export function ExportButton(props) {
  const [isOpen, setIsOpen] = useState(false);
  return html`
    <${Button} look="quiet" icon="download" onClick=${() => setIsOpen(true)}>${t("export")}<//>
    ${isOpen && html`<${Export} ...${props} onClose=${() => setIsOpen(false)} />`}`;
}

/** @param {Exported & {onClose: () => void}} props */
function Export({ name, isGenerator = false, isChanged, onClose }) {
  const [format, setFormat] = useState("sortes");
  const [company, setCompany] = useState("linked");
  const body = { name, is_generator: isGenerator, format, with: company, zip: true };
  const { value, problems, isLoading } = useLoaded(() => post("edit/export", body), [format, company]);
  const companies = /** @type {const} */ (["nothing", "linked", "file"]).map((key) => [
    key,
    t(`with_${key}`),
  ]);
  const button = (/** @type {ExportedFile} */ file) => html`
    <${Button} look="primary" icon="download" disabled=${isLoading} onClick=${() => download(file)}>
      <span class="clip">${t("downloadIt", { file: file.name })}</span>
    <//>`;
  return html`
    <${Dialog} title=${t("export")} onClose=${onClose}>
      ${isChanged && html`<p class="notice warning">${t("exportOfSaved")}</p>`}
      <${SelectField} label=${t("format")} choices=${Object.entries(FORMAT_NAMES)} value=${format} onValue=${setFormat} />
      <${SelectField} label=${t("include")} choices=${companies} value=${company} onValue=${setCompany} />
      ${value?.files[0]?.base64 && html`<p class="muted">${t("moduleHint")}</p>`}
      ${value && html`<p role="status">${t(value.losses.length > 0 ? "losses" : "noLosses")}</p>`}
      <${Problems} problems=${problems ?? value?.losses.map((/** @type {object} */ loss) => ({ ...loss, file: null, line: null }))} />
      <div class="stack tight">${value?.files.map(button)}</div>
    <//>`;
}
