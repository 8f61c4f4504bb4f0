// What the server says of a draft while it is typed.
import { journal } from "../journal/store.js";
import { post, problemsOf } from "../lib/api.js";
import { catalog } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { useEffect, useRef, useState } from "../lib/ui.js";
import { reached } from "./destinations.js";
import { filledEntries, tableOf } from "./draft.js";

/** @import {Problem} from "../lib/api.js" */
/** @import {Draft} from "./draft.js" */

export const RANGES_AGAINST_WEIGHTS = "conflicting-odds";
const CHANCES_PAUSE_MILLISECONDS = 80;
/** A check reads the whole library, so it waits for a real pause. */
export const CHECK_PAUSE_MILLISECONDS = 450;

/**
 * @typedef {object} Review
 * @property {Map<number, string>} chances By the entry's key.
 * @property {string | null} dice What is rolled.
 * @property {boolean} usesWeights
 * @property {Map<number | null, Problem[]>} findings By the entry's key; null for the table's own.
 */

/**
 * Asks again after each pause in the inputs, but never while an answer is awaited: a slow server gets no queue.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {unknown[]} inputs
 * @param {number} pause
 */
export function useLatest(ask, inputs, pause) {
  const [answer, setAnswer] = useState(/** @type {T | undefined} */ (undefined));
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      turn.current = turn.current.then(async () => {
        // The page's banner tells when the server does not answer.
        const latest = isWanted ? await ask().catch(() => undefined) : undefined;
        if (isWanted) setAnswer(latest);
      });
    }, pause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}

/** @param {Draft} draft */
export async function chancesOf(draft) {
  const { chances, dice, uses_weights } = await post("edit/chances", { table: tableOf(draft) });
  /** @type {Map<number, string>} */
  const byKey = new Map(filledEntries(draft).map(({ key }, index) => [key, chances[index]]));
  return { chances: byKey, dice, usesWeights: uses_weights };
}

/**
 * @param {Draft} draft
 * @param {{name?: string, version?: string}} saved
 */
async function check(draft, saved) {
  const entries = filledEntries(draft);
  /** @type {Review["findings"]} */
  const byKey = new Map();
  if (entries.length === 0) return { findings: byKey, links: {} };
  const { findings, links } = await post("edit/review", { ...saved, table: tableOf(draft) }).catch(
    (error) => {
      const problems = problemsOf(error).filter(({ code }) => !["conflict", "unreachable"].includes(code));
      return { findings: problems.map((problem) => ({ ...problem, entry: null })), links: {} };
    },
  );
  for (const finding of findings) {
    // The choice between ranges and weights is offered above the entries.
    const entry = finding.code === RANGES_AGAINST_WEIGHTS ? null : finding.entry;
    const key = entries[entry ?? -1]?.key ?? null;
    byKey.get(key)?.push(finding) ?? byKey.set(key, [finding]);
  }
  return { findings: byKey, links };
}

/**
 * @param {Draft} draft
 * @param {{name?: string, version?: string}} [saved] The table that it is an edit of.
 * @returns {Review}
 */
export function useReview(draft, saved = {}) {
  const { version } = useStore(catalog);
  const odds = useLatest(() => chancesOf(draft), [draft], CHANCES_PAUSE_MILLISECONDS);
  // A journal's list can take a link from a table.
  const lists = useStore(journal)
    ?.lists.map(({ name }) => name)
    .join("\n");
  const checked = useLatest(
    () => check(draft, saved),
    [draft, saved.version, version, lists],
    CHECK_PAUSE_MILLISECONDS,
  );
  useEffect(() => {
    reached.set(new Map(Object.entries(checked?.links ?? {})));
    return () => reached.set(new Map());
  }, [checked]);
  return {
    chances: new Map(),
    dice: null,
    usesWeights: false,
    ...odds,
    findings: checked?.findings ?? new Map(),
  };
}
