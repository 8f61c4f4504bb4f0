// The start of the app with no server.
import { findHolder } from "./holder.js";

/** The page starts it before this script has arrived: see `scripts/site.js`. */
const firstWorker = /** @type {Promise<Worker | undefined> | undefined} */ (
  /** @type {any} */ (globalThis).firstWorker
);

// A worker starts only while its page is idle. Once it runs, it loads the engine while the page is being drawn.
Promise.resolve(firstWorker).then((worker) => {
  findHolder(worker);
  return import("./app.js");
});
