// Takes logs into the event, and keeps the blank sheets of its seatings among them.
// No file that a person has added is replaced without asking.

import { getBlob, putBlob } from "../shell/blobs.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { events } from "./record.js";

/** @import { Content, Found } from "./picking.js" */
/** @import { KeptFile, Seated } from "./types.js" */

/** @typedef {Omit<KeptFile, "blob">} Named */
/** @typedef {Map<string, KeptFile>} Files by the keys of their names */

const SUFFIX = /(\.[^./]*)?$/;
const SHEET = /([^/]*)\.([ct]sv|xls[xm]?|ods)$/i;
const collator = new Intl.Collator("en", { numeric: true });

/** The event file names files whatever their letter case. */
const keyOf = (/** @type {string} */ name) => name.normalize().toLowerCase();

/** It is the same in any folder, and in any format of a sheet. */
const sheetKey = (/** @type {string} */ name) => SHEET.exec(keyOf(name))?.[1];

/** @type {(files: KeptFile[]) => Files} */
const byKey = (files) => new Map(files.map((file) => [keyOf(file.name), file]));

/**
 * Nothing changes until each question is answered.
 * @param {Found} found
 * @param {string} group of changes that are undone together
 * @returns {Promise<boolean>} false if it was cancelled
 */
export async function addLogs({ logs, event, unread }, group) {
  const before = events.open.latest().files;
  const files = byKey(before);
  for (const { name, bytes } of logs) {
    const seatings = [...files.values()].filter(({ seated }) => seated);
    const blanks = seatings.flatMap(({ seated }) => seated?.blanks ?? []);
    if (await isAmong(bytes, blanks)) continue;
    const blank = seatings.find((file) => sheetKey(file.was ?? file.name) === sheetKey(name));
    const namesakes = namesakesOf(name, files).filter((file) => file !== blank);
    const contents = await Promise.all(namesakes.map(({ blob }) => getBlob(blob)));
    if (contents.some((content) => areEqual(content, bytes))) continue;
    // A sheet that has been filled in takes the place of the blank one.
    if (blank) files.delete(keyOf(blank.name));
    const lost = namesakes.find((_, at) => !contents[at]);
    const named = lost ?? (await chooseName(name, namesakes, files));
    if (!named) return false;
    files.set(keyOf(named.name), { ...named, blob: await putBlob(bytes) });
  }
  const after = [...files.values()];
  const incoming = except(after, before);
  events.open.edit((draft) => {
    draft.files = exchanged(draft.files, except(before, after), incoming);
    draft.unread = unread;
    if (event && incoming.length > 0) draft.unloaded = event.name;
  }, group);
  return true;
}

/**
 * A corrected file keeps the folder and the number in its name, by which settings may know it.
 * @param {KeptFile} old
 * @param {Content} log
 */
