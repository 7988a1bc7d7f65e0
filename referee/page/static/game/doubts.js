// Asks who made a move, such as a purchase, that the referee could give to more than one player.

import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { isPass } from "./played.js";

/** @import { Doubt, Move } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * Turns to a page for each doubt, and then hands on the moves as the family has answered.
 * @param {Move[]} moves
 * @param {Doubt[]} doubts
 * @param {(page: () => Child) => void} turnTo
 * @param {(moves: Move[]) => unknown} take
 */
export function askWho(moves, doubts, turnTo, take) {
  /** @type {(answers: string[]) => unknown} */
  const askNext = (answers) => {
    const doubt = doubts[answers.length];
    if (!doubt) return take(answered(moves, doubts, answers));
    const offers = doubt.players.map((name) => button(name, () => askNext([...answers, name])));
    return turnTo(() => [
      h("p", { class: "quiet" }, say("turn_changed_hands")),
      h("p", {}, h("b", {}, doubt.text)),
      h("div", { class: "moves" }, offers),
    ]);
  };
  return askNext([]);
}

/**
 * The passes just before each answered move go, since one of them may be its player's.
 * The referee supplies those that are needed.
 * @param {Move[]} moves
 * @param {Doubt[]} doubts
 * @param {string[]} answers a player for each doubt
 */
function answered(moves, doubts, answers) {
  /** @type {Move[]} */
  const settled = [];
  for (const [at, move] of moves.entries()) {
    const player = answers[doubts.findIndex((doubt) => doubt.move === at + 1)];
    while (player && isPass(settled.at(-1))) settled.pop();
    settled.push(player ? { ...move, player } : move);
  }
  return settled;
}
