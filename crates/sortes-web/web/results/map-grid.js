// The drawing of a square or hex map.
import { html } from "../lib/ui.js";
import { coordinates, KEY_FIELD, MOST_MARKS, readCell } from "./map-cells.js";
import { layGrid } from "./map-layout.js";
import { TINTS, terrainOf, tintsOf } from "./terrain.js";
import { t } from "./words.js";

/** @import {Drawing, Key} from "./map-cells.js" */
/** @import {Point} from "./map-layout.js" */

/** With a wider text in it, the text form of a grid numbers its cells. */
export const WIDEST_UNNUMBERED = 16;
const WIDE_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

/**
 * @param {any} map
 * @returns {Drawing}
 */
export function drawGrid(map) {
  const { centres, width, height, outline } = layGrid(map);
  /** @type {ReturnType<typeof readCell>[]} */
  const read = map.cells.map((/** @type {{value: unknown}} */ { value }) => readCell(value));
  const tints = tintsOf(read.map(({ label }) => label));
  /** @type {Key[]} */
  const cells = read.map(({ label, details }, cell) => {
    // A field between the label and the `map_key` names the place.
    const isNamed = details.findIndex(([name]) => name === KEY_FIELD) > 0;
    const entry = isNamed
      ? { text: details[0][1], note: label, details: details.slice(1) }
      : { text: label, details };
    return { ...entry, mark: coordinates(cell, map), tint: tints.get(label) ?? 0, cell };
  });
  const outlines = Array.from({ length: TINTS }, () => "");
  for (const [index, { x, y }] of centres.entries()) outlines[cells[index].tint] += `M${x} ${y}${outline}`;
  const isStocked = read.some(({ details }) => details.length > 0);
  const labels = read.map(({ label }) => label);
  const { drawFace, ...lists } = isStocked ? stocked(cells, labels) : plain(cells, map);
  const shapes = [
    outlines.map((path, tint) => path && html`<path class="cells tint-${tint}" d=${path} />`),
    centres.length <= MOST_MARKS && centres.map(drawFace),
  ];
  return { label: t("grid", map), width, height, shapes, centres, cells, ...lists };
}

/**
 * Cells that have several fields show their coordinates and their terrain, and the key has an entry for each.
 * @param {Key[]} cells
 * @param {string[]} labels
 */
function stocked(cells, labels) {
  const keys = cells.filter(({ details }) => details?.length).sort((a, b) => (a.mark < b.mark ? -1 : 1));
  const bare = new Map(cells.filter(({ details }) => !details?.length).map(({ text, tint }) => [text, tint]));
  const legend = [...bare].filter(([text]) => text).map(([text, tint]) => ({ mark: " ", tint, text }));
  const drawFace = (/** @type {Point} */ { x, y }, /** @type {number} */ index) => {
    const isSite = legend.length > 0 && cells[index].details?.length;
    const symbol = terrainOf(labels[index])?.symbol;
    return html`
      <text class="coordinates" x=${x} y=${y - 0.17}>${cells[index].mark}</text>
      ${
        isSite
          ? html`<circle class="site" cx=${x} cy=${y + 0.14} r=".13" />`
          : symbol &&
            html`<path class="terrain" d=${symbol} transform="translate(${x} ${y + 0.14}) scale(.01)" />`
      }`;
  };
  return { keys, legend, drawFace };
}

/**
 * Cells that are one text each share a mark with their equals, and the key has a line for each text.
 * @param {Key[]} cells
 * @param {{layout: string, width: number}} map
 */
function plain(cells, map) {
  /** @type {Map<string, Key & {count: number}>} */
  const kinds = new Map();
  for (const { text, tint } of cells)
    kinds.set(text, { mark: "", text, tint, count: (kinds.get(text)?.count ?? 0) + 1 });
  const marks = marksFor([...kinds.keys()], map.width);
  const markOf = new Map([...kinds.keys()].map((text, index) => [text, marks[index]]));
  const keys = [...kinds.values()].map(({ text, tint, count }, index) => ({
    mark: marks[index],
    tint,
    text: marks[index] === text ? "" : text,
    note: count > 1 ? `× ${count}` : "",
  }));
  const drawFace = (/** @type {Point} */ { x, y }, /** @type {number} */ index) => {
    const { mark, text } = cells[index];
    const above =
      map.layout === "hex" && html`<tspan class="coordinates" x=${x} y=${y - 0.2}>${mark}</tspan>`;
    return html`<text>${above}<tspan x=${x} y=${above ? y + 0.08 : y} dy=".36em">${markOf.get(text)}</tspan><title>${text}</title></text>`;
  };
  return { keys, drawFace };
}

/**
 * The most telling marks that fit in a cell and are all different: the texts, their starts, or numbers. Wherever
 * the text form has numbers, so has the picture, and they are the same.
 * @param {string[]} texts In the order in which they first appear.
 * @param {number} width In cells.
 */
function marksFor(texts, width) {
  const numbers = texts.map((_, index) => String(index + 1));
  if (texts.some((text) => [...text.replace(WIDE_CHARACTER, "..")].length > WIDEST_UNNUMBERED))
    return numbers;
  if (width <= 7 && texts.every((text) => text.length <= 8)) return texts;
  const starts = texts.map((text) => [...text].slice(0, 3).join(""));
  return new Set(starts).size === texts.length ? starts : numbers;
}
