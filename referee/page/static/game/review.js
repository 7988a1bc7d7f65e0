// The review of a finished game: the graph of the chances, and each moment on its board.

import { post } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { Query } from "../shell/waiting.js";
import { button, complaint, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { drawBoard } from "./board.js";
import { chanceGraph } from "./graph.js";
import { botsOf } from "./saved.js";
import { Positions } from "./stepper.js";

/** @import { Log, Move, Review } from "../types.js" */

/**
 * @typedef {object} Moment
 * @property {number} at how many moves had been made on its board
 * @property {string} title
 * @property {string} text
 * @property {string} player
 * @property {Move} [better]
 */

/** @type {Query<Review>} A review takes seconds, so the last is kept. */
const review = new Query();

/** @param {Log} log */
export function showReview(log) {
  const positions = new Positions(log);
  const bots = botsOf(log);
  let chosen = 0;
  const choose = (/** @type {number} */ index) => {
    chosen = index;
  };
  const draw = () => {
    review.want(
      log,
      async () => /** @type {Review} */ ((await post(log.game, "review", log)).body),
    );
    if (review.isWaiting) return h("p", { role: "status" }, say("reviewing"));
    if (!review.value) return complaint(review);
    const moments = momentsOf(log, review.value);
    const moment = moments.at(chosen);
    const at = moment?.at ?? log.moves.length;
    const shown = positions.after(at);
    const marks = shown?.at === at ? { player: moment?.player, hinted: moment?.better } : {};
    const aside = [
      chanceGraph(log, review.value.chances, moments, at),
      moment && pager(moments, chosen, choose),
      h("p", { class: "moment", "aria-live": "polite" }, moment?.text ?? say("no_moments")),
      moment?.better && h("small", {}, say("before_move")),
      complaint(positions.query),
    ];
    const board = h(
      "div",
      { class: "board" },
      shown && drawBoard(shown.position, { ...marks, bots }),
    );
    return h("div", { class: "stepper" }, h("aside", {}, aside), board);
  };
  openDialog({ title: say("review"), draw, isWide: true });
}

/**
 * In the order of the game. A choice is shown before it was made, and a stroke of luck after it came.
 * A bot gets no advice.
 * @param {Log} log
 * @param {Review} review
 * @returns {Moment[]}
 */
function momentsOf(log, { moments, luck }) {
  const peoples = moments.filter(({ player }) => !Object.hasOwn(botsOf(log), player));
  const choices = peoples.map(({ move, player, text, better }) => {
    return { at: move - 1, title: say("moment_choice", { move, player }), text, player, better };
  });
  const strokes = luck.map(({ move, text }) => {
    const { player } = log.moves[move - 1];
    return { at: move, title: say("moment_luck", { move }), text, player };
  });
  return [...strokes, ...choices].sort((one, other) => one.at - other.at);
}

/**
 * @param {Moment[]} moments
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
function pager(moments, chosen, choose) {
  const titles = moments.map(({ title }, index) => [index, title]);
  /** @type {(id: string, index: number) => import("../shell/dom.js").Child} */
  const turn = (id, index) =>
    button(say(id), () => choose(index), { "aria-disabled": !moments[index] });
  const menu = select(titles, chosen, (index) => choose(Number(index)), {
    "aria-label": say("moments"),
  });
  return h("div", { class: "pager" }, turn("back", chosen - 1), menu, turn("next", chosen + 1));
}
