// What the page knows of the server, kept fresh by asking it often. Unlike a stream of events, asking holds none
// of the browser's six connections, survives a restart, and notices what the command line wrote.
import { get, problemsOf } from "./api.js";
import { language, languageChoice, setServerLanguage } from "./i18n.js";
import { Store } from "./store.js";

const POLL_MILLISECONDS = 1000;

/** @typedef {import("./api-types.js").LibraryItem} Item */
/** @typedef {import("./api-types.js").SessionState} Session */

/**
 * @typedef {object} Catalog
 * @property {string} version Changes with the files and the language: an input for `useLoaded`.
 * @property {Item[]} items
 * @property {Map<string, string | null>} dice The dice of each table that links always roll with its own.
 * @property {import("./api.js").Problem[]} problems
 */

export const session = new Store(/** @type {Session | null} */ (null));
export const catalog = new Store(
  /** @type {Catalog} */ ({ version: "", items: [], dice: new Map(), problems: [] }),
);
/** Why the server last failed to answer; empty while all is well. */
export const connectionProblems = new Store(/** @type {import("./api.js").Problem[]} */ ([]));

/** @type {(version: string) => Promise<void>} */
let updateJournal = async () => {};

/** @param {typeof updateJournal} follow Given the journal's version at each update, which waits for it. */
export function followJournal(follow) {
  updateJournal = follow;
}

async function update() {
  try {
    const latest = await get("session");
    setServerLanguage(latest.language);
    if (JSON.stringify(latest) !== JSON.stringify(session.value)) session.set(latest);
    const version = `${latest.catalog_version} ${language()}`;
    if (version !== catalog.value.version) {
      const { items, rolled_otherwise, problems } = await get("library");
      const unsure = new Set(rolled_otherwise);
      const tables = items.filter(({ kind, name }) => kind === "table" && !unsure.has(name));
      catalog.set({ version, items, dice: new Map(tables.map(({ name, dice }) => [name, dice])), problems });
    }
    await updateJournal(latest.journal_version);
    if (connectionProblems.value.length > 0) connectionProblems.set([]);
  } catch (error) {
    if (connectionProblems.value.length === 0) connectionProblems.set(problemsOf(error));
  }
}

let updates = Promise.resolve();

/** Brings the stores up to date; to be awaited after a change. Updates run in turn, so an old one never wins. */
export function refresh() {
  updates = updates.then(update);
  return updates;
}

/** Keeps the stores up to date for as long as the page can be seen. */
export async function followServer() {
  languageChoice.subscribe(refresh);
  document.addEventListener("visibilitychange", refresh);
  await refresh();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    if (!document.hidden) await refresh();
  }
}

/** @param {{name: string, title?: string | null}} item */
export const titleOf = (item) => item.title || item.name;
