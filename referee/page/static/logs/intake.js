// Takes logs into the event. No game and no typed score is lost to a new file without asking.

import { getBlob, putBlob } from "../shell/blobs.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { drawLosses, lossesOf, mayLoseGames } from "./losses.js";
import { events } from "./record.js";
import { bytesOf, isBegun } from "./sheets.js";

/** @import { Content, Found } from "./picking.js" */
/** @import { KeptFile } from "./types.js" */

/** @typedef {Omit<KeptFile, "blob">} Named */
/** @typedef {Map<string, KeptFile>} Files by the keys of their names */

const SUFFIX = /(\.[^./]*)?$/;
const SHEET = /([^/]*)\.([ct]sv|xls[xm]?|ods)$/i;
const collator = new Intl.Collator("en", { numeric: true });

/** The event file names files whatever their letter case. */
export const keyOf = (/** @type {string} */ name) => name.normalize().toLowerCase();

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
  const opened = events.open;
  const before = opened.latest().files;
  const files = byKey(before);
  for (const { name, bytes } of logs) {
    const seatings = [...files.values()].filter(({ seated }) => seated);
    const blanks = seatings.flatMap(({ blob, seated }) => [blob, ...(seated?.blanks ?? [])]);
    if (await isAmong(bytes, blanks)) continue;
    const namesakes = namesakesOf(name, files).filter(({ seated }) => !seated);
    const contents = await Promise.all(namesakes.map(({ blob }) => getBlob(blob)));
    if (contents.some((content) => areEqual(content, bytes))) continue;
    // A sheet that has been filled in takes the place of the page's own, unless it is that one.
    const sheet = seatings.find((seating) => isSheetOf(seating, name));
    if (sheet && (await getBlob(sheet.blob)) && areEqual(await bytesOf(sheet), bytes)) continue;
    const file = { name, blob: await putBlob(bytes) };
    const ofSheet = sheet && (await mayReplace(sheet, file, [...files.values()]));
    if (ofSheet === null) return false;
    if (sheet && ofSheet === "replace") files.delete(keyOf(sheet.name));
    const lost = namesakes.find((_, at) => !contents[at]);
    const named = lost ?? (await chooseName(file, namesakes, files));
    if (!named) return false;
    files.set(keyOf(named.name), { name: named.name, was: named.was, blob: file.blob });
  }
  const after = [...files.values()];
  const incoming = except(after, before);
  opened.edit((draft) => {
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
 * @returns {Promise<boolean>} false if it was cancelled
 */
export async function replaceLog({ blob }, { name, bytes }) {
  const opened = events.open;
  const { files } = opened.latest();
  const old = files.find((file) => file.blob === blob);
  if (!old) return false;
  const oldName = (old.was ?? old.name).replace(/.*\//, "");
  const isCorrected = keyOf(oldName) === keyOf(name);
  if (isCorrected && areEqual(await getBlob(old.blob), bytes)) return true;
  const named = isCorrected ? { name: old.name, was: old.was } : { name };
  const file = { ...named, blob: await putBlob(bytes) };
  const answer = await mayReplace(old, file, files);
  if (!answer) return false;
  opened.edit((draft) => {
    draft.files = exchanged(draft.files, answer === "replace" ? [old] : [], [file]);
  });
  return true;
}

/**
 * Asks only if a game would go, or a typed score would change.
 * @param {KeptFile} old
 * @param {KeptFile} file
 * @param {KeptFile[]} files
 * @returns {Promise<"replace" | "keep" | null>} null if it is cancelled
 */
async function mayReplace(old, file, files) {
  const isTyped = old.seated?.tables?.some(isBegun);
  if (old.seated && !isTyped) return "replace";
  const losses = await lossesOf(files, old, file);
  if (!mayLoseGames(losses) && !(isTyped && losses.changed.length > 0)) return "replace";
  const question = [
    isTyped && h("p", {}, say("has_typed", { name: old.name })),
    drawLosses(old.name, losses),
    h("p", {}, say("keep_to_correct")),
  ];
  const answers = { replace: say("replace"), keep: say("keep_both") };
  return ask(say("replace_named", { name: old.name }), question, answers);
}

/** @type {(seating: KeptFile, name: string) => boolean} */
const isSheetOf = (seating, name) =>
  [seating.was ?? seating.name, ...(seating.seated?.names ?? [])].some(
    (own) => sheetKey(own) === sheetKey(name),
  );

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
 * @param {KeptFile} file a new one
 * @param {KeptFile[]} namesakes
 * @param {Files} files
 * @returns {Promise<Named | undefined>} that of the file to replace, or a free one
 */
async function chooseName(file, namesakes, files) {
  const { name } = file;
  if (namesakes.length === 0) return withFreeName({ name }, files);
  const losses = await Promise.all(
    namesakes.map((old) => lossesOf([...files.values()], old, { name: old.name, blob: file.blob })),
  );
  const question = [
    h("p", {}, say("clash", { name })),
    namesakes.map((old, at) => drawLosses(old.name, losses[at])),
    h("p", {}, say(losses.every(mayLoseGames) ? "keep_to_correct" : "replace_to_correct")),
  ];
  const isOne = namesakes.length === 1;
  const replacements = namesakes.map((old) => [
    old.blob,
    isOne ? say("replace") : say("replace_named", { name: old.name }),
  ]);
  const answer = await ask(say("clash_title"), question, {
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
 * Only the outgoing files go, so one that another tab has added or typed into meanwhile is kept.
 * @param {KeptFile[]} current
 * @param {KeptFile[]} outgoing
 * @param {KeptFile[]} incoming
 */
export function exchanged(current, outgoing, incoming) {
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
  const known = new Set(others.map((file) => JSON.stringify(file)));
  return files.filter((file) => !known.has(JSON.stringify(file)));
}

/** @type {(bytes: ArrayBuffer, blobs: string[]) => Promise<boolean>} */
export async function isAmong(bytes, blobs) {
  const contents = await Promise.all(blobs.map(getBlob));
  return contents.some((content) => areEqual(content, bytes));
}

/** @type {(one: ArrayBuffer | undefined, other: ArrayBuffer) => boolean} */
export function areEqual(one, other) {
  if (one?.byteLength !== other.byteLength) return false;
  const others = new Uint8Array(other);
  return new Uint8Array(one).every((byte, at) => byte === others[at]);
}
