// What the user has set for each target, and the roll itself, which the library and the stage share.
import { change, isRoll, journal } from "../journal/store.js";
import { get, problemsOf } from "../lib/api.js";
import { draftOf } from "../lib/drafts.js";
import { go } from "../lib/router.js";
import { catalog } from "../lib/session.js";
import { Store, useStore } from "../lib/store.js";
import { isRecord } from "../results/shapes.js";

/**
 * @typedef {object} Setup It outlives a reload.
 * @property {Record<string, string>} state The values changed since the last roll; the journal holds the others.
 * @property {string[]} locks Fields. A lock holds no value of its own: it keeps that of the result which is shown.
 * @property {Record<string, string>} parameters
 * @property {string} seed
 * @property {string} count
 * @property {string} modifier
 * @property {string} dice
 * @property {string} rolled
 * @property {boolean} unique
 * @property {boolean} noRepeats
 * @property {boolean} [twice]
 */

/** @type {Setup} */
const UNSET = {
  state: {},
  locks: [],
  parameters: {},
  seed: "",
  count: "",
  modifier: "",
  dice: "",
  rolled: "",
  unique: false,
  noRepeats: false,
};

/** The target whose last roll was refused, and why. */
export const refusal = new Store(
  /** @type {{name: string, problems: import("../lib/api.js").Problem[]} | null} */ (null),
);

/** @param {string} name */
const storeOf = (name) => draftOf(`setup/${journal.value?.campaign}/${name}`);

/**
 * @param {string} name
 * @returns {Setup}
 */
export const setupOf = (name) => ({ ...UNSET, ...storeOf(name).value });

/**
 * The same, for a view that is drawn again when it changes.
 * @param {string} name
 */
export function useSetup(name) {
  useStore(storeOf(name));
  return setupOf(name);
}

/**
 * @param {string} name
 * @param {Partial<Setup>} changes
 */
export function setUp(name, changes) {
  const setup = { ...setupOf(name), ...changes };
  storeOf(name).set(JSON.stringify(setup) === JSON.stringify(UNSET) ? undefined : setup);
}

/** @param {string} text */
export const optionalNumber = (text) => (text.trim() === "" ? undefined : Number(text));

/**
 * The total of real dice. Percentile dice show 100 as `00`.
 * @param {string} text
 * @param {string | null} [dice] Where they are known.
 */
export const realTotal = (text, dice) =>
  text.trim() === "00" && (!dice || /^1?d(100|%)$/i.test(dice)) ? 100 : optionalNumber(text);

/**
 * The entry of the log that the stage shows for a target.
 * @param {string} name
 */
export const lastRollOf = (name) =>
  journal.value?.log.findLast((logged) => isRoll(logged) && logged.name === name)?.id;

/**
 * The values that a target's locks keep.
 * @param {string} name
 * @param {unknown} shown The result that is shown.
 */
export function lockedValues(name, shown) {
  const fields = isRecord(shown) ? Object.entries(shown) : [];
  return Object.fromEntries(fields.filter(([field]) => setupOf(name).locks.includes(field)));
}

/**
 * The part of a roll's request that bears on its odds.
 * @param {string} name
 * @param {unknown} shown The result that is shown.
 */
export function targetOf(name, shown) {
  const { state, parameters, modifier, dice } = setupOf(name);
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  return {
    name,
    state,
    pins: { ...Object.fromEntries(given), ...lockedValues(name, shown) },
    modifier: optionalNumber(modifier),
    dice: dice.trim() || undefined,
  };
}

/** @param {string} name */
async function send(name) {
  const { seed, count, rolled, unique, noRepeats, twice, locks, dice, state } = setupOf(name);
  const id = lastRollOf(name);
  const shown = id && locks.length > 0 ? (await get("journal/entry", { id })).results[0] : undefined;
  const ownDice = catalog.value.items.find((item) => item.name === name)?.dice;
  const played = await change("roll", {
    ...targetOf(name, shown),
    seed: seed || undefined,
    count: optionalNumber(count),
    rolled: realTotal(rolled, dice.trim() || ownDice),
    unique,
    no_repeats: noRepeats,
    twice,
  });
  // Real dice are rolled anew each time, and the journal now carries the state. What was typed since then stays.
  const now = setupOf(name);
  const unsent = Object.entries(now.state).filter(([key, value]) => state[key] !== value);
  setUp(name, { state: Object.fromEntries(unsent), rolled: now.rolled === rolled ? "" : now.rolled });
  return played;
}

/** The targets whose roll is on its way. @type {Set<string>} */
const rolling = new Set();

/**
 * Rolls a target into the journal and shows it.
 * @param {string} name
 */
export async function roll(name) {
  if (rolling.has(name)) return;
  rolling.add(name);
  try {
    const played = await send(name);
    refusal.set(null);
    go("play", played.name);
  } catch (error) {
    refusal.set({ name, problems: problemsOf(error) });
    go("play", name);
  } finally {
    rolling.delete(name);
  }
}
