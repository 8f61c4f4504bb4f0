// What can be done with a saved table: rename, copy, delete and restore.
import { get } from "../lib/api.js";
import { go } from "../lib/router.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { toast, toastError } from "../parts/toast.js";
import { choiceOf } from "./destinations.js";
import { fileName } from "./frame.js";
import { Refused, useActions, write } from "./saving.js";
import { t } from "./words.js";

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
      html`<${Dialog} title=${label} onClose=${close} footer=${html`<${Button} look="primary" aria-busy=${action.isBusy} onClick=${confirm}>${t("save")}<//>`}>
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

/**
 * @param {object} props
 * @param {string} props.name
 * @param {"table" | "generator"} props.page
 * @param {() => {text?: string, table?: object}} props.edited What is on the page, which goes into the copy.
 * @param {() => void} props.onCopied
 */
export function CopyBuiltin({ name, page, edited, onCopied }) {
  const copy = async (/** @type {string} */ new_name) => {
    const copied = await write("edit/copy", { name, new_name, ...edited() });
    onCopied();
    toast(t("saved"));
    go("edit", page, copied.name);
  };
  return html`<${AskName} icon="copy" label=${t("copyBuiltin")} hint=${t("copyBuiltinHint")} first=${`my.${name.split(".")[1]}`} onName=${copy} />`;
}

/** @param {number} id */
export const restore = (id) => write("edit/restore", { id }).then(() => toast(t("restored")), toastError);

/**
 * Deletes a table or a file. It asks first if links lead there, or if what is typed would be lost.
 * @param {object} props
 * @param {string} props.label
 * @param {{name: string} | {file: string}} props.what
 * @param {string} props.version
 * @param {boolean} props.isChanged
 * @param {() => void} props.onDeleted
 */
export function Delete({ label, what, version, isChanged, onDeleted }) {
  const [users, setUsers] = useState(/** @type {import("../lib/api-types.js").ItemName[] | null} */ (null));
  const action = useActions();
  const close = () => setUsers(null);
  const remove = async () => {
    close();
    const { id } = await write("edit/delete", { ...what, version });
    onDeleted();
    go("edit");
    toast(t("deleted"), { label: t("restore"), run: () => restore(id) });
  };
  const ask = async () => {
    const found = await get("edit/used-by", what);
    if (found.length > 0 || isChanged) setUsers(found);
    else await remove();
  };
  const footer = html`
    <${Button} look="danger" onClick=${() => action.run(remove)}>${t("deleteAnyway")}<//>
    <${Button} look="primary" onClick=${close} autofocus>${t("keepEditing")}<//>`;
  return html`
    <${Button} icon="trash" look="danger" aria-busy=${action.isBusy} onClick=${() => action.run(ask)}>${label}<//>
    ${
      users &&
      html`<${Dialog} title=${label} onClose=${close} footer=${footer}>
        ${isChanged && html`<p>${t("deleteUnsaved")}</p>`}
        ${
          users.length > 0 &&
          html`<p>${t("usedBy", { count: users.length })}</p>
          <ul class="used-by">${users.map((user) => html`<li><b>${choiceOf(user)?.title ?? user.name}</b> <small>${fileName(user.file)}</small></li>`)}</ul>`
        }
      <//>`
    }
    <${Refused} action=${action} />`;
}
