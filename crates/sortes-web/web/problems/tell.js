// Words a problem for the user of the app. The engine's messages are English, and its hints speak of flags and keys.
import { language, unbreakable } from "../lib/i18n.js";
import { DOCUMENTS } from "./documents.js";
import { HINTS } from "./hints.js";
import { IMPORTS } from "./imports.js";
import { ROLLS } from "./rolls.js";

/** @import {Problem} from "../lib/api-types.js" */

/**
 * For each code: its sentence in French, and the hint that names the control to use. `{name}` is a value that the
 * diagnostic was given by `naming`; a part in square brackets is left out when it lacks one of its values.
 * @typedef {Record<string, [french: string, hint?: keyof typeof HINTS]>} Wordings
 */

/**
 * Those that a published page can meet. The app adds its own.
 * @type {Wordings}
 */
export const WORDINGS = { ...ROLLS, ...DOCUMENTS, ...IMPORTS };

/** A flag, a command, a Rust path, an environment variable or a route. */
export const COMMAND_LINE_WORDS = /(^|[\s`(])--?[a-z]|`sortes |::|SORTES_|\/api\//;
/** A key or a piece of a document, which only the source editor shows. */
const SOURCE_WORDS = /[`{}]|"\w+:?"|\b[a-z_]+: /;
const MOST_QUOTED = 4;

/**
 * @param {string} sentence
 * @param {Record<string, string>} values
 */
function fill(sentence, values) {
  const VALUE = /\{(\w+)\}/g;
  const isComplete = (/** @type {string} */ part) =>
    [...part.matchAll(VALUE)].every(([, name]) => name in values);
  const kept = sentence.replace(/\[([^\]]*)\]/g, (_, part) => (isComplete(part) ? part : ""));
  return unbreakable(kept).replace(VALUE, (_, name) => values[name]);
}

/**
 * A problem that names no values still says what it is about: by the texts that its message quotes.
 * @param {string} code
 * @param {Pick<Problem, "message" | "values">} problem
 * @returns {string}
 */
function inFrench(code, { message, values = {} }) {
  const [sentence] = WORDINGS[code];
  const { cause, ...ofCause } = values;
  if (cause in WORDINGS) return `${fill(sentence, {})} ${inFrench(cause, { message, values: ofCause })}`;
  const filled = fill(sentence, values);
  if (filled !== fill(sentence, {})) return filled;
  const quoted = new Set([...message.matchAll(/"([^"]+)"|`([^`]+)`/g)].map(([, text, code]) => text ?? code));
  const subjects = [...quoted].slice(0, MOST_QUOTED).map((text) => `«\u00a0${text}\u00a0»`);
  return subjects.length > 0 ? `${filled.replace(/\.$/, "")} (${subjects.join(", ")}).` : filled;
}

/**
 * The message and the hint of a problem, in the page's language.
 * @param {Pick<Problem, "code" | "message" | "values"> & {hint?: string | null}} problem
 * @param {{inSource?: boolean}} [screen] In the source editor, a hint may speak of the document's keys.
 * @returns {{message: string, hint: string}}
 */
export function tell(problem, { inSource } = {}) {
  const own = problem.hint ?? "";
  // The page's own problems have no entry, and come worded.
  if (!(problem.code in WORDINGS)) return { message: problem.message, hint: own };
  const key = (WORDINGS[problem.values?.cause ?? ""] ?? WORDINGS[problem.code])[1];
  const [english, french] = key && !(inSource && key === "source") ? HINTS[key] : ["", ""];
  const suggested = problem.values?.free ?? own.match(/did you mean ["`](.+?)["`]\?/)?.[1];
  if (language() === "fr") {
    const suggestion = suggested && fill("Vouliez-vous dire « {suggested} » ?", { suggested });
    return {
      message: inFrench(problem.code, problem),
      hint: [suggestion, unbreakable(french)].filter(Boolean).join(" "),
    };
  }
  const fitsScreen = !COMMAND_LINE_WORDS.test(own) && (inSource || !SOURCE_WORDS.test(own));
  if (own && fitsScreen && (inSource || !english)) return { message: problem.message, hint: own };
  const suggestion = suggested && `Did you mean “${suggested}”?`;
  return { message: problem.message, hint: [suggestion, english].filter(Boolean).join(" ") };
}
