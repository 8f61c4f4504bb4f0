// Where the cells and places of a map go, in units of one cell's width.

/** @typedef {{x: number, y: number}} Point */

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_OUTLINE = `m0 ${-HEX_RADIUS}l.5 ${HEX_RADIUS / 2}v${HEX_RADIUS}l-.5 ${HEX_RADIUS / 2}l-.5 ${-HEX_RADIUS / 2}v${-HEX_RADIUS}z`;

/**
 * The centres of a grid's cells, its size, and the path of one cell from its centre.
 * @param {{layout: string, width: number, height: number, cells: Record<string, number>[]}} map
 * @returns {{centres: Point[], width: number, height: number, outline: string}}
 */
export function layGrid({ layout, width, height, cells }) {
  if (layout === "square") {
    return {
      centres: cells.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })),
      width,
      height,
      outline: "m-.5 -.5h1v1h-1z",
    };
  }
  return {
    centres: cells.map(({ col, row }) => ({ x: col + 0.5 + (row % 2) / 2, y: HEX_RADIUS * (1 + 1.5 * row) })),
    width: width + (height > 1 ? 0.5 : 0),
    height: HEX_RADIUS * (1.5 * height + 0.5),
    outline: HEX_OUTLINE,
  };
}

/**
 * Lays a graph out from left to right by distance from its first place. A place's neighbours follow one another
 * in their column, which keeps most edges from crossing.
 * @param {number[][]} neighbours Of each place, by index.
 */
export function layGraph(neighbours) {
  const seen = new Set([0]);
  const columns = [];
  for (let column = neighbours.length > 0 ? [0] : []; column.length > 0; ) {
    columns.push(column);
    column = column.flatMap((place) => neighbours[place].filter((next) => !seen.has(next) && seen.add(next)));
  }
  const height = columns.reduce((most, column) => Math.max(most, column.length), 1);
  const centres = neighbours.map(() => ({ x: 0.5, y: 0.5 }));
  columns.forEach((column, depth) => {
    column.forEach((place, rank) => {
      centres[place] = { x: 0.5 + depth * 1.5, y: (height * (rank + 0.5)) / column.length };
    });
  });
  return { centres, width: columns.length * 1.5 - 0.5, height };
}
