// The fields of an entry: its other columns, such as a price.
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Button, Checkbox, IconButton, TextField } from "../parts/controls.js";
import { t } from "./words.js";

/** @import {Editing, Field} from "./draft.js" */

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
 * The names of the fields that are secret in every entry. A row is otherwise only drawn again when its entry changes.
 * @param {Editing} editing
 * @returns {[string[], (names: string[]) => void]}
 */
const useSecretColumns = (editing) => [
  useStore(editing).secret_columns ?? [],
  (names) => editing.change({ secret_columns: [...new Set(names)] }),
];

/**
 * @param {object} props
 * @param {Field[]} props.fields
 * @param {Editing} props.editing The table, whose other entries' fields are offered to this one.
 * @param {(fields: Field[]) => void} props.onFields
 */
export function Fields({ fields, editing, onFields }) {
  const { entries } = editing.draft;
  const [secret, setSecret] = useSecretColumns(editing);
  const missing = new Set(entries.flatMap((entry) => entry.fields.map(({ name }) => name)));
  for (const { name } of [...fields, { name: "" }]) missing.delete(name);
  const add = (/** @type {string} */ name) => onFields([...fields, { name, value: "" }]);
  const row = (/** @type {Field} */ field, /** @type {number} */ place) => {
    const change = (/** @type {Partial<Field>} */ changes) =>
      onFields(fields.with(place, { ...field, ...changes }));
    const isSecret = secret.includes(field.name);
    // A secret field stays secret under its new name.
    const rename = (/** @type {string} */ name) => {
      const isShared = (/** @type {string} */ column) =>
        entries.some((entry) => entry.fields.some((other) => other !== field && other.name === column));
      if (isSecret)
        setSecret([...secret.filter((column) => column !== field.name || isShared(column)), name]);
      change({ name });
    };
    const mark = (/** @type {boolean} */ is) =>
      setSecret(is ? [...secret, field.name] : secret.filter((column) => column !== field.name));
    const isSeveral = Array.isArray(field.value);
    const number = place + 1;
    return html`
      <div class="row ends single">
        <${TextField} class="field-name" label=${t("fieldName", { number })} value=${field.name} autocapitalize="off"
          onValue=${rename} />
        <${TextField} class="grow" label=${t(isSeveral ? "fieldValues" : "fieldValue", { number })} rows=${1} value=${[field.value].flat().join("\n")}
          onValue=${(/** @type {string} */ text) => change({ value: isSeveral ? text.split("\n") : text })} />
        <${IconButton} icon="close" label=${t("removeField", { number })} onClick=${() => onFields(fields.toSpliced(place, 1))} />
      </div>
      ${field.name && html`<${Checkbox} label=${t("secretColumn", { name: field.name })} checked=${isSecret} onChecked=${mark} />`}`;
  };
  return html`
    ${fields.map(row)}
    <div class="row">
      ${[...missing].slice(0, MOST_OFFERED).map((name) => html`<${Button} look="quiet" icon="plus" onClick=${() => add(name)}>${name}<//>`)}
      <${Button} look="quiet" icon="plus" onClick=${() => add("")}>${t("addField")}<//>
    </div>`;
}
