// A map: its drawing, the entry of the cell that was tapped, and its key.
import { classes, html, useMemo, useState } from "../lib/ui.js";
import { drawPlan } from "./floor-plan.js";
import { KEY_FIELD, MOST_MARKS } from "./map-cells.js";
import { drawGraph } from "./map-graph.js";
import { drawGrid, WIDEST_UNNUMBERED } from "./map-grid.js";
import { usePaged } from "./paged.js";
import { labelOf, t } from "./words.js";

/** @import {Drawing, Key} from "./map-cells.js" */
/** @import {View} from "../lib/ui.js" */
/** @typedef {(index: number) => View} CellTools The controls of a cell, by its index from 0. */

/**
 * @param {any} map
 * @returns {Drawing}
 */
function draw(map) {
  if (map.layout === "graph") return drawGraph(map);
  return map.layout === "rooms" ? drawPlan(map) : drawGrid(map);
}

/**
 * The index of the cell whose centre is nearest to a tap on the drawing.
 * @param {MouseEvent} event
 * @param {Drawing["centres"]} centres
 */
function tappedCell(event, centres) {
  const toDrawing = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
  const tap = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
  const distances = centres.map(({ x, y }) => Math.hypot(x - tap.x, y - tap.y));
  return distances.reduce((best, distance, index) => (distance < distances[best] ? index : best), 0);
}

/** @param {{map: any, cellTools?: CellTools}} props */
export function MapResult({ map, cellTools }) {
  const { label, width, height, shapes, centres, cells, keys, legend = [] } = useMemo(() => draw(map), [map]);
  const [shownKeys, more] = usePaged(keys, 60);
  const [chosen, choose] = useState(-1);
  const isWordy = shownKeys.some(({ text, cell }) => cell !== undefined || text.length > WIDEST_UNNUMBERED);
  const drawKey = (/** @type {Key} */ key) => html`<${KeyLine} entry=${key} cellTools=${cellTools} />`;
  // A keyboard has no other way to the tools of a cell that the key does not list.
  const hasUnlisted = keys.filter(({ cell }) => cell !== undefined).length < cells.length;
  return html`
    <figure class=${classes("map", keys.some(({ mark }) => mark.length > 3) && "words")}>
      <svg role="img" aria-label=${label} viewBox="-.1 -.1 ${width + 0.2} ${height + 0.2}" style=${{ maxWidth: `${width * 4}rem` }}
        onClick=${(/** @type {MouseEvent} */ event) => choose(tappedCell(event, centres))}>
        ${shapes}
        ${centres[chosen] && html`<circle class="chosen" cx=${centres[chosen].x} cy=${centres[chosen].y} r=".45" />`}
      </svg>
      ${cellTools && hasUnlisted && cells.length <= MOST_MARKS && html`<${CellMenu} cells=${cells} chosen=${chosen} onChoice=${choose} />`}
      ${cells[chosen] && html`<ul class="map-key wordy chosen-cell" aria-label=${t("chosenCell")}>${drawKey(cells[chosen])}</ul>`}
      ${legend.length > 0 && html`<ul class="map-key legend">${legend.map(drawKey)}</ul>`}
      <ul class=${classes("map-key", isWordy && "wordy")}>${shownKeys.map(drawKey)}</ul>
      ${more}
    </figure>`;
}

/** @param {{cells: Key[], chosen: number, onChoice: (index: number) => void}} props */
const CellMenu = ({ cells, chosen, onChoice }) => html`
  <select class="cell-menu" aria-label=${t("chooseCell")} value=${chosen}
    onChange=${(/** @type {Event} */ event) => onChoice(Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value))}>
    <option value="-1">${t("chooseCell")}</option>
    ${cells.map(({ mark }, index) => html`<option value=${index}>${mark}</option>`)}
  </select>`;

/** @param {{entry: Key, cellTools?: CellTools}} props */
const KeyLine = ({ entry: { mark, tint, text, details = [], note, cell }, cellTools }) => html`
  <li>
    <div class="key-head">
      <b class="tint-${tint}">${mark}</b>
      <span class=${classes("grow", details.length > 0 && "key-name")}>${text} <small>${note}</small></span>
      ${cell !== undefined && cellTools?.(cell)}
    </div>
    ${details.map(
      ([name, detail]) =>
        html`<p class="lines">${name !== KEY_FIELD && html`<span class="eyebrow">${labelOf(name)}</span> `}${detail}</p>`,
    )}
  </li>`;
