// What can be done with a saved table: export, rename, copy, delete and restore.
import { post, useLoaded } from "../lib/api.js";
import { go } from "../lib/router.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, SelectField, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast, toastError } from "../parts/toast.js";
import { useActions, write } from "./saving.js";
import { t } from "./words.js";

export const FORMAT_NAMES = {
  sortes: "Sortes",
  csv: "CSV",
  markdown: "Markdown",
  foundry: "Foundry VTT",
  roll20: "Roll20",
  mythic: "Mythic GME Digital",
};

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads it after this task, and a phone may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  const body = { name, is_generator: isGenerator, format, with: company };
  const { value, problems, isLoading } = useLoaded(() => post("edit/export", body), [format, company]);
  const companies = /** @type {const} */ (["nothing", "linked", "file"]).map((key) => [
    key,
    t(`with_${key}`),
  ]);
  const button = (/** @type {{name: string, text: string}} */ file) => html`
    <${Button} look="primary" icon="download" disabled=${isLoading} onClick=${() => download(file)}>
      <span class="clip">${t("downloadIt", { file: file.name })}</span>
    <//>`;
  return html`
    <${Dialog} title=${t("export")} onClose=${onClose}>
      ${isChanged && html`<p class="notice warning">${t("exportOfSaved")}</p>`}
      <${SelectField} label=${t("format")} choices=${Object.entries(FORMAT_NAMES)} value=${format} onValue=${setFormat} />
      <${SelectField} label=${t("include")} choices=${companies} value=${company} onValue=${setCompany} />
      ${value && html`<p role="status">${t(value.losses.length > 0 ? "losses" : "noLosses")}</p>`}
      <${Problems} problems=${problems ?? value?.losses.map((/** @type {object} */ loss) => ({ ...loss, file: null, line: null }))} />
      <div class="stack tight">${value?.files.map(button)}</div>
    <//>`;
}

/**
 * A button that asks for a name.
 * @param {object} props
 * @param {import("../parts/icon.js").IconName} props.icon
 * @param {string} props.label
 * @param {string} props.hint
 * @param {string} props.first
 * @param {(name: string) => Promise<unknown>} props.onName
 */
function AskName({ icon, label, hint, first, onName }) {
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const action = useActions();
  const close = () => {
    setName(null);
    action.dismiss();
  };
  const confirm = () => action.run(() => onName(name?.trim().replace(/\s+/g, "-") || first).then(close));
  return html`
    <${Button} icon=${icon} onClick=${() => setName(first)}>${label}<//>
    ${
      name !== null &&
      html`<${Dialog} title=${label} onClose=${close} footer=${html`<${Button} look="primary" onClick=${confirm}>${t("save")}<//>`}>
        <form onSubmit=${onSubmit(confirm)}>
          <${TextField} label=${t("name")} hint=${hint} value=${name} onValue=${setName} autocapitalize="off" autofocus />
        </form>
        <${Problems} problems=${action.problems} />
      <//>`
    }`;
}

/** @param {{name: string, onName: (name: string) => Promise<void>}} props */
export const Rename = ({ name, onName }) =>
  html`<${AskName} icon="pencil" label=${t("rename")} hint=${t("renameHint")} first=${name} onName=${onName} />`;

/** @param {{name: string, page: "table" | "generator"}} props */
export function CopyBuiltin({ name, page }) {
  const copy = async (/** @type {string} */ new_name) => {
    const copied = await write("edit/copy", { name, new_name });
    toast(t("saved"));
    go("edit", page, copied.name);
  };
  return html`<${AskName} icon="copy" label=${t("copyBuiltin")} hint=${t("copyBuiltinHint")} first=${`my.${name.split(".")[1]}`} onName=${copy} />`;
}

/** @param {number} id */
export const restore = (id) => write("edit/restore", { id }).then(() => toast(t("restored")), toastError);

/** @param {{name?: string, file?: string, version?: string}} what */
export async function remove(what) {
  const { id } = await write("edit/delete", what);
  go("edit");
  toast(t("deleted"), { label: t("restore"), run: () => restore(id) });
}
