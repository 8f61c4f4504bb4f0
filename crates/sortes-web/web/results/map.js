import { classes, html, useMemo } from "../lib/ui.js";
import { drawPlan } from "./floor-plan.js";
import { layGraph, layGrid } from "./map-layout.js";
import { usePaged } from "./paged.js";
import { inline, isRecord } from "./shapes.js";
import { t } from "./words.js";

/** @import {Point} from "./map-layout.js" */
/** @import {View} from "../lib/ui.js" */
/** @typedef {{mark: string, tint: number, text: string, details?: string[], note?: string}} Key */

const TINTS = 10;
/** The tints of the terrains that have a usual colour. */
const TERRAIN_TINTS = [
  /^(plain|grass|field|prairie|champ)/i,
  /^(hill|desert|colline|coteau|désert)/i,
  /^(water|sea|lake|river|eau|mer|lac|rivière)s?$/i,
  /^(town|city|ville)/i,
  /^(moor|heath|lande)/i,
  /^(forest|wood|jungle|forêt|bois)/i,
  /^(mountain|peak|mont)/i,
  /^(waste|friche)/i,
  /^(marsh|swamp|fen|bog|marais)/i,
];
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
  const [label = "", ...details] = cellParts(value);
  return details.length > 0 ? `${label}: ${details.join(", ")}` : label;
}

/** @param {unknown} value */
const cellParts = (value) => (isRecord(value) ? Object.values(value) : [value]).map(inline).filter(Boolean);

/** @param {any} map */
function draw(map) {
  if (map.layout === "graph") return drawGraph(map);
  if (map.layout === "rooms") return drawRooms(map);
  return map.cells.some((/** @type {any} */ cell) => cell.value?.map_key) ? drawKeyed(map) : drawGrid(map);
}

/** @param {{map: any}} props */
export function MapResult({ map }) {
  const { label, width, height, shapes, keys } = useMemo(() => draw(map), [map]);
  const [shownKeys, more] = usePaged(keys, 60);
  return html`
    <figure class=${classes("map", keys.some(({ mark }) => mark.length > 3) && "words")}>
      <svg role="img" aria-label=${label} viewBox="-.1 -.1 ${width + 0.2} ${height + 0.2}" style=${{ maxWidth: `${width * 4}rem` }}>
        ${shapes}
      </svg>
      <ul class=${classes("map-key", shownKeys.some(({ text, details }) => details || text.length > WIDEST_UNNUMBERED) && "wordy")}>
        ${shownKeys.map(
          ({ mark, tint, text, details = [], note }) => html`
            <li><b class="tint-${tint}">${mark}</b><span>${text} <small>${note}</small>${details.map((line) => html`<br />${line}`)}</span></li>`,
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

/**
 * A grid in which some cells have a `map_key`: cells show their terrain, and the key goes by coordinates.
 * @param {any} map
 */
function drawKeyed(map) {
  const { centres, width, height, outline } = layGrid(map);
  const digits = Math.max(2, String(Math.max(map.width, map.height)).length);
  /** @type {Map<string, number>} */
  const tints = new Map();
  /** @type {Key[]} */
  const keys = [];
  const shapes = centres.map(({ x, y }, index) => {
    const { value } = map.cells[index];
    const [terrain = "", ...details] = cellParts(value);
    const usual = TERRAIN_TINTS.findIndex((words) => words.test(terrain));
    const tint = tints.get(terrain) ?? (usual >= 0 ? usual : TINTS - 1 - (tints.size % TINTS));
    tints.set(terrain, tint);
    const mark = [index % map.width, Math.floor(index / map.width)]
      .map((at) => String(at + 1).padStart(digits, "0"))
      .join("");
    if (value?.map_key) {
      const text = details.length > 1 ? `${details.shift()} (${terrain})` : terrain;
      keys.push({ mark, tint, text, details });
    }
    return html`
      <path class="cells tint-${tint}" d="M${x} ${y}${outline}"><title>${cellText(value)}</title></path>
      ${centres.length <= MOST_MARKS && html`<text x=${x} y=${y - 0.2}>${mark}</text>`}
      ${value?.map_key && html`<circle class="site" cx=${x} cy=${y + 0.12} r=".15" />`}`;
  });
  for (const [text, tint] of tints) keys.push({ mark: " ", tint, text });
  return { label: t("grid", map), width, height, shapes, keys };
}

/** @param {import("../lib/api-types.js").FloorPlan} plan */
function drawRooms(plan) {
  /** @type {Key[]} */
  const keys = plan.rooms.map(({ number, value }) => {
    const [text = "", ...details] = cellParts(value);
    const exits = plan.corridors
      .filter(({ rooms }) => rooms.includes(number))
      .map(({ rooms }) => rooms[0] + rooms[1] - number);
    const note = exits.length > 0 ? t("leadsTo", { places: exits.join(", ") }) : "";
    return { mark: String(number), tint: number === 1 ? 0 : 1, text, details, note };
  });
  return { label: t("graph", { count: keys.length }), ...drawPlan(plan), keys };
}
