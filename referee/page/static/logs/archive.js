// A whole event as one zip file. Its sheets and `event.toml` are a folder for `referee check`.
// What only the page needs, such as a half-typed table, is in a hidden folder beside them.

import { call } from "../shell/api.js";
import { BLOB_ID, getBlob, putBlob } from "../shell/blobs.js";
import { parsed } from "../shell/store.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";
import { areEqual, exchanged, keyOf } from "./intake.js";
import { refusal, settingsIn } from "./loading.js";
import { nameForFolder, sorted } from "./picking.js";
import { readSettings } from "./reading.js";
import { events, NEW_EVENT, withSettings } from "./record.js";
import { inForce, isTable } from "./settings.js";
import { bytesOf } from "./sheets.js";
import { eventFile } from "./toml.js";

/** @import { Content } from "./picking.js" */
/** @import { EventRecord, KeptFile } from "./types.js" */

const HIDDEN = ".referee/";
const RECORD = `${HIDDEN}page.json`;
const OWN_FILE = /^(|.*\/)(event\.toml|\.referee\/page\.json)$/i;
const VERSION = 1;

/**
 * @param {EventRecord} record whose settings have no fault
 * @returns {Promise<Blob>}
 */
export async function zipped(record) {
  const files = [settingsFile(record)];
  for (const file of record.files) {
    files.push(new File([await bytesOf(file)], nameForFolder(file.name)));
  }
  const text = JSON.stringify({ version: VERSION, record: withoutPlainFiles(record) });
  files.push(new File([text], RECORD));
  for (const id of new Set(text.match(BLOB_ID))) {
    const bytes = await getBlob(id);
    if (bytes) files.push(new File([bytes], HIDDEN + id));
  }
  const form = files.map((file) => /** @type {[string, File]} */ (["file", file]));
  return (await call("/page/zip", { form, type: "application/zip" })).body;
}

const settingsFile = (/** @type {EventRecord} */ record) =>
  eventFile(readSettings(inForce(record)).event);

/**
 * A file of which the record knows nothing more needs no second copy in the hidden folder.
 * @param {EventRecord} record
 */
function withoutPlainFiles(record) {
  const ids = JSON.stringify(record).match(BLOB_ID) ?? [""];
  const isPlain = (/** @type {KeptFile} */ { name, blob, ...more }) =>
    name === nameForFolder(name) &&
    Object.values(more).every((value) => value === undefined) &&
    ids.indexOf(blob) === ids.lastIndexOf(blob);
  return { ...record, files: record.files.filter((file) => !isPlain(file)) };
}

/**
 * Opens it as a new event. Where someone has changed a file since it was saved, that file counts.
 * @param {File} zip
 * @param {() => boolean} isWanted
 */
export async function openZip(zip, isWanted) {
  const contents = withoutTopFolder(await unzipped(zip));
  const picked = contents.map(({ name, bytes }) => ({ path: name, file: new File([bytes], name) }));
  const { logs, event, unread } = await sorted(picked, { isFolder: true });
  if (logs.length === 0 && !event) throw refusal(say("zip_empty"));
  const restored = await restoredRecord(contents);
  if (!restored && contents.some(({ name }) => name === RECORD)) unread.push(RECORD);
  let record = restored ?? NEW_EVENT;
  if (!event || !areEqual(await settingsFile(record).arrayBuffer(), event.bytes)) {
    const settings = event ? await settingsIn(event) : {};
    if (!settings) return;
    record = withSettings(record, settings);
  }
  const files = await Promise.all(logs.map((log) => keptFile(log, record.files)));
  if (!isWanted()) return;
  events.turnTo(events.add([{ ...record, files: exchanged([], [], files), unread }]));
}

/**
 * @param {File} zip
 * @returns {Promise<Content[]>}
 */
async function unzipped(zip) {
  /** @type {{body: {files: [string, string][]}}} */
  const { body } = await call("/page/unzip", { form: [["file", zip]] });
  return body.files.map(([name, base64]) => ({
    name,
    bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer,
  }));
}

/**
 * A folder that is zipped again stands in the zip under its own name.
 * @param {Content[]} contents
 * @returns {Content[]}
 */
function withoutTopFolder(contents) {
  const tops = contents.flatMap(({ name }) => OWN_FILE.exec(name)?.[1] ?? []);
  const [top = ""] = tops.sort((one, other) => one.length - other.length);
  return contents.map(({ name, bytes }) => ({
    name: name.startsWith(top) ? name.slice(top.length) : name,
    bytes,
  }));
}

/**
 * The saved record, with its blobs stored under new ids.
 * @param {Content[]} contents
 * @returns {Promise<EventRecord | undefined>} nothing, if there is none that this page can use
 */
async function restoredRecord(contents) {
  const byName = new Map(contents.map(({ name, bytes }) => [name, bytes]));
  const text = new TextDecoder().decode(byName.get(RECORD));
  const saved = parsed(text);
  if (saved?.version !== VERSION || !isRecord(saved.record)) return undefined;
  /** @type {Map<string, string>} */
  const ids = new Map();
  for (const id of new Set(text.match(BLOB_ID))) {
    const bytes = byName.get(HIDDEN + id);
    if (bytes) ids.set(id, await putBlob(bytes));
  }
  return JSON.parse(text.replace(BLOB_ID, (id) => ids.get(id) ?? id)).record;
}

/** @param {EventRecord} record as far as a file can be trusted */
function isRecord(record) {
  /** @param {KeptFile} file */
  const isFile = ({ name, seated }) =>
    typeof name === "string" &&
    (!seated?.tables ||
      (Object.hasOwn(directing().sheets, seated.game ?? "") &&
        seated.tables.every(({ seats }) => seats.length > 0)));
  try {
    const { files, answers, settings, seating, drafts } = record;
    const tables = [settings, seating, drafts, ...answers.map(({ event }) => event)];
    return tables.every(isTable) && files.every(isFile) && Boolean(settingsFile(record));
  } catch {
    return false;
  }
}

/**
 * @param {Content} log
 * @param {KeptFile[]} saved
 * @returns {Promise<KeptFile>} the saved file with all that is known of it, unless it has changed
 */
async function keptFile({ name, bytes }, saved) {
  const old = saved.find((file) => keyOf(nameForFolder(file.name)) === keyOf(name));
  if (old && (await getBlob(old.blob)) && areEqual(await bytesOf(old), bytes)) return old;
  return { name, blob: await putBlob(bytes) };
}
