// The director's rulings on single logs. They are a setting of the event, so no file is rewritten.

import { changeSetting, events } from "./record.js";
import { inForce } from "./settings.js";

/** @import { Edit, Report } from "../types.js" */
/** @import { Settings } from "./types.js" */

/**
 * @typedef {object} Ruling
 * @property {string} log the fingerprint that its report has
 * @property {Edit[]} [edits] they are made in turn
 * @property {Record<string, number>} [ranks]
 * @property {string} [reason]
 * @property {string} [game]
 * @property {boolean} [ignore]
 */

/** @typedef {Report & {fingerprint?: string}} Audited */

const FINGERPRINT_END = /:? ?#[\w-]+$/;

/** @param {Settings} settings */
export const rulingsIn = (settings) => /** @type {Ruling[]} */ (settings.rulings ?? []);

export const currentRulings = () => rulingsIn(inForce(events.open.value));

/**
 * The file and the game that a ruling is about.
 * @param {Ruling} ruling
 */
export const subjectOf = ({ log }) => log.replace(FINGERPRINT_END, "");

/**
 * A log has one ruling, so this takes the place of any other.
 * @param {Ruling} ruling
 */
export const rule = (ruling) => exchange(ruling.log, [ruling]);

/** @param {Ruling} ruling */
export const withdraw = ({ log }) => exchange(log, []);

/**
 * @param {string} log
 * @param {Ruling[]} added
 */
function exchange(log, added) {
  changeSetting("rulings", (rulings) => [
    ...rulingsIn({ rulings }).filter((ruling) => ruling.log !== log),
    ...added,
  ]);
}
