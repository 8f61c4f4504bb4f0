import { classes, html, useMemo } from "../lib/ui.js";
import { layGraph, layGrid } from "./map-layout.js";
import { usePaged } from "./paged.js";
import { inline, isRecord } from "./shapes.js";
import { t } from "./words.js";

/** @import {Point} from "./map-layout.js" */
/** @import {View} from "../lib/ui.js" */
/** @typedef {{mark: string, tint: number, text: string, note?: string}} Key */

const TINTS = 10;
/** Past this many, marks would be too small to read and too many to draw. */
const MOST_MARKS = 2500;
/** With a wider text in it, the text form of a grid numbers its cells. */
const WIDEST_UNNUMBERED = 16;
const WIDE_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

/**
 * What a cell says, as in the text form: `label: detail, detail`.
 * @param {unknown} value
 */
function cellText(value) {
  const [label = "", ...details] = (isRecord(value) ? Object.values(value) : [value])
    .map(inline)
    .filter(Boolean);
  return details.length > 0 ? `${label}: ${details.join(", ")}` : label;
}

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
      <ul class=${classes("map-key", shownKeys.some(({ text }) => text.length > WIDEST_UNNUMBERED) && "wordy")}>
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

/**
 * Equal cells share a mark and a tint. Tints go by the order of the texts, so that a reroll keeps them.
 * @param {any} map
 */
function drawGrid(map) {
  const { centres, width, height, outline } = layGrid(map);
  /** @type {string[]} */
  const texts = map.cells.map((/** @type {{value: unknown}} */ cell) => cellText(cell.value));
  /** @type {Map<string, Point[]>} */
  const kinds = new Map(texts.map((text) => [text, []]));
  for (const [index, text] of texts.entries()) kinds.get(text)?.push(centres[index]);
  const marks = marksFor([...kinds.keys()], map.width);
  const tints = new Map([...kinds.keys()].sort().map((text, index) => [text, index % TINTS]));
  const keys = [...kinds].map(([text, points], index) => ({
    mark: marks[index],
    tint: tints.get(text) ?? 0,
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
    text: cellText(value),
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
