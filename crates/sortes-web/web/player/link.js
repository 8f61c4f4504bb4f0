// All that decides a result, and the link that holds it: `#seed=7&target=shop&set.tone=grim&pin.kind=Smithy`.

/** @import {Offered} from "./engine.js" */

/**
 * @typedef {object} Roll
 * @property {Offered} target
 * @property {string} seed
 * @property {Record<string, string>} state
 * @property {Record<string, string>} pins
 */

/** Letters and digits that are easy to copy out. */
const SEED_DIGITS = "23456789abcdefghijkmnpqrstuvwxyz";

export const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => SEED_DIGITS[byte % 32]).join("");

/**
 * What the page's address asks for, with a fresh seed if it names none.
 * @param {Offered[]} targets
 * @returns {Roll}
 */
export function rollInAddress(targets) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const under = (/** @type {string} */ prefix) =>
    Object.fromEntries(
      [...asked].flatMap(([key, value]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
      ),
    );
  const name = asked.get("target") ?? "";
  const target =
    targets.find((offered) => keyOf(offered, targets) === name) ??
    targets.find((offered) => offered.name.endsWith(`.${name}`)) ??
    targets[0];
  return { target, seed: asked.get("seed") ?? freshSeed(), state: under("set."), pins: under("pin.") };
}

/**
 * A target's name, with a number if an earlier one has it too, as two files of one name do.
 * @param {Offered} target
 * @param {Offered[]} targets
 */
function keyOf(target, targets) {
  const rank = targets.filter(({ name }) => name === target.name).indexOf(target);
  return rank === 0 ? target.name : `${target.name}~${rank + 1}`;
}

/**
 * @param {Roll} roll
 * @param {Offered[]} targets
 */
export function linkTo({ target, seed, state, pins }, targets) {
  const asked = new URLSearchParams({ seed });
  if (target !== targets[0]) asked.set("target", keyOf(target, targets));
  for (const [name, value] of Object.entries(state)) asked.set(`set.${name}`, value);
  for (const [name, value] of Object.entries(pins)) asked.set(`pin.${name}`, value);
  return `${location.href.split("#")[0]}#${asked}`;
}

/**
 * The state and pins of a question for the engine, which takes a sequence or a map as JSON.
 * @param {Record<string, unknown>} values
 * @returns {Record<string, string>}
 */
export const asTexts = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );

/**
 * @param {Roll} roll
 * @param {object} [rest] What a question on odds adds.
 */
export const questionOf = ({ target, seed, state, pins }, rest) =>
  JSON.stringify({
    ...rest,
    place: target.place,
    players: target.keeps_secrets,
    seed,
    state: Object.entries(state),
    pins: Object.entries(pins),
  });
