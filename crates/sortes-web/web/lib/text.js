/**
 * The text without case, accents or ligatures, for searching.
 * @param {string} text
 */
export const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("’", "'");

/**
 * A test of whether a folded text holds every word of the query.
 * @param {string} query
 */
export function matcher(query) {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (/** @type {string} */ folded) => words.every((word) => folded.includes(word));
}

/**
 * A key as people read it: `hit_points` is "Hit points".
 * @param {string} key
 */
export const humanize = (key) => key.replace(/[_-]+/g, " ").replace(/^./u, (first) => first.toUpperCase());

/**
 * The value of a fraction such as "1/36", whose terms may be too long for a `Number`.
 * @param {string} fraction
 */
export function fractionValue(fraction) {
  const [numerator, denominator = "1"] = fraction.split("/");
  const leading = (/** @type {string} */ digits) => Number(digits.slice(0, 18));
  const dropped = (/** @type {string} */ digits) => Math.max(0, digits.length - 18);
  const value =
    (leading(numerator) / leading(denominator)) * 10 ** (dropped(numerator) - dropped(denominator));
  return value === 0 && numerator !== "0" ? Number.MIN_VALUE : value;
}
