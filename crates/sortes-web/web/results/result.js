// Draws any result from its JSON.
import { catalog } from "../lib/session.js";
import { classes, html } from "../lib/ui.js";
import { DiceResult } from "./dice.js";
import { Lock } from "./locks.js";
import { MapResult } from "./map.js";
import { cellMark } from "./map-cells.js";
import { usePaged } from "./paged.js";
import { inside, Tools } from "./part.js";
import { isCharacter, isDice, isMap, isRecord, isTable } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { SUGGESTED, Suggestions } from "./suggestions.js";
import { fieldLabel, labelOf, listLabel, t } from "./words.js";

/** @import {Locks} from "./locks.js" */
/** @import {Part} from "./part.js" */
/** @import {Entry, TableResult} from "./shapes.js" */
/** @import {View} from "../lib/ui.js" */

/**
 * @param {object} props
 * @param {any} props.result
 * @param {string} [props.text] Its text form, which may say more than its fields.
 * @param {Locks} [props.locks] With them, each field has a lock.
 * @param {{dice?: string, modifier?: number}} [props.request] What the user changed about a table's dice.
 * @param {Part} [props.part] Where it is in a logged result. With that, each of its parts has a die and a pencil.
 * @returns {View}
 */
export function ResultView({ result, text, locks, request, part }) {
  if (isTable(result))
    return html`<div class="tree"><${Branch} result=${result} request=${request} part=${part} isRoot /></div>`;
  if (isDice(result)) return html`<${DiceResult} result=${result} />`;
  if (isMap(result)) return html`<${MapResult} map=${result} cellTools=${cellTools(result, part)} />`;
  if (isCharacter(result))
    return html`<${Sheet} character=${result} text=${text} locks=${locks} part=${part} Others=${Fields} />`;
  if (isRecord(result)) return html`<${Fields} fields=${result} locks=${locks} part=${part} />`;
  return html`<p class="said">${String(result ?? "") || t("nothing")}</p>`;
}

/**
 * @param {any} map
 * @param {Part} [part]
 */
function cellTools(map, part) {
  const label = (/** @type {number} */ index) => t("cell", { mark: cellMark(map, index) });
  return part && ((/** @type {number} */ index) => part.tools(inside(part, index + 1, label(index))));
}

/** @param {TableResult} result */
const titleOf = (result) => result.title ?? listLabel(result.table);

/** @param {{result: TableResult, request?: {dice?: string, modifier?: number}, part?: Part, isRoot?: boolean}} props */
function Branch({ result, request: { dice: otherDice, modifier } = {}, part, isRoot }) {
  const [links, more] = usePaged(result.links, 20);
  const plain = otherDice ?? catalog.value.dice.get(result.table) ?? undefined;
  const dice = plain && modifier ? `${plain}${modifier > 0 ? "+" : ""}${modifier}` : plain;
  const entryPart = result.entries.length === 1 ? part : undefined;
  const drawLink = (/** @type {TableResult} */ link, /** @type {number} */ index) =>
    html`<li><${Branch} result=${link} part=${inside(part, index + 1, titleOf(link))} /></li>`;
  return html`
    ${!isRoot && html`<div class="part-head"><p class="eyebrow">${titleOf(result)}</p><${Tools} part=${part} /></div>`}
    ${result.entries.map((entry) => html`<${RolledEntry} entry=${entry} dice=${dice} table=${result.table} part=${entryPart} />`)}
    ${links.length > 0 && html`<ul>${links.map(drawLink)}</ul>`}
    ${more}`;
}

/** @param {{entry: Entry, dice?: string, table: string, part?: Part}} props */
function RolledEntry({ entry: { roll, text, description, fields, value }, dice, table, part }) {
  const { [SUGGESTED]: suggested, ...others } = fields ?? {};
  const shownFields = Array.isArray(suggested) ? others : (fields ?? {});
  const label = t(dice ? "rolledOn" : "rolled", { roll: String(roll), dice: dice ?? "" });
  return html`
    <div class="entry">
      <div class="grow">
        ${isMap(value) ? html`<${MapResult} map=${value} cellTools=${cellTools(value, part)} />` : html`<p class="said">${roll === null && text === "Choose" ? t("choose") : text}</p>`}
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

/** @param {{fields: Record<string, unknown>, locks?: Locks, part?: Part}} props */
const Fields = ({ fields, locks, part }) => html`
  <dl class="fields">
    ${Object.entries(fields).map(
      ([field, value]) => html`
        <div key=${field} class=${classes(locks?.has(field) && "locked")}>
          <dt class="eyebrow">${fieldLabel(field, fields)}</dt>
          <dd><${PartValue} value=${value} part=${inside(part, field, fieldLabel(field, fields))} /><${Lock} ...${{ locks, field }} label=${fieldLabel(field, fields)} /></dd>
        </div>`,
    )}
  </dl>`;

/** @param {{value: unknown, part?: Part}} props */
const PartValue = ({ value, part }) =>
  html`<div class="grow"><${Value} value=${value} part=${part} /></div><${Tools} part=${part} />`;

/** @param {{value: unknown, part?: Part}} props The items of a sequence have their dice in its editor. */
function Value({ value, part }) {
  if (Array.isArray(value)) return html`<${Sequence} items=${value} />`;
  if (isRecord(value)) return html`<${ResultView} result=${value} part=${part} />`;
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
