// Looking at a recorded game as it stood after any of its moves.

import { post } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { Query } from "../shell/waiting.js";
import { button, complaint, input } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { drawBoard } from "./board.js";
import { dealtBy, look, told } from "./played.js";

/** @import { Drawn, Log, Report, State, Step } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */

export class Positions {
  /** @type {Query<{at: number, position: Drawn, step?: Step}>} */
  query = new Query();
  /** @type {Report | undefined} */
  #replayed;
  #log;

  /** @param {Log} log whose moves are complete, and so need no seed */
  constructor({ game, players, options, start, moves }) {
    const begun = start && dealtBy("table", start);
    this.#log = dealtBy("table", { game, players, options, start: begun, moves });
  }

  /**
   * The position after so many moves, or until that has come, the last that was asked for.
   * @param {number} at
   */
  after(at) {
    this.query.want(at, async () => {
      const log = this.#log;
      const request = { ...log, until: log.moves.length, steps: true };
      this.#replayed ??= /** @type {Report} */ ((await post(log.game, "replay", request)).body);
      const step = this.#replayed.steps?.[at - 1];
      const state = /** @type {State} */ (step?.state ?? this.#replayed.start);
      return { at, step, position: await look(log.game, state) };
    });
    return this.query.value;
  }
}

/**
 * Opens a dialog that steps through a checked game, up to its fault.
 * @param {Report} report with its `moves` and `position`
 * @param {Child} [fault] shown at the last good position
 */
export function stepThrough(report, fault) {
  const { game = "", players = [], moves = [], start, problem } = report;
  const options = report.position?.state.options ?? {};
  const positions = new Positions({ game, players, options, start, moves });
  const count = moves.length;
  let at = count;
  const go = (/** @type {number} */ to) => {
    at = Math.min(Math.max(to, 0), count);
  };

  const draw = () => {
    const shown = positions.after(at);
    const legal = shown?.position.choices.map(({ text }) => text).join("; ");
    const story = shown && [
      h("p", { class: "quiet" }, say("after_moves", { at: shown.at, count })),
      h("p", {}, shown.step && told(shown.step)),
      shown.at === count &&
        problem && [
          h("div", { class: "alert" }, fault),
          problem.legal_moves?.length ? h("p", {}, say("legal_here", { moves: legal })) : null,
        ],
    ];
    const slider = { type: "range", min: 0, max: count, "aria-label": say("step_through") };
    const controls = [
      button(say("first"), () => go(0)),
      button(say("back"), () => go(at - 1), { "data-repeats": true }),
      button(say("next"), () => go(at + 1), { "data-repeats": true }),
      button(say(problem?.entry ? "fault" : "last"), () => go(count)),
    ];
    const aside = [
      input(at, (value) => go(Number(value)), slider),
      h("div", { class: "tools" }, controls),
      h("div", { "aria-live": "polite" }, story),
      complaint(positions.query),
    ];
    const board = h("div", { class: "board" }, shown && drawBoard(shown.position));
    return h("div", { class: "stepper" }, h("aside", {}, aside), board);
  };
  openDialog({ title: report.label ?? report.id ?? say("step_through"), draw, isWide: true });
}
