// The names that a field offers as it is typed in: the players, and the games and files.

import { h } from "../shell/dom.js";

/** @import { Check } from "./check.js" */

/** A browser's list is slow beyond this. Any other name can still be typed. */
const MOST = 500;

/** @param {Check} check */
export function suggestions({ query, upload }) {
  const { reports = [], standings = [] } = query.value?.audit ?? {};
  const ranked = standings.flatMap(({ rows }) => rows.map(({ name }) => name));
  const games = reports.flatMap(({ label, id }) => label ?? id ?? []);
  return [
    list("logs-players", [...(upload.event.players ?? []), ...ranked]),
    list("logs-games", [...games, ...upload.files.map(({ name }) => name)]),
  ];
}

/**
 * @param {string} id
 * @param {string[]} names
 */
function list(id, names) {
  const options = [...new Set(names)].slice(0, MOST).map((value) => h("option", { value }));
  return h("datalist", { id }, options);
}
