import { remembered } from "./store.js";

/** Each language by its own name. */
export const LANGUAGES = /** @type {const} */ ({ en: "English", fr: "Français" });

/** @typedef {keyof typeof LANGUAGES} Language */

/** The user's choice; with "auto", the language that the server was started in, else the browser's. */
export const languageChoice = remembered("language", ["auto", "en", "fr"], "auto");

let serverLanguage = "en";

/** @param {string} code */
export function setServerLanguage(code) {
  serverLanguage = code;
}

/** @type {Language | undefined} */
let fixed;

/** @param {Language} code That of a published page, whatever its reader's is. */
export function fixLanguage(code) {
  fixed = code;
}

/** @returns {Language} */
export function language() {
  if (fixed) return fixed;
  if (languageChoice.value !== "auto") return languageChoice.value;
  return serverLanguage === "fr" || navigator.language.startsWith("fr") ? "fr" : "en";
}

/** @type {Map<string, any>} */
const formats = new Map();

/**
 * One of the browser's formats. Making one takes far longer than using it, so each is kept.
 * @template Format, Options
 * @param {new (locale: string, options?: Options) => Format} Kind
 * @param {Options} options
 * @param {string} locale
 * @returns {Format}
 */
function formatOf(Kind, options, locale = language()) {
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key);
}

/**
 * French sets a space inside guillemets and before tall punctuation, where a line must not break.
 * @param {string} text
 */
export const unbreakable = (text) => text.replace(/ (?=[:;?!»])|(?<=«) /g, "\u00a0");

/**
 * French has the singular for 0 and 1.5 too.
 * @param {number} count
 */
const isSingular = (count) => (language() === "fr" ? Math.abs(count) < 2 : Math.abs(count) === 1);

/**
 * Makes the function that gives a word in the current language. `{name}` in a word is filled from the values,
 * and a word `one|many` is chosen by the value `count`. The types hold French to the keys of English.
 * @template {Record<string, string>} Words
 * @param {Words} en
 * @param {NoInfer<Record<keyof Words, string>>} fr
 */
export function translator(en, fr) {
  /**
   * @param {keyof Words} key
   * @param {Record<string, string | number>} [values]
   */
  return (key, values = {}) => {
    const [one, many = one] = (language() === "fr" ? unbreakable(fr[key]) : en[key]).split("|");
    const isOne = typeof values.count !== "number" || isSingular(values.count);
    return (isOne ? one : many).replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? formatNumber(value) : value;
    });
  };
}

/** @param {number} value */
export function formatNumber(value) {
  // The first use of a format takes a phone a tenth of a second, and these read the same in both languages.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return formatOf(Intl.NumberFormat, { maximumFractionDigits: 2 }).format(value);
}

/**
 * A chance from 0 to 1 as a percentage that never rounds the possible to 0 or the uncertain to 100.
 * @param {number} chance
 */
export function formatPercent(chance) {
  const format = (/** @type {number} */ value) =>
    formatOf(Intl.NumberFormat, { style: "percent", maximumFractionDigits: value < 0.01 ? 2 : 1 }).format(
      value,
    );
  if (chance > 0 && chance < 0.0001) return `< ${format(0.0001)}`;
  if (chance < 1 - 1e-12 && chance > 0.999) return `> ${format(0.999)}`;
  return format(chance);
}

/**
 * The time of day, with the date unless it is today.
 * @param {string} time In RFC 3339.
 */
export function formatTime(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const region = navigator.language.startsWith(language()) ? navigator.language.split("@")[0] : language();
  /** @type {Intl.DateTimeFormatOptions} */
  const options = { timeStyle: "short", dateStyle: isToday ? undefined : "medium" };
  return Number.isNaN(date.getTime()) ? time : formatOf(Intl.DateTimeFormat, options, region).format(date);
}
