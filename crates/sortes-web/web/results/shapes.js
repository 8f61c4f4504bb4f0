// A result's JSON does not name its kind: these tell it by its shape.

/** @typedef {{roll: number | null, text: string, description?: string, fields?: Record<string, unknown>, value?: unknown}} Entry */
/** @typedef {{table: string, title?: string, entries: Entry[], links: TableResult[]}} TableResult */

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
export const isTable = (value) =>
  isRecord(value) &&
  typeof value.table === "string" &&
  Array.isArray(value.entries) &&
  Array.isArray(value.links);

/** @param {unknown} value */
export const isDice = (value) =>
  isRecord(value) &&
  typeof value.total === "number" &&
  Array.isArray(value.dice) &&
  value.dice.every(isRecord);

/** @param {unknown} value */
export const isMap = (value) =>
  isRecord(value) &&
  (value.layout === "graph"
    ? Array.isArray(value.nodes) && Array.isArray(value.edges)
    : value.layout === "rooms"
      ? [value.rooms, value.corridors, value.entrance].every(Array.isArray)
      : ["square", "hex"].includes(value.layout) && Array.isArray(value.cells));

/** @param {unknown} value */
export const isCharacter = (value) =>
  isRecord(value) &&
  ["name", "class", "hit_points"].every((key) => key in value) &&
  isRecord(value.abilities) &&
  Object.values(value.abilities).every((ability) => typeof ability?.score === "number");

/**
 * Any value on one line.
 * @param {unknown} value
 * @returns {string}
 */
export function inline(value) {
  if (Array.isArray(value)) return value.map(inline).filter(Boolean).join(", ");
  if (!isRecord(value)) return String(value ?? "");
  if (isTable(value)) return inline(value.entries.map((/** @type {Entry} */ entry) => entry.text));
  return isDice(value) ? String(value.total) : inline(Object.values(value));
}

/**
 * The paths of the numbers inside a field, such as `abilities.strength.score`, which have odds of their own.
 * @param {string} path
 * @param {unknown} value
 * @returns {string[]}
 */
export function numberPaths(path, value) {
  if (!isRecord(value) || isTable(value) || isMap(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === "number" ? [`${path}.${key}`] : numberPaths(`${path}.${key}`, inner),
  );
}
