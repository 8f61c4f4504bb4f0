// Finds the parts of an entry in its JSON, by the paths that the server gives them.
import { inside } from "../results/part.js";
import { inline, isDice, isMap, isRecord, isTable } from "../results/shapes.js";
import { fieldLabel, listLabel } from "../results/words.js";
import { t } from "./words.js";

/**
 * @typedef {object} Node
 * @property {string} path
 * @property {string} label
 * @property {any} value
 * @property {boolean} [isOfEntry] The text and the columns of a table's entry are rolled only together.
 */

/**
 * @param {any} value
 * @returns {[step: string | number, label: string, value: unknown][]}
 */
function stepsOf(value) {
  if (Array.isArray(value)) return value.map((item, index) => [index + 1, String(index + 1), item]);
  if (!isRecord(value) || isDice(value)) return [];
  if (isMap(value))
    return stepsOf((value.cells ?? value.nodes ?? value.rooms).map((/** @type {any} */ cell) => cell.value));
  if (!isTable(value))
    return Object.entries(value).map(([name, field]) => [name, fieldLabel(name, value), field]);
  const only = value.entries.length === 1 ? value.entries[0] : undefined;
  if (only?.value !== undefined) return stepsOf(only.value);
  const steps = stepsOf(only?.fields);
  for (const [index, link] of value.links.entries())
    steps.push([index + 1, link.title ?? listLabel(link.table), link]);
  return only && steps.length > 0 ? [["text", t("partText"), only.text], ...steps] : steps;
}

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function childrenOf(node) {
  const hasColumns = isTable(node.value) && node.value.entries[0]?.value === undefined;
  return stepsOf(node.value).map(([step, label, value]) => ({
    ...inside(node, step, label),
    value,
    isOfEntry: node.isOfEntry || (hasColumns && typeof step === "string"),
  }));
}

/**
 * @param {Node} node
 * @param {string} path
 * @returns {Node | undefined}
 */
function descend(node, path) {
  if (node.path === path) return node;
  const onTheWay = childrenOf(node).filter((child) => `${path}.`.startsWith(`${child.path}.`));
  return onTheWay.map((child) => descend(child, path)).find(Boolean);
}

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function leavesUnder(node) {
  const children = childrenOf(node);
  return children.length > 0 ? children.flatMap(leavesUnder) : [node];
}

/**
 * The smallest parts of a part, which are edited as texts. Their labels start below it.
 * @param {unknown[]} results
 * @param {string} path
 */
export function leavesOf(results, path) {
  const found = descend({ path: "", label: "", value: results.length === 1 ? results[0] : results }, path);
  return found
    ? leavesUnder({ ...found, label: "" }).map((leaf) => ({ ...leaf, text: inline(leaf.value) }))
    : [];
}
