import { useLayoutEffect, useState } from "./ui.js";

/**
 * A value that several views share.
 * @template T
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #value;

  /** @param {T} value */
  constructor(value) {
    this.#value = value;
  }

  get value() {
    return this.#value;
  }

  /** @param {T} value */
  set(value) {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /**
   * Calls `listener` after each change, until the returned function is called.
   * @param {() => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * The store's value; the view is drawn again when it changes.
 * @template T
 * @param {Store<T>} store
 */
export function useStore(store) {
  const [, redraw] = useState(0);
  useLayoutEffect(() => store.subscribe(() => redraw((count) => count + 1)), [store]);
  return store.value;
}

/**
 * A choice that this browser remembers, where it lets pages store anything.
 * @template {string} T
 * @param {string} name
 * @param {readonly T[] | null} choices Null when any text will do.
 * @param {T} otherwise
 * @returns {Store<T>}
 */
export function remembered(name, choices, otherwise) {
  const key = `sortes.${name}`;
  const saved = withStorage((storage) => storage.getItem(key));
  const known = choices ? choices.find((choice) => choice === saved) : /** @type {T | undefined} */ (saved);
  const store = new Store(known ?? otherwise);
  store.subscribe(() => withStorage((storage) => storage.setItem(key, store.value)));
  return store;
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // A browser that blocks storage forgets the choice with the page.
    return undefined;
  }
}
