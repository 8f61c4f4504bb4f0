// How safe the user's files are in this browser.
import { Store } from "../lib/store.js";

/** With "evictable", the browser may delete the files when it wants room. With "nothing", they go with the tab. */
export const keeping = new Store(
  /** @type {"unknown" | "persistent" | "evictable" | "nothing"} */ ("unknown"),
);

/** Whether a change was refused for want of room. */
export const isFull = new Store(false);

/** Whether another tab has the files and does not answer. */
export const isBlocked = new Store(false);

/** Asks for persistent storage. Firefox asks the user; the others decide by how much the site is used. */
export async function askToKeep() {
  const record = (/** @type {boolean} */ isGranted) => {
    if (keeping.value !== "nothing") keeping.set(isGranted ? "persistent" : "evictable");
  };
  try {
    // The user may never answer, so what holds meanwhile is told first.
    record(await navigator.storage.persisted());
    record(await navigator.storage.persist());
  } catch {
    record(false);
  }
}

addEventListener("appinstalled", askToKeep);
