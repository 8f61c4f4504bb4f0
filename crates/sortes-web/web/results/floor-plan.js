// The drawing of a `rooms` map.

import { html } from "../lib/ui.js";
import { placeEntry } from "./map-graph.js";
import { t } from "./words.js";

/** A square's side, in the units of the other maps, where a cell is 1. */
const SQUARE = 0.25;

/** @param {number[]} square */
const outline = ([x, y]) => `M${x} ${y}h1v1h-1z`;

/** @param {import("../lib/api-types.js").Room} room */
const squaresOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

/** @param {import("../lib/api-types.js").Corridor} corridor */
function drawDoors({ doors, path }) {
  const [width, height] = path[0][1] === path[1]?.[1] ? [0.4, 1] : [1, 0.4];
  return [path[0], path[path.length - 1]].map(([left, top], end) => {
    const [x, y] = [left + 0.5, top + 0.5];
    if (doors[end] === "secret") return html`<text x=${x} y=${y} dy=".36em">S</text>`;
    if (doors[end] === "open") return null;
    return html`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} />`;
  });
}

/**
 * @param {import("../lib/api-types.js").FloorPlan} plan
 * @returns {import("./map-cells.js").Drawing}
 */
export function drawPlan({ width, height, entrance, rooms, corridors }) {
  const squares = [entrance, ...rooms.flatMap(squaresOf), ...corridors.flatMap(({ path }) => path)];
  const floor = squares.map(outline).join("");
  const shapes = html`
    <g class="plan" transform="scale(${SQUARE})">
      <path class="walls" d=${floor} />
      <path class="floor" d=${floor} />
      <path class="site" d="M${entrance[0]} ${entrance[1]}m.5 1.25l.5 .65h-1z" />
      ${corridors.map(drawDoors)}
      ${rooms.map(
        (room) =>
          html`<text x=${room.x + room.width / 2} y=${room.y + room.height / 2} dy=".36em">${room.number}</text>`,
      )}
    </g>`;
  const exitsOf = (/** @type {number} */ number) =>
    corridors.filter(({ rooms }) => rooms.includes(number)).map(({ rooms }) => rooms[0] + rooms[1] - number);
  const keys = rooms
    .map(({ number, value }) => ({ mark: number, value, exits: exitsOf(number) }))
    .map(placeEntry);
  const centres = rooms.map((room) => ({
    x: (room.x + room.width / 2) * SQUARE,
    y: (room.y + room.height / 2) * SQUARE,
  }));
  const label = t("graph", { count: rooms.length });
  return { label, width: width * SQUARE, height: height * SQUARE, shapes, centres, cells: keys, keys };
}
