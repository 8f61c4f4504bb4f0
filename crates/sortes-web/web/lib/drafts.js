// What was typed and is not saved yet. It outlives its view, a failed request, a reload and a killed tab.
import { Store, useStore, withStorage } from "./store.js";
import { useLayoutEffect } from "./ui.js";

const PREFIX = "sortes.draft.";

/** @type {Map<string, Store<any>>} */
const drafts = new Map();

/** The keys of the drafts whose views are drawn. @type {string[]} */
const shown = [];

/**
 * The draft under a key: any JSON value, or `undefined` while there is none.
 * @param {string} key
 */
export function draftOf(key) {
  const known = drafts.get(key);
  if (known) return known;
  const draft = new Store(withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "")));
  draft.subscribe(() =>
    withStorage((storage) => {
      // Removed first, so that a draft too large to store does not leave an older one behind.
      storage.removeItem(PREFIX + key);
      if (draft.value !== undefined) storage.setItem(PREFIX + key, JSON.stringify(draft.value));
    }),
  );
  drafts.set(key, draft);
  return draft;
}

/**
 * As `useState`, for something typed. Call the third function once it is saved, or the user has given it up: it
 * forgets the value of this drawing of the view, and keeps whatever was typed since.
 * @template T
 * @param {string} key Names the field, and what it belongs to: `edit/table/road`.
 * @param {T} saved The value while there is no draft.
 * @returns {[T, (value: T) => void, () => void]}
 */
export function useDraft(key, saved) {
  const draft = draftOf(key);
  const value = useStore(draft);
  useLayoutEffect(() => {
    shown.push(key);
    return () => void shown.splice(shown.indexOf(key), 1);
  }, [key]);
  const forget = () => {
    if (draft.value === value) draft.set(undefined);
  };
  return [value ?? saved, (typed) => draft.set(typed === saved ? undefined : typed), forget];
}

/**
 * The keys of the drafts that start so, those of earlier visits included.
 * @param {string} prefix
 */
export function draftsUnder(prefix) {
  const stored = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX)));
  const keys = new Set([...drafts.keys(), ...(stored ?? []).map((key) => key.slice(PREFIX.length))]);
  return [...keys].filter((key) => key.startsWith(prefix) && draftOf(key).value !== undefined);
}

/**
 * Whether a view that is drawn holds a draft whose key starts so.
 * @param {string} prefix
 */
export const isTyping = (prefix) =>
  shown.some((key) => key.startsWith(prefix) && draftOf(key).value !== undefined);
