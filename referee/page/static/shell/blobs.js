// The bytes of files, which are too large for a record. A record names them by their ids.
// Bytes never change under an id, so tabs need no agreement about them.

const TABLE = "blobs";
export const BLOB_ID = /blob-\d+-[a-z0-9]+/g;
/** Another tab may have stored bytes, and not yet the record that names them. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** @type {Map<string, ArrayBuffer>} */
const known = new Map();
/** @type {Set<string>} The ids of the bytes that the browser would not store. */
const refused = new Set();

/** False while the browser has refused some bytes, which a reload would lose. */
export const areBlobsSaved = () => refused.size === 0;

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>} their id, once they are stored
 */
export async function putBlob(bytes) {
  const id = `blob-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  known.set(id, bytes);
  await store(id);
  if (!refused.has(id)) await storeRefusedBlobs();
  return id;
}

/** A browser that has refused some bytes may take them later. */
export async function storeRefusedBlobs() {
  for (const id of refused) await store(id);
}

/** @param {string} id */
const store = (id) =>
  transact("readwrite", (table) => table.put(known.get(id), id)).then(
    () => refused.delete(id),
    () => refused.add(id),
  );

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
    for (const id of text.match(BLOB_ID) ?? []) unused.delete(id);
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
 * Each transaction has its own connection, because a browser may close one that is kept.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  const database = await open();
  const transaction = database.transaction(TABLE, mode);
  database.close(); // This waits for the transaction.
  const request = ask(transaction.objectStore(TABLE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
