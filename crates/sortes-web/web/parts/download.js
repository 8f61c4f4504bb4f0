// Hands a file to the user.
import { fetchFile } from "../lib/api.js";
import { toastError } from "./toast.js";

/** @param {File} file */
export function saveFile(file) {
  // With its own media type, a browser may add an extension to the name.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The browser reads it after this task, and a phone may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves the file that a route gives, or tells why it cannot. A link would not do: with no server, a route has no
 * address.
 * @param {string} path After `/api/`.
 * @param {import("../lib/api.js").Query} [query]
 */
export const download = (path, query) => fetchFile("GET", path, { query }).then(saveFile, toastError);
