// Writes settings as an event file.

import { isTable } from "./settings.js";

/** @import { Settings } from "./types.js" */

const LONGEST_LIST = 80; // characters on one line

/** @param {Settings} settings */
export function eventFile(settings) {
  const plain = [];
  const tables = [];
  for (const [name, value] of Object.entries(settings)) {
    if (isTable(value)) tables.push("", `[${keyOf(name)}]`, ...Object.entries(value).map(pair));
    else plain.push(pair([name, value]));
  }
  return new File([`${[...plain, ...tables].join("\n")}\n`], "event.toml");
}

/** @type {(entry: [string, unknown]) => string} */
const pair = ([key, value]) => `${keyOf(key)} = ${literal(value)}`;

/** @param {string} key */
const keyOf = (key) => (/^\w+$/.test(key) ? key : literal(key));

/**
 * @param {unknown} value
 * @returns {string}
 */
function literal(value) {
  if (isTable(value)) return `{ ${Object.entries(value).map(pair).join(", ")} }`;
  // TOML writes text and numbers as JSON does, but it takes no bare DEL.
  if (!Array.isArray(value)) return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const items = value.map(literal);
  const line = `[${items.join(", ")}]`;
  return line.length <= LONGEST_LIST ? line : `[\n  ${items.join(",\n  ")},\n]`;
}
