// The drawing of a `graph` map.
import { html } from "../lib/ui.js";
import { MOST_MARKS, readCell } from "./map-cells.js";
import { layGraph } from "./map-layout.js";
import { t } from "./words.js";

/** @import {Drawing, Key} from "./map-cells.js" */

/**
 * The entry of a place that passages join to others. The first is the way in.
 * @param {{mark: number, value: unknown, exits: number[]}} place
 * @param {number} cell
 * @returns {Key}
 */
export function placeEntry({ mark, value, exits }, cell) {
  const { label, details } = readCell(value);
  const note = exits.length > 0 ? t("leadsTo", { places: exits.join(", ") }) : "";
  return { mark: String(mark), tint: cell === 0 ? 0 : 1, text: label, details, note, cell };
}

/**
 * @param {{nodes: {id: number, value: unknown}[], edges: [number, number][]}} map
 * @returns {Drawing}
 */
export function drawGraph({ nodes, edges }) {
  const indices = new Map(nodes.map(({ id }, index) => [id, index]));
  const pairs = edges.map((edge) => edge.map((id) => indices.get(id) ?? 0));
  const neighbours = nodes.map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of pairs) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const { centres, width, height } = layGraph(neighbours);
  const keys = nodes
    .map(({ id, value }, index) => ({
      mark: id,
      value,
      exits: neighbours[index].map((next) => nodes[next].id),
    }))
    .map(placeEntry);
  const passages = pairs.map(([from, to]) => {
    const [a, b] = [centres[from], centres[to]];
    // Within a column, a passage bows out so as not to run through the places between its ends.
    const bow = a.x === b.x ? 0.9 : 0;
    return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + bow} ${(a.y + b.y) / 2} ${b.x} ${b.y}`;
  });
  const drawPlace = (/** @type {Key} */ { mark, tint, text }, /** @type {number} */ index) => html`
    <circle class="place tint-${tint}" cx=${centres[index].x} cy=${centres[index].y} r=".33" />
    <text x=${centres[index].x} y=${centres[index].y} dy=".36em">${mark}<title>${text}</title></text>`;
  const shapes = [
    html`<path class="passages" d=${passages.join("")} />`,
    nodes.length <= MOST_MARKS && keys.map(drawPlace),
  ];
  return { label: t("graph", { count: nodes.length }), width, height, shapes, centres, cells: keys, keys };
}
