// What the user has set for each target, and the roll itself, which the library and the stage share.
import { change, journal } from "../journal/store.js";
import { problemsOf } from "../lib/api.js";
import { go } from "../lib/router.js";
import { Store } from "../lib/store.js";
import { t } from "./words.js";

/**
 * @typedef {object} Setup
 * @property {Record<string, string>} state The values changed since the last roll; the journal holds the others.
 * @property {Record<string, unknown>} locks
 * @property {Record<string, string>} parameters
 * @property {string} seed
 * @property {string} count
 * @property {string} modifier
 * @property {string} dice
 * @property {string} rolled
 * @property {boolean} unique
 * @property {boolean} [twice]
 * @property {import("../lib/api.js").Problem[]} problems Of the last roll.
 */

/** @type {Setup} */
const UNSET = {
  state: {},
  locks: {},
  parameters: {},
  seed: "",
  count: "",
  modifier: "",
  dice: "",
  rolled: "",
  unique: false,
  problems: [],
};

export const setups = new Store(/** @type {Map<string, Setup>} */ (new Map()));

/** @param {string} name */
const keyOf = (name) => `${journal.value?.campaign}/${name}`;

/** @param {string} name */
export const setupOf = (name) => setups.value.get(keyOf(name)) ?? UNSET;

/**
 * @param {string} name
 * @param {Partial<Setup>} changes
 */
export const setUp = (name, changes) =>
  setups.set(new Map(setups.value).set(keyOf(name), { ...setupOf(name), ...changes }));

/** @param {string} text */
export const optionalNumber = (text) => (text.trim() === "" ? undefined : Number(text));

/**
 * The part of a roll's request that bears on its odds.
 * @param {string} name
 */
export function targetOf(name) {
  const { state, locks, parameters, modifier, dice } = setupOf(name);
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  return {
    name,
    state,
    pins: { ...Object.fromEntries(given), ...locks },
    modifier: optionalNumber(modifier),
    dice: dice.trim() || undefined,
  };
}

/**
 * The library's hints for these name commands and flags, where the app has a button or a box.
 * @param {import("../lib/api.js").Problem} problem
 */
function withAppHint(problem) {
  const hint = { "empty-deck": t("shuffleHint"), "unknown-variable": t("parameterHint") }[problem.code];
  return hint ? { ...problem, hint } : problem;
}

/**
 * Rolls a target into the journal and shows it.
 * @param {string} name
 */
export async function roll(name) {
  const { seed, count, rolled, unique, twice } = setupOf(name);
  const body = {
    ...targetOf(name),
    seed: seed || undefined,
    count: optionalNumber(count),
    rolled: optionalNumber(rolled),
    unique,
    twice,
  };
  try {
    const played = await change("roll", body);
    // Real dice are rolled anew each time, and the journal now carries the state.
    setUp(name, { state: {}, rolled: "", problems: [] });
    go("play", played.name);
  } catch (error) {
    setUp(name, { problems: problemsOf(error).map(withAppHint) });
    go("play", name);
  }
}
