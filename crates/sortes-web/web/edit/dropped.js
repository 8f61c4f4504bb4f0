// The files and folders that a user drops or chooses.

/** @typedef {{path: string, file: File}} Upload `path` starts with the name of the folder, if one was given. */

/** A Foundry module is mostly pictures and sounds, and a vault of notes has hidden folders. No table is in those. */
const PASSED_OVER =
  /(^|\/)(\.|node_modules\/)|\.(png|jpe?g|gif|webp|avif|svg|mp[34]|m4[av]|ogg|wav|flac|webm|pdf|[ot]tf|woff2?)$/i;

/** @param {Upload} upload */
const isWanted = ({ path }) => !path.includes("/") || !PASSED_OVER.test(path.slice(path.indexOf("/")));

/**
 * The files of an input, which is emptied so that the same file can be chosen again.
 * @param {HTMLInputElement} input
 */
export function chosenIn(input) {
  const uploads = [...(input.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
  input.value = "";
  return uploads.filter(isWanted);
}

/** @param {(uploads: Upload[]) => void} receive */
export function chooseFolder(receive) {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  input.addEventListener("change", () => receive(chosenIn(input)));
  input.click();
}

/**
 * To be called during the event of the drop: the browser empties the transfer after it.
 * @param {DataTransfer} transfer
 */
export async function droppedIn(transfer) {
  const uploadsOf = (/** @type {DataTransferItem} */ item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return filesUnder(entry);
    return Promise.resolve(file ? [{ path: file.name, file }] : []);
  };
  return (await Promise.all([...transfer.items].map(uploadsOf))).flat().filter(isWanted);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const uploads = [];
  for (;;) {
    // A browser gives a folder's entries in batches, and an empty one after the last.
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return uploads;
    const wanted = batch.filter(
      ({ name, isDirectory }) => !PASSED_OVER.test(isDirectory ? `${name}/` : name),
    );
    uploads.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

/**
 * The name of the file or the folder that was given.
 * @param {Upload} upload
 */
export const topOf = ({ path }) => path.split("/")[0];

/**
 * The body and the query with which the import routes take these files.
 * @param {Upload[]} uploads
 */
export function requestOf(uploads) {
  if (uploads.length === 1 && !uploads[0].path.includes("/"))
    return { body: uploads[0].file, query: { file_name: uploads[0].path } };
  const contents = JSON.stringify(uploads.map(({ path, file }) => ({ path, size: file.size })));
  return { body: new Blob([contents, "\n", ...uploads.map(({ file }) => file)]), query: { bundle: true } };
}
