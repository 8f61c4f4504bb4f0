// Draws any result from its JSON.
import { catalog } from "../lib/session.js";
import { classes, html } from "../lib/ui.js";
import { DiceResult } from "./dice.js";
import { Lock } from "./locks.js";
import { MapResult } from "./map.js";
import { usePaged } from "./paged.js";
import { isCharacter, isDice, isMap, isRecord, isTable } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { SUGGESTED, Suggestions } from "./suggestions.js";
import { fieldLabel, labelOf, listLabel, t } from "./words.js";

/** @import {Locks} from "./locks.js" */
/** @import {Entry, TableResult} from "./shapes.js" */
/** @import {View} from "../lib/ui.js" */

/**
 * @param {object} props
 * @param {any} props.result
 * @param {string} [props.text] Its text form, which may say more than its fields.
 * @param {Locks} [props.locks] With them, each field has a lock.
 * @param {{dice?: string, modifier?: number}} [props.request] What the user changed about a table's dice.
 * @returns {View}
 */
export function ResultView({ result, text, locks, request }) {
  if (isTable(result))
    return html`<div class="tree"><${Branch} result=${result} request=${request} isRoot /></div>`;
  if (isDice(result)) return html`<${DiceResult} result=${result} />`;
  if (isMap(result)) return html`<${MapResult} map=${result} />`;
  if (isCharacter(result))
    return html`<${Sheet} character=${result} text=${text} locks=${locks} Others=${Fields} />`;
  if (isRecord(result)) return html`<${Fields} fields=${result} locks=${locks} />`;
  return html`<p class="said">${String(result ?? "") || t("nothing")}</p>`;
}

/** @param {{result: TableResult, request?: {dice?: string, modifier?: number}, isRoot?: boolean}} props */
function Branch({ result, request: { dice: otherDice, modifier } = {}, isRoot }) {
  const [links, more] = usePaged(result.links, 20);
  const plain = otherDice ?? catalog.value.dice.get(result.table) ?? undefined;
  const dice = plain && modifier ? `${plain}${modifier > 0 ? "+" : ""}${modifier}` : plain;
  return html`
    ${!isRoot && html`<p class="eyebrow">${result.title ?? listLabel(result.table)}</p>`}
    ${result.entries.map((entry) => html`<${RolledEntry} entry=${entry} dice=${dice} table=${result.table} />`)}
    ${links.length > 0 && html`<ul>${links.map((link) => html`<li><${Branch} result=${link} /></li>`)}</ul>`}
    ${more}`;
}

/** @param {{entry: Entry, dice?: string, table: string}} props */
function RolledEntry({ entry: { roll, text, description, fields, value }, dice, table }) {
  const { [SUGGESTED]: suggested, ...others } = fields ?? {};
  const shownFields = Array.isArray(suggested) ? others : (fields ?? {});
  const label = t(dice ? "rolledOn" : "rolled", { roll: String(roll), dice: dice ?? "" });
  return html`
    <div class="entry">
      <div class="grow">
        ${isMap(value) ? html`<${MapResult} map=${value} />` : html`<p class="said">${roll === null && text === "Choose" ? t("choose") : text}</p>`}
        ${description && html`<p class="muted lines">${description}</p>`}
        ${Object.keys(shownFields).length > 0 && html`<${Fields} fields=${shownFields} />`}
        ${Array.isArray(suggested) && html`<${Suggestions} names=${suggested} from=${table} />`}
      </div>
      ${
        roll !== null &&
        html`<span class="roll" role="img" aria-label=${label}>${dice && html`<small>${dice}</small>`}<b>${roll}</b></span>`
      }
    </div>`;
}

/** @param {{fields: Record<string, unknown>, locks?: Locks}} props */
const Fields = ({ fields, locks }) => html`
  <dl class="fields">
    ${Object.entries(fields).map(
      ([field, value]) => html`
        <div key=${field} class=${classes(locks?.has(field) && "locked")}>
          <dt class="eyebrow">${fieldLabel(field, fields)}</dt>
          <dd><div class="grow"><${Value} value=${value} /></div><${Lock} ...${{ locks, field }} label=${fieldLabel(field, fields)} /></dd>
        </div>`,
    )}
  </dl>`;

/** @param {{value: unknown}} props */
function Value({ value }) {
  if (Array.isArray(value)) return html`<${Sequence} items=${value} />`;
  if (isRecord(value)) return html`<${ResultView} result=${value} />`;
  return html`<p class="lines">${String(value ?? "") || "—"}</p>`;
}

/**
 * The keys that all the items share, if they are flat records that would fit in a table.
 * @param {unknown[]} items
 */
function columnsOf(items) {
  const columns = isRecord(items[0]) ? Object.keys(items[0]) : [];
  const fits = (/** @type {unknown} */ item) =>
    isRecord(item) &&
    Object.keys(item).length === columns.length &&
    columns.every((column) => ["string", "number"].includes(typeof item[column]));
  return columns.length <= 3 && items.every(fits) ? columns : [];
}

/** @param {{items: any[]}} props */
function Sequence({ items }) {
  const [shown, more] = usePaged(items, 50);
  const columns = columnsOf(items);
  if (columns.length === 0) {
    return html`<ul class="sequence">${shown.map((item) => html`<li><${Value} value=${item} /></li>`)}</ul>${more}`;
  }
  const align = (/** @type {string} */ column) => classes(typeof items[0][column] === "number" && "number");
  return html`
    <table class="grid">
      <thead><tr>${columns.map((column) => html`<th class=${align(column)}>${labelOf(column)}</th>`)}</tr></thead>
      <tbody>
        ${shown.map((item) => html`<tr>${columns.map((column) => html`<td class=${align(column)}>${item[column]}</td>`)}</tr>`)}
      </tbody>
    </table>
    ${more}`;
}
