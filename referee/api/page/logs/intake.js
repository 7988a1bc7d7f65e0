// Takes files into the event. Nothing that is there already is replaced without asking.

import { getBlob, putBlob } from "../shell/blobs.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { coded } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelled } from "./describing.js";
import { Errand } from "./parts.js";
import { readSettings } from "./reading.js";
import { record, replaceSettings } from "./record.js";
import { settingsIn } from "./requests.js";
import { entriesNotIn, inForce } from "./settings.js";

/** @import { Content } from "./picking.js" */
/** @import { KeptFile } from "./types.js" */

const MOST_NAMED = 8;
const byName = new Intl.Collator("en", { numeric: true });

/** The event file names files whatever their letter case. */
const keyOf = (/** @type {string} */ name) => name.normalize().toLowerCase();

/**
 * @param {{logs: Content[], unread: string[]}} found
 * @param {string} group of changes that are undone together
 * @param {KeptFile} [replaced] the file that these are to stand in for
 * @returns {Promise<boolean>} false if it was cancelled
 */
export async function addLogs({ logs, unread }, group, replaced) {
  const outgoing = new Set(replaced && logs.length > 0 ? [replaced.blob] : []);
  const staying = record.latest().files.filter(({ blob }) => !outgoing.has(blob));
  const { fresh, clashes, lost } = await compared(logs, staying);
  const choice = clashes.size > 0 ? await askAboutClashes([...clashes]) : "keep";
  if (!choice) return false;

  let incoming = await Promise.all(
    fresh.map(async ({ name, bytes }) => ({ name, blob: await putBlob(bytes) })),
  );
  for (const { blob } of lost) outgoing.add(blob);
  if (choice === "replace") {
    const lastOfName = new Map(incoming.map((file) => [keyOf(file.name), file]));
    incoming = [...lastOfName.values()];
    for (const { name, blob } of staying) {
      if (lastOfName.has(keyOf(name))) outgoing.add(blob);
    }
  }
  // Only the files that the question was about go. One that another tab has added since is kept.
  record.edit((draft) => {
    const kept = draft.files.filter(({ blob }) => !outgoing.has(blob));
    draft.files = withDistinctNames(kept, incoming);
    draft.unread = unread;
  }, group);
  return true;
}

/**
 * @param {Content[]} logs
 * @param {KeptFile[]} files
 * @returns {Promise<{fresh: Content[], clashes: Set<string>, lost: KeptFile[]}>} the logs that
 *   are not here yet, those of their names that are taken, and their namesakes that have no bytes
 */
async function compared(logs, files) {
  /** @type {Map<string, ArrayBuffer[]>} */
  const versions = new Map(logs.map(({ name }) => [keyOf(name), []]));
  const taken = new Set();
  const lost = [];
  for (const file of files) {
    const lists = [file.name, file.was ?? ""].flatMap((name) => {
      const list = versions.get(keyOf(name));
      return list ? [list] : [];
    });
    if (lists.length === 0) continue;
    const bytes = await getBlob(file.blob);
    if (bytes) {
      taken.add(keyOf(file.name));
      for (const list of lists) list.push(bytes);
    } else if (versions.has(keyOf(file.name))) {
      lost.push(file);
    }
  }
  const fresh = [];
  const clashes = new Set();
  for (const log of logs) {
    const known = versions.get(keyOf(log.name)) ?? [];
    if (known.some((bytes) => areEqual(bytes, log.bytes))) continue;
    if (taken.has(keyOf(log.name))) clashes.add(log.name);
    taken.add(keyOf(log.name));
    known.push(log.bytes);
    fresh.push(log);
  }
  return { fresh, clashes, lost };
}

/** @type {(one: ArrayBuffer, other: ArrayBuffer) => boolean} */
function areEqual(one, other) {
  if (one.byteLength !== other.byteLength) return false;
  const others = new Uint8Array(other);
  return new Uint8Array(one).every((byte, at) => byte === others[at]);
}

/**
 * A second `sheet.xlsx` becomes `sheet (2).xlsx`.
 * @param {KeptFile[]} kept
 * @param {KeptFile[]} incoming
 */
function withDistinctNames(kept, incoming) {
  const taken = new Set(kept.map(({ name }) => keyOf(name)));
  const named = incoming.map(({ name: was, blob }) => {
    let name = was;
    for (let number = 2; taken.has(keyOf(name)); number++) {
      name = was.replace(/(\.[^./]*)?$/, ` (${number})$1`);
    }
    taken.add(keyOf(name));
    return name === was ? { name, blob } : { name, blob, was };
  });
  return [...kept, ...named].sort((one, other) => byName.compare(stem(one), stem(other)));
}

/** Files are sorted without their suffixes, so that a second version follows the first. */
const stem = (/** @type {KeptFile} */ { name }) => name.replace(/\.[^./]*$/, "");

/** @param {string[]} names */
const askAboutClashes = (names) =>
  ask(say("clash_title"), [h("p", {}, say("clash")), shortList(names)], {
    replace: say("replace"),
    keep: say("keep_both"),
  });

/** Why the last event file was not loaded, however it came in. Nothing has changed then. */
export const loading = new Errand();

/**
 * @param {Content} content
 * @param {string} [group] of changes that are undone together
 */
export const loadEvent = (content, group) => loading.run(() => takeSettings(content, group));

/**
 * @param {Content} content
 * @param {string} [group]
 */
async function takeSettings({ name, bytes }, group) {
  const loaded = await settingsIn(new File([bytes], name));
  const { event } = readSettings(inForce(record.latest()));
  const lost = entriesNotIn(event, loaded);
  if (lost.length === 0 && entriesNotIn(loaded, event).length === 0) return;
  if (lost.length > 0) {
    const question = [h("p", {}, say("overwrite", { name })), shortList(lost.map(labelled))];
    if (!(await ask(say("overwrite_title"), question, { load: say("use_file") }))) return;
  }
  replaceSettings(loaded, group);
}

/** @param {string[]} lines */
function shortList(lines) {
  const items = lines.slice(0, MOST_NAMED).map((line) => h("li", {}, coded(line)));
  const count = lines.length - MOST_NAMED;
  return h("ul", {}, items, count > 0 && h("li", {}, say("and_more", { count })));
}
