// Takes the settings of an event file. None that is in force is lost without asking.

import { Failure } from "../shell/api.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { coded } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelled } from "./describing.js";
import { Errand, removable } from "./parts.js";
import { readSettings } from "./reading.js";
import { events, replaceSettings } from "./record.js";
import { auditOfSettings } from "./requests.js";
import { entriesNotIn, entriesOf, inForce } from "./settings.js";

/** @import { Content } from "./picking.js" */
/** @import { Entry, Settings } from "./types.js" */

const MOST_LISTED = 8;

/** The last event file to be loaded, however it came in. If that failed, no setting has changed. */
export const loading = new Errand();

/**
 * @param {Content} content
 * @param {string} [group] of changes that are undone together
 */
export async function loadEvent({ name, bytes }, group = `load ${Math.random()}`) {
  /** @param {() => boolean} isWanted */
  const load = async (isWanted) => {
    const loaded = await settingsIn({ name, bytes });
    if (!loaded || !isWanted()) return;
    if (entriesOf(loaded).length === 0) throw refusal(say("no_settings"));
    await takeSettings(name, loaded, group);
    forgetUnloaded(group);
  };
  await loading.run(load, () => say("not_loaded", { name }));
  // On a phone, the settings may be far below the files.
  document.querySelector(".logs .event .failed")?.scrollIntoView({ block: "nearest" });
}

/**
 * The page keeps settings as text, so a file in a code page is read only once that is named.
 * @param {Content} content
 * @returns {Promise<Settings | undefined>} nothing, if the question is cancelled
 */
export async function settingsIn({ name, bytes }) {
  const { event, questions } = await auditOfSettings(new File([bytes], name));
  const question = questions.find(({ answers }) => answers[0]?.event.encoding);
  if (!question) return event;
  const labels = question.answers.map((answer) => [String(answer.event.encoding), answer.text]);
  const encoding = await ask(name, h("p", {}, question.text), Object.fromEntries(labels));
  if (!encoding) return undefined;
  const declared = new File([bytes], name, { type: `text/plain; charset=${encoding}` });
  return { ...(await auditOfSettings(declared)).event, encoding };
}

/** A failure with a problem is not offered to be tried again. */
export const refusal = (/** @type {string} */ detail) => new Failure(detail, { code: "", detail });

/** It outlasts a reload, since results without the event's settings would look right. */
export function unloadedWarning() {
  const { unloaded: name } = events.open.value;
  if (!name || loading.isBusy) return null;
  const line = removable(say("without_settings", { name }), () => forgetUnloaded());
  return h("div", { class: "warning unloaded" }, h("ul", { class: "entries" }, line));
}

/** @param {string} [group] */
function forgetUnloaded(group) {
  events.open.edit((draft) => {
    delete draft.unloaded;
  }, group);
}

/**
 * @param {string} name of the event file
 * @param {Settings} loaded
 * @param {string} group
 */
async function takeSettings(name, loaded, group) {
  const typed = inForce(events.open.latest());
  const { event, faults } = readSettings(typed);
  const current = faults.size > 0 ? typed : event;
  const lost = entriesNotIn(current, loaded);
  const gained = entriesNotIn(loaded, current);
  const replaces = lost.length > 0 ? await mayLose(lost, name) : gained.length > 0;
  if (replaces) replaceSettings(loaded, group);
}

/**
 * @param {Entry[]} entries
 * @param {string} name of the event file
 */
async function mayLose(entries, name) {
  const items = entries.slice(0, MOST_LISTED).map((entry) => h("li", {}, coded(labelled(entry))));
  const count = entries.length - MOST_LISTED;
  const question = [
    h("p", {}, say("overwrite", { name })),
    h("ul", {}, items, count > 0 && h("li", {}, say("and_more", { count }))),
    h("p", { class: "quiet" }, say("cancel_keeps")),
  ];
  return (await ask(say("overwrite_title"), question, { yes: say("use_file") })) === "yes";
}
