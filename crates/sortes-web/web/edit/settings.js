// What a table is, apart from its entries.
import { html } from "../lib/ui.js";
import { Checkbox, Segments, TextField } from "../parts/controls.js";
import { t } from "./words.js";

/** @typedef {{editing: import("./draft.js").Editing}} Props */

/** @param {Props & {field: "title" | "description" | "name"}} props */
export const DraftField = ({ editing, field, ...rest }) => html`
  <${TextField} label=${t(field)} value=${editing.draft[field]} ...${rest}
    onValue=${(/** @type {string} */ value) => editing.change({ [field]: value }, field)} />`;

/** @param {Props} props */
export function Kind({ editing }) {
  const kind = editing.draft.is_event_focus ? "eventFocusTable" : "meaningTable";
  const choices = /** @type {const} */ (["meaningTable", "eventFocusTable"]).map((key) => [key, t(key)]);
  return html`
    <${Segments} label=${t("kind")} hint=${t(`${kind}Hint`)} choices=${choices} value=${kind}
      onValue=${(/** @type {string} */ value) => editing.change({ is_event_focus: value === "eventFocusTable" })} />`;
}

/** @param {Props} props */
export function Switches({ editing }) {
  const { draft } = editing;
  const keys = /** @type {const} */ (["rolls_twice", "deck", "overlap"]);
  const box = (/** @type {(typeof keys)[number]} */ key) => html`
    <${Checkbox} label=${html`${t(key)} <small>${t(`${key}Hint`)}</small>`} checked=${draft[key]}
      onChecked=${(/** @type {boolean} */ is) => editing.change({ [key]: is })} />`;
  return html`<div class="stack tight switches">${keys.filter((key) => key !== "overlap" || draft.mode === "ranges").map(box)}</div>`;
}
