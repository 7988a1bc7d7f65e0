// The files that a director drops or chooses, folders and all.

/**
 * @typedef {{path: string, file: File | null}} Picked with no file, if it cannot be opened
 * @typedef {{name: string, bytes: ArrayBuffer}} Content
 * @typedef {{logs: Content[], event?: Content, unread: string[]}} Found
 */

const LOG = /\.(jsonl?|ndjson|txt|text|log|[ct]sv|tab|xls[xm]?|ods|numbers|docx|rtf|zip)$|^[^.]*$/i;
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX|Icon\r)/;
const EVENT = /\.toml$/i;
const USUAL_EVENT = /(^|\/)event\.toml$/i;

const isReadInFolder = (/** @type {string} */ path) =>
  LOG.test(path.replace(/.*\//, "")) || EVENT.test(path);

/** The name under which a folder's reader does not pass a log by. */
export const nameForFolder = (/** @type {string} */ name) =>
  isReadInFolder(name) ? name : `${name}.txt`;

/** @type {(files: File[]) => Picked[]} */
export const chosen = (files) =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * A drop's items are gone after the first `await`.
 * @param {DataTransfer} transfer
 * @returns {Promise<Picked[]>}
 */
export async function dropped({ items }) {
  const found = Array.from(items).map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? walk(entry) : chosen(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function walk(entry) {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isDirectory) {
      const children = await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry));
      return (await Promise.all(children.map(walk))).flat();
    }
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, file: await new Promise((resolve, reject) => leaf.file(resolve, reject)) }];
  } catch {
    return [{ path, file: null }];
  }
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader();
  const children = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/**
 * Sorts them as `referee check` does a folder. Each is read at once, since a browser refuses
 * to read a file that has been edited since it was chosen.
 * @param {Picked[]} picked
 * @param {{isFolder?: boolean}} [how] whether even those with no folder in their path are of one
 * @returns {Promise<Found>}
 */
export async function sorted(picked, { isFolder = false } = {}) {
  const wanted = picked.filter(({ path }) => !CLUTTER.test(path));
  // A file that was chosen by itself is meant, whatever its suffix.
  const meant = wanted.filter(
    ({ path }) => isReadInFolder(path) || !(isFolder || path.includes("/")),
  );
  const contents = (await Promise.all(meant.map(contentOf))).filter((content) => content !== null);
  const logs = contents.filter(({ name }) => !EVENT.test(name));
  const events = contents.filter(({ name }) => EVENT.test(name));
  // Of several event files, the one nearest the top of the folder counts, and there `event.toml`.
  const [event] = events.sort((one, other) => depth(one) - depth(other) || byUsualName(one, other));
  const read = new Set([...logs, event].map((content) => content?.name));
  return { logs, event, unread: wanted.map(({ path }) => path).filter((path) => !read.has(path)) };
}

/**
 * @param {Picked} picked
 * @returns {Promise<Content | null>}
 */
async function contentOf({ path, file }) {
  const bytes = await file?.arrayBuffer().catch(() => null);
  return bytes ? { name: path, bytes } : null;
}

/** @param {Content} content */
const depth = ({ name }) => name.split("/").length;

/** @type {(one: Content, other: Content) => number} */
const byUsualName = (one, other) =>
  Number(USUAL_EVENT.test(other.name)) - Number(USUAL_EVENT.test(one.name));