export async function replaceLog(old, { name, bytes }) {
  const oldName = (old.was ?? old.name).replace(/.*\//, "");
  const isCorrected = keyOf(oldName) === keyOf(name);
  if (isCorrected && areEqual(await getBlob(old.blob), bytes)) return;
  const named = isCorrected ? { name: old.name, was: old.was } : { name };
  const file = { ...named, blob: await putBlob(bytes) };
  events.open.edit((draft) => {
    draft.files = exchanged(draft.files, [old], [file]);
  });
}

/**
 * Keeps a round's blank sheet, in the place of the one that was kept of that round before.
 * @param {Content} sheet
 * @param {Omit<Seated, "blanks">} seated
 * @param {string} group of changes that are undone together
 */
export async function keepSeating({ name, bytes }, seated, group) {
  const kept = seatingIn(events.open.latest(), seated.round);
  if (kept && (await isAmong(bytes, [kept.blob]))) return;
  const blob = await putBlob(bytes);
  events.open.edit((draft) => {
    const old = seatingIn(draft, seated.round);
    const file = { name, blob, seated: { ...seated, blanks: old?.seated?.blanks ?? [] } };
    draft.files = exchanged(draft.files, old ? [old] : [], [file]);
    // The next stage has another name.
    if (!old && seated.wishes.mode === "final") delete draft.drafts.stage;
  }, group);
}

/**
 * A downloaded sheet may come back untouched, with its folder. It must not pass for a filled one.
 * @param {ArrayBuffer} bytes
 * @param {string} round
 * @param {string} group of changes that are undone together
 */
export async function rememberBlank(bytes, round, group) {
  const blanks = seatingIn(events.open.latest(), round)?.seated?.blanks;
  if (!blanks || (await isAmong(bytes, blanks))) return;
  const blob = await putBlob(bytes);
  events.open.edit((draft) => seatingIn(draft, round)?.seated?.blanks.push(blob), group);
}

/** @type {(event: {files: KeptFile[]}, round: string) => KeptFile | undefined} */
const seatingIn = ({ files }, round) =>
  files.find(({ seated }) => seated && keyOf(seated.round) === keyOf(round));

/**
 * The files that have this name, or came with it.
 * @param {string} name
 * @param {Files} files
 */
function namesakesOf(name, files) {
  const key = keyOf(name);
  const own = files.get(key);
  return [...files.values()].filter(
    (file) => file === own || (file.was && keyOf(file.was) === key),
  );
}

/**
 * @param {string} name of a new file
 * @param {KeptFile[]} namesakes
 * @param {Files} files
 * @returns {Promise<Named | undefined>} that of the file to replace, or a free one
 */
async function chooseName(name, namesakes, files) {
  if (namesakes.length === 0) return { name };
  const isOne = namesakes.length === 1;
  const replacements = namesakes.map((file) => [
    file.blob,
    isOne ? say("replace") : say("replace_named", { name: file.name }),
  ]);
  const answer = await ask(say("clash_title"), h("p", {}, say("clash", { name })), {
    ...Object.fromEntries(replacements),
    keep: say(isOne ? "keep_both" : "keep_all"),
  });
  if (answer === "keep") return withFreeName({ name }, files);
  return namesakes.find(({ blob }) => blob === answer);
}

/**
 * A second `sheet.xlsx` becomes `sheet (2).xlsx`.
 * @template {Named} File
 * @param {File} file
 * @param {Files} files
 * @returns {File}
 */
function withFreeName(file, files) {
  if (!files.has(keyOf(file.name))) return file;
  const was = file.was ?? file.name;
  for (let number = 2; ; number++) {
    const name = was.replace(SUFFIX, ` (${number})$1`);
    if (!files.has(keyOf(name))) return { ...file, name, was };
  }
}

/**
 * Only the outgoing files go, so one that another tab has added meanwhile is kept.
 * @param {KeptFile[]} current
 * @param {KeptFile[]} outgoing
 * @param {KeptFile[]} incoming
 */
function exchanged(current, outgoing, incoming) {
  const files = byKey(except(current, outgoing));
  for (const file of incoming) {
    const named = withFreeName(file, files);
    files.set(keyOf(named.name), named);
  }
  // Without their suffixes, a second version follows the first.
  const stem = (/** @type {KeptFile} */ { name }) => name.replace(SUFFIX, "");
  return [...files.values()].sort((one, other) => collator.compare(stem(one), stem(other)));
}

/** @type {(files: KeptFile[], others: KeptFile[]) => KeptFile[]} */
function except(files, others) {
  const blobs = new Set(others.map(({ blob }) => blob));
  return files.filter(({ blob }) => !blobs.has(blob));
}

/** @type {(bytes: ArrayBuffer, blobs: string[]) => Promise<boolean>} */
async function isAmong(bytes, blobs) {
  const contents = await Promise.all(blobs.map(getBlob));
  return contents.some((content) => areEqual(content, bytes));
}

/** @type {(one: ArrayBuffer | undefined, other: ArrayBuffer) => boolean} */
function areEqual(one, other) {
  if (one?.byteLength !== other.byteLength) return false;
  const others = new Uint8Array(other);
  return new Uint8Array(one).every((byte, at) => byte === others[at]);
}
