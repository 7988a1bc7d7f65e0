// Keeps a seated round among the event's files, with all that is typed into it.

import { putBlob } from "../shell/blobs.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { download } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { exchanged, isAmong, keyOf } from "./intake.js";
import { listed } from "./losses.js";
import { downloadName, safeName } from "./naming.js";
import { events } from "./record.js";
import { asFile } from "./requests.js";
import { isBegun, stemOf, tableLine, titleOf } from "./sheets.js";

/** @import { Upload } from "./requests.js" */
/** @import { KeptFile, Seat, Seating, Table, Wishes } from "./types.js" */

export const SHEET_OUTPUTS = /** @type {const} */ (["html", "xlsx", "csv"]);

/** @type {(event: {files: KeptFile[]}, round: string) => KeptFile | undefined} */
export const sheetOf = ({ files }, round) =>
  files.find(({ seated }) => seated && keyOf(seated.round) === keyOf(round));

/** @type {(seating: Seating) => Table[]} */
export const tablesOf = ({ tables }) =>
  tables.map(({ table, players }) => ({ table, seats: players.map((name) => ({ name })) }));

/**
 * Keeps a round's blank sheet, in the place of the one that was kept of that round before.
 * A table whose players stay together keeps its scores. Any others are lost only after asking.
 * @param {Seating} seating
 * @param {string} blob of the blank sheet
 * @param {Wishes} wishes
 * @returns {Promise<boolean>} false if it was cancelled
 */
export async function keepRound(seating, blob, wishes) {
  const [{ round }] = seating.tables;
  const event = events.open;
  const old = sheetOf(event.latest(), round);
  const oldTables = old?.seated?.tables ?? [];
  const blanks = tablesOf(seating);
  const lost = oldTables.filter((table) => isBegun(table) && !blanks.some(hasPlayersOf(table)));
  if (lost.length > 0 && !(await mayLose(lost, round))) return false;
  // Another tab may have typed on while the question was open.
  if (!same(old, sheetOf(event.latest(), round))) return keepRound(seating, blob, wishes);
  const tables = blanks.map((blank) => withScores(blank, oldTables.find(hasPlayersOf(blank))));
  event.edit((draft) => {
    const turn = 1 + Math.max(0, ...draft.files.map(({ seated }) => seated?.turn ?? 0));
    const { game, rematches } = seating;
    const seated = { blanks: [], turn, ...old?.seated, round, wishes, game, rematches, tables };
    const file = { name: `${safeName(stemOf(round)) || "round"}.csv`, blob, seated };
    draft.files = exchanged(draft.files, old ? [old] : [], [file]);
    // The next stage has another name.
    if (!old && wishes.mode === "final") delete draft.drafts.stage;
  });
  return true;
}

const namesAt = (/** @type {Table} */ { seats }) => seats.map(({ name }) => name).sort();

/** @type {(one: Table) => (other: Table) => boolean} */
const hasPlayersOf = (one) => (other) => same(namesAt(one), namesAt(other));

/** @type {(blank: Table, typed: Table | undefined) => Table} */
const withScores = ({ table, seats }, typed) => ({
  table,
  seats: seats.map((seat) => typed?.seats.find(({ name }) => name === seat.name) ?? seat),
});

/** @type {(tables: Table[], round: string) => Promise<boolean>} */
async function mayLose(tables, round) {
  const lines = listed(say("tables_would_change"), tables.map(tableLine));
  const question = h("div", { class: "warning gone" }, lines);
  return (await ask(titleOf(round), question, { yes: say("seat_anyway") })) === "yes";
}

/**
 * The referee leaves a round as it is once it has a result, so it is not shown the typed ones.
 * @param {Upload} upload
 * @param {string} round that is to be seated again
 * @returns {Upload}
 */
export function withBlankSheet(upload, round) {
  const sheet = sheetOf(upload, round);
  const blank = (/** @type {KeptFile} */ { name, blob }) => ({ name, blob });
  return { ...upload, files: upload.files.map((file) => (file === sheet ? blank(file) : file)) };
}

/**
 * A seating is known by its blob, so a tab that still shows an older one types into no other seat.
 * @param {{blob: string, table: number, seat: number}} place
 * @param {Partial<Seat>} typed
 * @param {string} [typing] the field whose keystrokes are undone together
 */
export function typeAt({ blob, table, seat }, typed, typing) {
  events.open.edit(({ files }) => {
    const tables = files.find((file) => file.blob === blob)?.seated?.tables;
    if (tables) Object.assign(tables[table].seats[seat], typed);
  }, typing);
}

/**
 * Downloads a seated round, to print or to fill in. The sheet is remembered for when it comes back:
 * filled in, it takes the place of the kept one, and untouched, it does not.
 * @param {Upload} upload
 * @param {string} round
 * @param {typeof SHEET_OUTPUTS[number]} output
 */
export async function downloadRound(upload, round, output) {
  const event = events.open;
  const name = downloadName(stemOf(round), output);
  const bytes = await (
    await asFile("seat", upload, output, { round, as_seated: true })
  ).arrayBuffer();
  const kept = sheetOf(event.latest(), round)?.seated;
  if (kept && output !== "html") {
    const blanks = (await isAmong(bytes, kept.blanks)) ? [] : [await putBlob(bytes)];
    const draft = structuredClone(event.latest());
    const seated = sheetOf(draft, round)?.seated;
    if (seated) {
      seated.blanks.push(...blanks);
      seated.names = [...new Set([...(seated.names ?? []), name])];
      // Nobody sees this change, so it is no step of its own for Undo.
      event.amend(draft);
    }
  }
  download(name, bytes);
}
