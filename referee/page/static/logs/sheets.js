// The sheet of a round that the page has seated: the referee's blank one, with the typed scores.

import { Failure } from "../shell/api.js";
import { getBlob } from "../shell/blobs.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";
import { isBlank, numberOf } from "./reading.js";

/** @import { KeptFile, Seat, Table } from "./types.js" */

export const DNF = "DNF";

/** @param {Seat} seat */
export const hasLeft = ({ score = "" }) => score.trim().toUpperCase() === DNF;

/** @param {Table} table */
export const isBye = ({ seats }) => seats.length === 1;

/** @param {Table} table */
export const isBegun = ({ seats }) =>
  seats.some(({ score, tieBreak }) => !isBlank(score) || !isBlank(tieBreak));

/** @type {(typed: string, least: number) => boolean} */
function isWhole(typed, least) {
  const number = numberOf(typed);
  // A decimal mark is a slip even in `12.`, and `1,000` must not be read as 1.
  return !/[.,]/.test(typed) && number >= least && number <= directing().largest_number;
}

/**
 * Which of a seat's fields hold something that cannot go into a sheet.
 * @param {Seat} seat
 */
export function typos(seat) {
  const { score = "", tieBreak = "" } = seat;
  return {
    score: !isBlank(score) && !hasLeft(seat) && !isWhole(score, -directing().largest_number),
    tieBreak: !isBlank(tieBreak) && !isWhole(tieBreak, 0),
  };
}

/**
 * @param {Table} table
 * @returns {string} the word that says why it has no result yet, or nothing
 */
export function whyUnfinished({ seats }) {
  if (seats.some((seat) => typos(seat).score)) return "no_score";
  if (seats.some((seat) => typos(seat).tieBreak)) return "no_tie_break";
  const stayed = seats.filter((seat) => !hasLeft(seat));
  // Whoever is left alone at a table wins without a score.
  return stayed.length > 1 && stayed.some(({ score }) => isBlank(score)) ? "score_missing" : "";
}

/** The tables whose typing is in no sheet yet. */
export const halfTyped = (/** @type {KeptFile} */ { seated }) =>
  seated?.tables?.filter((table) => isBegun(table) && whyUnfinished(table)) ?? [];

/**
 * A file as it is checked and saved.
 * @param {KeptFile} file
 * @returns {Promise<ArrayBuffer>}
 */
export async function bytesOf({ name, blob, seated }) {
  const bytes = await getBlob(blob);
  if (!bytes) throw new Failure(say("file_lost", { name }));
  return seated?.tables?.some(isBegun) ? filledIn(bytes, seated.tables) : bytes;
}

/**
 * The blank has a line for each seat, which ends in the cells to fill. Only numbers and DNF are
 * written there, so the names stay as the referee has quoted them.
 * @param {ArrayBuffer} blank
 * @param {Table[]} tables
 */
function filledIn(blank, tables) {
  const [titles, ...lines] = new TextDecoder("utf-8", { ignoreBOM: true })
    .decode(blank)
    .split("\r\n");
  const results = tables.flatMap((table) =>
    table.seats.map((seat) => (whyUnfinished(table) ? [] : cellsOf(seat))),
  );
  const filled = lines.map((line, row) =>
    line.replace(/,+$/, (commas) =>
      Array.from(commas, (comma, column) => comma + (results[row]?.[column] ?? "")).join(""),
    ),
  );
  return new Blob([[titles, ...filled].join("\r\n")]).arrayBuffer();
}

/** @param {Seat} seat */
function cellsOf(seat) {
  if (hasLeft(seat)) return [DNF];
  return [seat.score, seat.tieBreak].map((typed = "") => (isBlank(typed) ? "" : numberOf(typed)));
}

const isNumbered = (/** @type {string} */ round) => /^\d+$/.test(round);

/** @param {string} round */
export const titleOf = (round) => (isNumbered(round) ? say("round_named", { round }) : round);

/** @param {string} round */
export const stemOf = (round) => (isNumbered(round) ? `round ${round}` : round.toLowerCase());

/** @param {Table} table */
export const tableName = (table) =>
  isBye(table) ? say("bye_table") : say("table_named", { table: table.table });

/** A table in one line, with the scores that are typed. */
export function tableLine(/** @type {Table} */ table) {
  const seats = table.seats.map(({ name, score = "" }) => `${name} ${score}`.trim());
  return `${tableName(table)}: ${seats.join(", ")}`;
}
