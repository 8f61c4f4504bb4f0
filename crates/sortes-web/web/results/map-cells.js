// What the cells of a map say, and what a drawing of it is made of.
import { inline, isRecord } from "./shapes.js";

/**
 * @typedef {object} Key A line under the map: one cell, or all the cells that are alike.
 * @property {string} mark
 * @property {number} tint
 * @property {string} text
 * @property {[name: string, text: string][]} [details]
 * @property {string} [note]
 * @property {number} [cell] The index of its cell, if it has only one.
 */

/**
 * @typedef {object} Drawing In units of one cell's width.
 * @property {string} label
 * @property {number} width
 * @property {number} height
 * @property {import("../lib/ui.js").View} shapes
 * @property {import("./map-layout.js").Point[]} centres Of each cell.
 * @property {Key[]} cells What each cell says.
 * @property {Key[]} keys Those that are listed under the map.
 * @property {Key[]} [legend]
 */

/** The field that gives a grid's cell an entry in the key. */
export const KEY_FIELD = "map_key";
/** Past this many, marks would be too small to read and too many to draw. */
export const MOST_MARKS = 2500;

/**
 * A cell's label, which is its first field, and its other fields. Empty ones do not count.
 * @param {unknown} value
 */
export function readCell(value) {
  const fields = isRecord(value) ? Object.entries(value) : [["", value]];
  const [first, ...details] = fields
    .map(([name, part]) => /** @type {[string, string]} */ ([name, inline(part)]))
    .filter(([, text]) => text);
  return { label: first?.[1] ?? "", details };
}

/**
 * The column and the row of a grid's cell, from 1: `0101`.
 * @param {number} index
 * @param {{width: number, height: number}} grid
 */
export function coordinates(index, { width, height }) {
  const digits = Math.max(2, String(Math.max(width, height)).length);
  return [index % width, Math.floor(index / width)]
    .map((at) => String(at + 1).padStart(digits, "0"))
    .join("");
}

/**
 * What a cell of any map is called on its drawing.
 * @param {any} map
 * @param {number} index
 */
export const cellMark = (map, index) =>
  map.cells ? coordinates(index, map) : String(map.rooms?.[index].number ?? map.nodes[index].id);
