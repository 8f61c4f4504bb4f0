// How pages and workers talk. Tabs of two releases can meet, so these messages are only ever added to.
//
// The browser lets one worker at a time open the stored files: the holder, which has the lock `STORAGE`. Its own
// page posts to it directly. The other tabs learn of it in the lobby, and post on its channel.

/** The name of the lock, and of the folder in the browser's private file system. */
export const STORAGE = "sortes";

/** The channel on which a page asks who the holder is, and a holder says so. */
export const LOBBY = "sortes lobby";

/**
 * The channel on which a page or a worker listens. A worker holds a lock of that name for as long as it lives.
 * @param {string} id
 */
export const addressOf = (id) => `sortes ${id}`;

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @typedef {{kind: "route", method: string, url: string, body?: string | Blob}} RouteTask */
/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} RouteAnswer */

/** @typedef {{tables: string, journal: string}} Versions */

/**
 * @typedef {object} Snapshot A copy of all that odds depend on. What the asker already has is left out.
 * @property {Versions} versions
 * @property {Map<string, Uint8Array>} [tables]
 * @property {string} campaign
 * @property {Uint8Array} [journal]
 */

/**
 * @typedef {RouteTask
 *   | {kind: "snapshot", campaign?: string | null, known?: Versions}
 *   | {kind: "commit", files: Map<string, Uint8Array | null>}} Task
 */

/** @typedef {{id: number, from: string, task: Task}} Job */

/** @typedef {{id: number, isStarted?: true, value?: any, failure?: string}} Progress A job is started, then ends. */

/** @typedef {{holder: string, isStored: boolean}} Announcement */

/**
 * @typedef {{kind: "hold", id: string, page: string}
 *   | {kind: "retire"}
 *   | {kind: "count", snapshot: Snapshot, task: RouteTask}} Order What a page tells a worker of its own.
 */
