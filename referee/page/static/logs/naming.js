// The names of the files that this view makes.

import { events } from "./record.js";
import { inForce } from "./settings.js";

/** Two such parts fit into the 255 bytes that a file system allows, in any common script. */
const MOST_LETTERS = 40;

/** Only letters and digits are safe in every file system, and left alone by every browser. */
export function safeName(/** @type {string} */ text) {
  const words = text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, MOST_LETTERS).join("").replace(/-$/, "");
}

/**
 * As in `Spring-Open-standings.csv`.
 * @param {string} what
 * @param {string} suffix
 */
export function downloadName(what, suffix) {
  const { title = "" } = inForce(events.open.value);
  return `${[title, what].map(safeName).filter(Boolean).join("-")}.${suffix}`;
}
