// The bytes of files, which are too large for a record. A record names them by their ids.
// Bytes never change under an id, so tabs need no agreement about them.

const TABLE = "blobs";
const ID = /blob-\d+-[a-z0-9]+/g;
/** Another tab may have stored bytes, and not yet the record that names them. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** @type {Map<string, ArrayBuffer>} */
const known = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;
let isSaved = true;

/** False once the browser has refused some bytes, which then last only until a reload. */
export const areBlobsSaved = () => isSaved;

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>} their id, once they are stored
 */
export async function putBlob(bytes) {
  const id = `blob-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  known.set(id, bytes);
  await transact("readwrite", (table) => table.put(bytes, id)).catch(() => {
    isSaved = false;
  });
  return id;
}

/**
 * @param {string} id
 * @returns {Promise<ArrayBuffer | undefined>} undefined if the browser no longer has them
 */
export async function getBlob(id) {
  const bytes = known.get(id) ?? (await transact("readonly", (table) => table.get(id)).catch(none));
  if (bytes) known.set(id, bytes);
  return bytes;
}

/**
 * Deletes the bytes that none of these texts names.
 * @param {Iterable<string>} texts
 */
export async function sweepBlobs(texts) {
  const ids = (await transact("readonly", (table) => table.getAllKeys()).catch(none)) ?? [];
  const isOld = (/** @type {string} */ id) => Date.now() - Number(id.split("-")[1]) > GRACE_MS;
  const unused = new Set(ids.map(String).filter(isOld));
  for (const text of texts) {
    if (!unused.size) return;
    for (const id of text.match(ID) ?? []) unused.delete(id);
  }
  for (const id of unused) await transact("readwrite", (table) => table.delete(id)).catch(none);
}

const none = () => undefined;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("referee");
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  database ??= open();
  const transaction = (await database).transaction(TABLE, mode);
  const request = ask(transaction.objectStore(TABLE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
