// Keeps the files of one release, so that the app starts with no network and never mixes two releases.
// A newer release waits until the user accepts it, or until every tab is closed.
import { ENGINE, unpacked } from "./packed.js";

/** The build puts the release's version here, and the hash of each of its files. */
const { version, files } = /** @type {{version: string, files: Record<string, string>}} */ (
  /** @type {any} */ (globalThis).RELEASE
);

// TypeScript knows a service worker's scope only in a project that has no DOM.
const scope = /** @type {any} */ (self);
const PAGE = "index.html";
/** One host may have the app in several folders. */
const PREFIX = `sortes ${scope.registration.scope} `;
const CACHE = PREFIX + version;

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {[string, string]} */ [name, hash]) => {
    // A host that is being updated may still give an old file, which the hash refuses. Some hosts rewrite pages.
    const response = await fetch(name, { cache: "no-cache", integrity: name === PAGE ? "" : hash });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    if (name === ENGINE) return cache.put(name, await unpacked(response));
    // A copy forgets any redirect, with which a browser would refuse it as a page.
    await cache.put(name, response.redirected ? new Response(await response.blob()) : response);
  };
  await Promise.all(Object.entries(files).map(keep));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onmessage = (/** @type {MessageEvent} */ { data }) => data === "activate" && scope.skipWaiting();
scope.onfetch = (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.replace(scope.registration.scope, "") || PAGE;
  if (event.request.method !== "GET" || !Object.hasOwn(files, name)) return;
  event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
};
