// One seated table, with the fields in which its scores are typed.

import { h } from "../shell/dom.js";
import { button, input } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { typeAt } from "./rounds.js";
import { DNF, hasLeft, isBegun, isBye, tableName, typos, whyUnfinished } from "./sheets.js";

/** @import { Seat, SheetFacts, Table } from "./types.js" */

/** @typedef {{blob: string, table: number}} Place */

/**
 * @param {Table} table
 * @param {Place} place
 * @param {SheetFacts} facts
 * @param {string} verdict what the referee says of it, once it has a result
 */
export function scoreTable(table, place, facts, verdict) {
  const name = tableName(table);
  if (isBye(table)) return h("p", { class: "bye" }, h("b", {}, name), ": ", table.seats[0].name);
  const why = isBegun(table) && whyUnfinished(table);
  const note = `note-${place.blob}-${place.table}`;
  const titles = [facts.score, facts.tie_break?.title].map(
    (title) => title && h("span", {}, title),
  );
  return h(
    "div",
    { class: "score-table", role: "group", "aria-label": name },
    h(
      "div",
      { class: "seat" },
      h("b", {}, name),
      h("small", { class: "cells", "aria-hidden": true }, titles),
    ),
    table.seats.map((seat, at) => seatRow(seat, { ...place, seat: at }, facts, note)),
    // It always has its line, so that no field moves as one types.
    h(
      "p",
      { id: note, class: `state ${why ? "fault" : "quiet"}` },
      why ? say(why, { column: facts.tie_break?.title }) : verdict,
    ),
  );
}

/**
 * A phone's keypad has no minus and no letters, so those have buttons. Tab passes them by.
 * @param {Seat} seat
 * @param {Place & {seat: number}} place
 * @param {SheetFacts} facts
 * @param {string} note the id of the table's note
 */
function seatRow(seat, place, facts, note) {
  const { name, score = "" } = seat;
  /** @type {(column: "score" | "tieBreak", title: string) => import("../shell/dom.js").Child} */
  const cell = (column, title) => {
    const typing = JSON.stringify([place, column]);
    return input(seat[column] ?? "", (typed) => typeAt(place, { [column]: typed }, typing), {
      class: column === "score" ? "points" : "parting",
      inputmode: "numeric",
      enterkeyhint: "next",
      "aria-label": `${title}: ${name}`,
      "aria-invalid": typos(seat)[column] ? "true" : null,
      "aria-describedby": note,
      onkeydown: toNextScore,
    });
  };
  const negate = (/** @type {Event & {target: Element}} */ { target }) => {
    typeAt(place, { score: hasLeft(seat) ? "-" : negated(score.trim()) });
    target.parentElement?.querySelector("input")?.focus();
  };
  const leave = () => typeAt(place, { score: hasLeft(seat) ? "" : DNF });
  // A press leaves the focus in its field, or a phone would put its keypad away.
  const aside = {
    type: "button",
    tabindex: -1,
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return h(
    "div",
    { class: "seat" },
    h("span", { class: "name" }, name),
    h(
      "div",
      { class: "cells" },
      cell("score", facts.score),
      facts.tie_break && cell("tieBreak", facts.tie_break.title),
      facts.goes_below_zero &&
        h("button", { ...aside, onclick: negate, "aria-label": say("change_sign", { name }) }, "±"),
      button(DNF, leave, {
        ...aside,
        "aria-label": `${DNF}: ${name}`,
        "aria-pressed": hasLeft(seat),
      }),
    ),
  );
}

const negated = (/** @type {string} */ score) =>
  score.startsWith("-") ? score.slice(1) : `-${score}`;

/** @param {KeyboardEvent & {target: HTMLInputElement}} event */
function toNextScore({ key, target }) {
  if (key !== "Enter") return;
  const fields = [...(target.closest(".round")?.querySelectorAll("input") ?? [])];
  const next = fields.slice(fields.indexOf(target) + 1).find((field) => field.matches(".points"));
  next?.focus();
  next?.select();
}
