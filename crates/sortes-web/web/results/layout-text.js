// A generator's layout may say more than its fields do: a unit, a sentence, a variable that is no field.
import { fold } from "../lib/text.js";
import { isRecord } from "./shapes.js";
import { labelOf, t } from "./words.js";

const FRAME = /[\u2500-\u257f]/g;

/** @param {string} text */
const wordsOf = (text) => fold(text).match(/\p{L}{2,}|\d+/gu) ?? [];

/**
 * All that the view of a value shows: its values, and the labels of its fields.
 * @param {unknown} value
 * @returns {string[]}
 */
function shownOf(value) {
  if (Array.isArray(value)) return value.flatMap(shownOf);
  if (!isRecord(value)) return [String(value ?? "")];
  return Object.entries(value).flatMap(([key, part]) => [key, labelOf(key), ...shownOf(part)]);
}

/**
 * The passages of a result's text that hold words which its fields lack, without their frames and line breaks.
 * @param {string} text
 * @param {unknown} result
 */
export function passagesBeyond(text, result) {
  const shown = new Set(wordsOf([...shownOf(result), t("mainAbility")].join(" ")));
  const saysMore = (/** @type {string} */ line) => wordsOf(line).some((word) => !shown.has(word));
  const blocks = text.replace(FRAME, " ").split(/\n\s*\n/);
  return blocks.flatMap((block) => {
    const lines = block.split("\n");
    // A block that is all prose is kept whole, since a line of it may hold only common words.
    const isProse =
      !lines.some((line) => /\S\s{2,}\S/.test(line)) && lines.filter(saysMore).length * 2 >= lines.length;
    const passages = isProse ? [lines.join(" ")] : lines;
    return passages.filter(saysMore).map((passage) => passage.replace(/\s+/g, " ").trim());
  });
}
