// What the page knows of the server, kept fresh by asking it often. Unlike a stream of events, asking holds none
// of the browser's six connections, survives a restart, and notices what the command line wrote.
import { get, problemsOf, shownCampaign } from "./api.js";
import { isTyping } from "./drafts.js";
import { language, languageChoice, setServerLanguage } from "./i18n.js";
import { Store } from "./store.js";

const POLL_MILLISECONDS = 1000;

/** @typedef {import("./api-types.js").LibraryItem} Item */
/** @typedef {import("./api-types.js").SessionState & {shown: string}} Session `shown` is the campaign for this page. */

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

/** @type {(version: string, campaign: string) => Promise<void>} */
let updateJournal = async () => {};

/** @param {typeof updateJournal} follow Given the journal's version and name at each update, which waits for it. */
export function followJournal(follow) {
  updateJournal = follow;
}

/** @param {string} campaign What the keys of a campaign's drafts start with. */
export const draftPrefixOf = (campaign) => `campaign/${campaign}/`;

/** Whether the user has asked for the open campaign, whatever they were typing in this one. */
let isSwitching = false;

/** The page follows the campaign that is open, but not from under the hands of someone who is typing. */
async function askSession() {
  const open = await get("session", { campaign: "" });
  const shown = shownCampaign.value;
  if (shown !== open.campaign && !isSwitching && isTyping(draftPrefixOf(shown))) {
    const staying = await get("session").catch((error) =>
      error.status === 404 ? null : Promise.reject(error),
    );
    if (staying) return { ...staying, shown };
  }
  return { ...open, shown: open.campaign };
}

/** Goes to the campaign that is open. The drafts of the one that is left wait there. */
export async function showOpenCampaign() {
  isSwitching = true;
  await refresh();
  isSwitching = false;
}

/**
 * @param {string} version
 * @param {string} campaign
 */
async function updateCatalog(version, campaign) {
  if (version === catalog.value.version) return;
  const { items, rolled_otherwise, problems } = await get("library", { campaign });
  const unsure = new Set(rolled_otherwise);
  const tables = items.filter(({ kind, name }) => kind === "table" && !unsure.has(name));
  catalog.set({ version, items, dice: new Map(tables.map(({ name, dice }) => [name, dice])), problems });
}

async function update() {
  try {
    const latest = await askSession();
    const campaign = latest.shown;
    setServerLanguage(latest.language);
    if (JSON.stringify(latest) !== JSON.stringify(session.value)) session.set(latest);
    const parts = [
      updateCatalog(`${latest.catalog_version} ${language()}`, campaign),
      updateJournal(latest.journal_version, campaign),
    ];
    // If one fails, the other must still end before the next update starts.
    await Promise.allSettled(parts);
    await Promise.all(parts);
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
