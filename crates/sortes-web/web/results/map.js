import { classes, html, useMemo } from "../lib/ui.js";
import { layGraph, layGrid } from "./map-layout.js";
import { usePaged } from "./paged.js";
import { inline } from "./shapes.js";
import { t } from "./words.js";

/** @import {Point} from "./map-layout.js" */
/** @import {View} from "../lib/ui.js" */
/** @typedef {{mark: string, tint: number, text: string, note?: string}} Key */

const TINTS = 10;
/** Past this many, marks would be too small to read and too many to draw. */
const MOST_MARKS = 2500;

/** @param {{map: any}} props */
export function MapResult({ map }) {
  const { label, width, height, shapes, keys } = useMemo(
    () => (map.layout === "graph" ? drawGraph(map) : drawGrid(map)),
    [map],
  );
  const [shownKeys, more] = usePaged(keys, 60);
  return html`
    <figure class=${classes("map", keys.some(({ mark }) => mark.length > 3) && "words")}>
      <svg role="img" aria-label=${label} viewBox="-.1 -.1 ${width + 0.2} ${height + 0.2}" style=${{ maxWidth: `${width * 4}rem` }}>
        ${shapes}
      </svg>
      <ul class="map-key">
        ${shownKeys.map(
          ({ mark, tint, text, note }) => html`
            <li><b class="tint-${tint}">${mark}</b><span>${text} <small>${note}</small></span></li>`,
        )}
      </ul>
      ${more}
    </figure>`;
}

/**
 * @param {Point} centre
 * @param {Key} key
 */
const drawMark = ({ x, y }, { mark, text }) =>
  html`<text x=${x} y=${y} dy=".36em" >${mark}<title>${text}</title></text>`;

/**
 * The most telling marks that fit in a cell and are all different: the texts, their starts, or numbers.
 * @param {string[]} texts
 * @param {number} width In cells.
 */
function marksFor(texts, width) {
  if (width <= 7 && texts.every((text) => text.length <= 8)) return texts;
  const starts = texts.map((text) => [...text].slice(0, 3).join(""));
  return new Set(starts).size === texts.length ? starts : texts.map((_, index) => String(index + 1));
}

/**
 * Equal cells share a tint and a mark, given in the order of their texts so that a reroll keeps them.
 * @param {any} map
 */
function drawGrid(map) {
  const { centres, width, height, outline } = layGrid(map);
  /** @type {string[]} */
  const texts = map.cells.map((/** @type {{value: unknown}} */ cell) => inline(cell.value));
  /** @type {Map<string, Point[]>} */
  const kinds = new Map([...new Set(texts)].sort().map((text) => [text, []]));
  for (const [index, text] of texts.entries()) kinds.get(text)?.push(centres[index]);
  const marks = marksFor([...kinds.keys()], map.width);
  const keys = [...kinds].map(([text, points], index) => ({
    mark: marks[index],
    tint: index % TINTS,
    text: marks[index] === text ? "" : text,
    note: points.length > 1 ? `× ${points.length}` : "",
    points,
  }));
  const outlines = Array.from({ length: TINTS }, () => "");
  for (const { tint, points } of keys)
    outlines[tint] += points.map(({ x, y }) => `M${x} ${y}${outline}`).join("");
  const shapes = [
    outlines.map((path, tint) => path && html`<path class="cells tint-${tint}" d=${path} />`),
    texts.length <= MOST_MARKS && keys.map((key) => key.points.map((point) => drawMark(point, key))),
  ];
  return { label: t("grid", map), width, height, shapes, keys: /** @type {Key[]} */ (keys) };
}

/** @param {{nodes: {id: number, value: unknown}[], edges: [number, number][]}} map */
function drawGraph({ nodes, edges }) {
  const indices = new Map(nodes.map(({ id }, index) => [id, index]));
  const pairs = edges.map((edge) => edge.map((id) => indices.get(id) ?? 0));
  const neighbours = nodes.map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of pairs) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const { centres, width, height } = layGraph(neighbours);
  /** @type {Key[]} */
  const keys = nodes.map(({ id, value }, index) => ({
    mark: String(id),
    tint: index === 0 ? 0 : 1,
    text: inline(value),
    note:
      neighbours[index].length > 0
        ? t("leadsTo", { places: neighbours[index].map((next) => nodes[next].id).join(", ") })
        : "",
  }));
  const passages = pairs.map(([from, to]) => {
    const [a, b] = [centres[from], centres[to]];
    // Within a column, a passage bows out so as not to run through the places between its ends.
    const bow = a.x === b.x ? 0.9 : 0;
    return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + bow} ${(a.y + b.y) / 2} ${b.x} ${b.y}`;
  });
  const drawPlace = (/** @type {Key} */ key, /** @type {number} */ index) => html`
    <circle class="place tint-${key.tint}" cx=${centres[index].x} cy=${centres[index].y} r=".33" />
    ${drawMark(centres[index], key)}`;
  /** @type {View[]} */
  const shapes = [
    html`<path class="passages" d=${passages.join("")} />`,
    nodes.length <= MOST_MARKS && keys.map(drawPlace),
  ];
  return { label: t("graph", { count: nodes.length }), width, height, shapes, keys };
}
