// The fields of an entry: its other columns, such as a price.
import { html } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { t } from "./words.js";

/** @import {Entry, Field} from "./draft.js" */

const MOST_OFFERED = 12;

/** @param {{fields: Field[]}} props */
export const FieldChips = ({ fields }) =>
  fields
    .filter(({ value }) => value.length > 0)
    .map(
      ({ name, value }) =>
        html`<span class="chip field-chip"><b>${name}</b> ${[value].flat().join(", ")}</span>`,
    );

/**
 * @param {object} props
 * @param {Field[]} props.fields
 * @param {Entry[]} props.entries All those of the table, whose fields are offered to this one.
 * @param {(fields: Field[]) => void} props.onFields
 */
export function Fields({ fields, entries, onFields }) {
  const missing = new Set(entries.flatMap((entry) => entry.fields.map(({ name }) => name)));
  for (const { name } of [...fields, { name: "" }]) missing.delete(name);
  const add = (/** @type {string} */ name) => onFields([...fields, { name, value: "" }]);
  const row = (/** @type {Field} */ field, /** @type {number} */ place) => {
    const change = (/** @type {Partial<Field>} */ changes) =>
      onFields(fields.with(place, { ...field, ...changes }));
    const isSeveral = Array.isArray(field.value);
    const number = place + 1;
    return html`
      <div class="row ends single">
        <${TextField} class="field-name" label=${t("fieldName", { number })} value=${field.name} autocapitalize="off"
          onValue=${(/** @type {string} */ name) => change({ name })} />
        <${TextField} class="grow" label=${t(isSeveral ? "fieldValues" : "fieldValue", { number })} rows=${1} value=${[field.value].flat().join("\n")}
          onValue=${(/** @type {string} */ text) => change({ value: isSeveral ? text.split("\n") : text })} />
        <${IconButton} icon="close" label=${t("removeField", { number })} onClick=${() => onFields(fields.toSpliced(place, 1))} />
      </div>`;
  };
  return html`
    ${fields.map(row)}
    <div class="row">
      ${[...missing].slice(0, MOST_OFFERED).map((name) => html`<${Button} look="quiet" icon="plus" onClick=${() => add(name)}>${name}<//>`)}
      <${Button} look="quiet" icon="plus" onClick=${() => add("")}>${t("addField")}<//>
    </div>`;
}
