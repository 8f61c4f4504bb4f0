// The open journal as the page knows it, and the way to change it.
import { get, post } from "../lib/api.js";
import { followJournal, refresh } from "../lib/session.js";
import { Store } from "../lib/store.js";
import { toastError } from "../parts/toast.js";

export const LOG_PAGE = 50;

/**
 * @typedef {object} LogEntry In a listing, a long text is cut and only a scene has its results.
 * @property {number} id
 * @property {string} time
 * @property {string} kind
 * @property {number | null} scene
 * @property {string | null} seed
 * @property {string} name
 * @property {string | null} title
 * @property {string | null} question
 * @property {any[]} results
 * @property {string} text
 * @property {Record<string, string>} state
 * @property {Record<string, string | null>[]} attributions
 * @property {Record<string, any> | null} inputs
 * @property {{name: string, note: string} | null} kept
 */

/**
 * @typedef {object} Scene
 * @property {number} number
 * @property {number} id
 * @property {string} title
 * @property {number} chaos
 * @property {number | null} roll
 * @property {"expected" | "altered" | "interrupted" | null} test
 * @property {string | null} summary
 * @property {boolean} open
 */

/** @typedef {{name: string, custom: boolean, entries: string[]}} AdventureList */

/**
 * @typedef {object} Journal
 * @property {string} version
 * @property {string} campaign
 * @property {number} chaos
 * @property {boolean} paper_sections
 * @property {boolean} auto_link
 * @property {boolean} auto_dice
 * @property {AdventureList[]} lists
 * @property {Record<string, Record<string, string>>} state
 * @property {{name: string, drawn: number}[]} decks
 * @property {Scene[]} scenes
 * @property {{id: number, name: string, note: string, text: string}[]} kept
 * @property {{action: string, subject: string, description: string} | null} undo
 * @property {LogEntry[]} log The latest entries, oldest first.
 */

/** How many changes are on their way, such as a heavy roll. */
export const pendingChanges = new Store(0);

export const journal = new Store(/** @type {Journal | null} */ (null));

followJournal(async (version) => {
  if (version === journal.value?.version) return;
  const [overview, log] = await Promise.all([get("journal"), get("journal/log", { last: LOG_PAGE })]);
  journal.set({ ...overview, log, version });
});

/**
 * Calls a route that changes the journal, and gives its answer once the page shows the change.
 * @param {keyof import("../lib/api-types.js").PostAnswers} path
 * @param {unknown} [body]
 */
export async function change(path, body) {
  pendingChanges.set(pendingChanges.value + 1);
  try {
    return await post(path, body);
  } finally {
    await refresh();
    pendingChanges.set(pendingChanges.value - 1);
  }
}

/**
 * As `change`, but a refusal is shown in a toast and gives `undefined`.
 * @param {keyof import("../lib/api-types.js").PostAnswers} path
 * @param {unknown} [body]
 */
export const attempt = (path, body) => change(path, body).catch(toastError);

/**
 * Whether an entry's name is a target that can be rolled again.
 * @param {LogEntry} entry
 */
export const isRoll = ({ kind }) => kind === "roll" || kind === "event";
