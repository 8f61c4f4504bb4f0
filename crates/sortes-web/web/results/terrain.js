// The terrains that maps give a usual colour and symbol. The engine has the same table, for its own drawings.

/** Each has a class `tint-N`. */
export const TINTS = 10;

/** A symbol is a path to stroke, in hundredths of a cell. */
const TERRAINS = [
  {
    tint: 2,
    words: "water sea ocean lake river coast eau mer océan lac rivière fleuve côte",
    symbol: "M-24-4q6-7 12 0t12 0t12 0t12 0M-18 8q6-7 12 0t12 0t12 0",
  },
  {
    tint: 0,
    words: "forest wood woodland jungle forêt bois",
    symbol: "M-18 12v-5h-7l7-15l7 15h-7M0 6v-5h-7l7-15l7 15h-7M18 12v-5h-7l7-15l7 15h-7",
  },
  {
    tint: 1,
    words: "plain grass grassland field farmland meadow steppe plaine prairie champ",
    symbol: "M-16 8l-3-6M-13 8v-8M-10 8l3-6M10 2l-3-6M13 2v-8M16 2l3-6",
  },
  {
    tint: 8,
    words: "hill foothill highland colline coteau coteaux",
    symbol: "M-26 10q13-24 26 0M-3 2q14-24 28 6",
  },
  {
    tint: 6,
    words: "mountain peak crag montagne mont",
    symbol: "M-26 12l14-24l14 24M-3 3l11-19l17 28",
  },
  {
    tint: 5,
    words: "marsh swamp fen bog wetland marais marécage tourbière",
    symbol: "M-22 10h18m-9-11v11l-6-8m6 8l6-8M4 3h18m-9-11v11l-6-8m6 8l6-8",
  },
  {
    tint: 4,
    words: "moor moorland heath lande",
    symbol: "M-22 6q5-9 10 0M-5-3q5-9 10 0M11 8q5-9 10 0",
  },
  {
    tint: 3,
    words: "desert dune sand waste wasteland badland désert sable friche",
    symbol: "M-24 8q10-12 22-8q2 6 10 8M6-4q8-8 18-2",
  },
  {
    tint: 9,
    words: "snow ice glacier tundra neige glace toundra",
    symbol: "M0-10v20M-9-5l18 10M-9 5l18-10",
  },
  {
    tint: 7,
    words: "town city village ville cité",
    symbol: "M-9 10v-11l9-8l9 8v11z",
  },
];

const BY_WORD = new Map(
  TERRAINS.flatMap((terrain) =>
    terrain.words.split(" ").flatMap((word) => ["", "s", "es"].map((end) => [word + end, terrain])),
  ),
);

/**
 * The terrain of the first word of a label that names one.
 * @param {string} label
 */
export const terrainOf = (label) =>
  label
    .toLowerCase()
    .split(/\P{L}+/u)
    .map((word) => BY_WORD.get(word))
    .find(Boolean);

/**
 * The tint of each label. Those that name no terrain share the tints that are left, by the order of their texts, so
 * that a reroll keeps them.
 * @param {string[]} labels
 */
export function tintsOf(labels) {
  const kinds = [...new Set(labels)].sort();
  const taken = kinds.map((label) => terrainOf(label)?.tint);
  const all = Array.from({ length: TINTS }, (_, tint) => tint);
  const left = all.filter((tint) => !taken.includes(tint));
  const spare = left.length > 0 ? left : all;
  let next = 0;
  return new Map(kinds.map((label, index) => [label, taken[index] ?? spare[next++ % spare.length]]));
}
