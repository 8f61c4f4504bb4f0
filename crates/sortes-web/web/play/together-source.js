// Writes a choice of tables as a generator.
import { fold } from "../lib/text.js";

/** @import {MapGrid} from "../lib/api-types.js" */

/**
 * A name made of a text's letters and digits, numbered if it is taken.
 * @param {string} text
 * @param {string[]} taken
 */
function freeName(text, taken) {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const base = words.join("_").replace(/^(?=\p{N}|$)/u, "roll_");
  let name = base;
  for (let number = 2; taken.includes(name); number += 1) name = `${base}_${number}`;
  return name;
}

/**
 * A document whose generator has a field for each target, or a map with those fields in each cell.
 * @param {{title: string, targets: string[], secret: string[], map?: MapGrid}} choice
 * @param {string[]} names Those of the library.
 */
export function generatorSource({ title, targets, secret, map }, names) {
  const quoted = JSON.stringify;
  const name = freeName(title, names);
  /** @type {string[]} */
  const keys = [];
  const fields = targets.map((target) => {
    const key = freeName(target.slice(target.lastIndexOf(".") + 1), keys);
    keys.push(key);
    return `      ${key}: { generate: ${quoted(target)}${secret.includes(target) ? ", secret: true" : ""} }`;
  });
  const lines = ["generators:", `  ${name}:`, `    title: ${quoted(title)}`];
  if (map) {
    const sizes = `layout: ${map.layout}, width: ${map.width}, height: ${map.height}`;
    lines.push(`    map: { ${sizes}, cell: { generate: ${name}.cell } }`, `  ${name}.cell:`);
  }
  return { name, text: [...lines, "    fields:", ...fields, ""].join("\n") };
}
