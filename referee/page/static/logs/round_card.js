// A round that the page has seated: its tables to type scores at, and its files to download.

import { h } from "../shell/dom.js";
import { button, coded } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";
import { downloadRound, SHEET_OUTPUTS } from "./rounds.js";
import { scoreTable } from "./score_table.js";
import { isBye, tableLine, tableName, titleOf, whyUnfinished } from "./sheets.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Check } from "./check.js" */
/** @import { Errand } from "./parts.js" */
/** @import { KeptFile, Seated, Table } from "./types.js" */

/**
 * @typedef {object} Around what the seating card adds to a round
 * @property {boolean} isLatest
 * @property {string[]} warnings
 * @property {Child} tools
 * @property {Child} failure
 */

/**
 * @param {KeptFile & {seated: Seated}} file
 * @param {Check} check
 * @param {Around} around
 */
export function roundCard(file, check, { isLatest, warnings, tools, failure }) {
  const { round, tables } = file.seated;
  const games = tables?.filter((table) => !isBye(table)) ?? [];
  const done = games.filter((table) => !whyUnfinished(table)).length;
  const progress = tables && h("small", {}, say("tables_typed", { done, count: games.length }));
  return h(
    "details",
    { class: "card round", key: round, "data-round": round, open: isLatest },
    h("summary", {}, h("h2", {}, titleOf(round)), " ", progress),
    warnings.map((warning) => h("p", { class: "warning" }, coded(warning))),
    tables && scoreTables(file, tables, check),
    h("div", { class: "tools" }, tools),
    failure,
  );
}

/**
 * @param {KeptFile & {seated: Seated}} file
 * @param {Table[]} tables
 * @param {Check} check
 */
function scoreTables({ name, blob, seated }, tables, check) {
  const facts = directing().sheets[seated.game ?? ""];
  const judged = judgements(name, tables, check);
  const drawn = tables.map((table, at) => {
    const { counting, notes } = judged[at];
    const verdict = [counting && say(`counting_${counting}`), notes.length > 0 && say("see_note")];
    return scoreTable(table, { blob, table: at }, facts, verdict.filter(Boolean).join(". "));
  });
  const notes = tables.map((table, at) =>
    judged[at].notes.map((note) =>
      h("p", { class: "warning" }, h("b", {}, tableName(table)), ": ", coded(note)),
    ),
  );
  return [
    h(
      "p",
      { class: "quiet" },
      say("first_starts"),
      " ",
      say("rematches", { count: seated.rematches }),
    ),
    h("div", { class: "score-tables" }, drawn),
    // Below the fields, which an answer must not move.
    notes,
    h("p", { class: "quiet" }, say("how_to_type"), " ", coded(facts.tie_break?.guide ?? "")),
  ];
}

/**
 * What the last audit says of each table, which it knows by its first line in the sheet.
 * @param {string} name of the sheet
 * @param {Table[]} tables
 * @param {Check} check
 */
function judgements(name, tables, { checked }) {
  const { reports = [], counting = [] } = checked?.audit ?? {};
  const own = reports.flatMap(({ file, line, notes }, at) =>
    file === name ? { line, notes, counting: counting[at] } : [],
  );
  let next = 2;
  return tables.map((table) => {
    const first = next;
    next += table.seats.length;
    const found = whyUnfinished(table) ? undefined : own.find(({ line }) => line === first);
    return found ?? { counting: "", notes: [] };
  });
}

/**
 * @param {string} round
 * @param {Check} check
 * @param {Errand} errand
 */
export const roundDownloads = (round, check, errand) =>
  SHEET_OUTPUTS.map((output) => {
    const save = async () => {
      const upload = check.usableUpload();
      if (upload) await downloadRound(upload, round, output);
    };
    return button(say(`seating_${output}`), () => errand.run(save));
  });

/** The tables of a round that cannot be typed into. */
export const tableList = (/** @type {Table[]} */ tables) =>
  h("ul", { class: "seated" }, ...tables.map((table) => h("li", {}, tableLine(table))));
