// The dialog in which a family corrects its log: one entry, a whole turn, or a move that was refused.

import { closeDialogs, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { Task } from "../shell/waiting.js";
import { button, complaint } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { isWhole, moveForm } from "./any_move.js";
import { outcomePicker } from "./outcome.js";
import { FaultyLog, outcomeOf, playOn, replay, told, typeOf } from "./played.js";
import { repairOffers } from "./repairs.js";

/** @import { Game, Move, Part, Step } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Played } from "./played.js" */
/** @import { Entry } from "./saved.js" */

export class Correction {
  #game;
  #played;
  #keep;
  #task = new Task();
  #isOpen = false;
  /** @type {(() => Child)[]} The last is shown, and Back returns to the one before it. */
  #pages = [];

  /**
   * @param {Game} game
   * @param {Played} played
   * @param {(corrected: Played, remark: string) => unknown} keep
   */
  constructor(game, played, keep) {
    this.#game = game;
    this.#played = played;
    this.#keep = keep;
  }

  /** @param {number} at the entry's index */
  offerEdits(at) {
    const { steps } = this.#played;
    const turn = this.#turnAround(at);
    const tools = (/** @type {Child[]} */ ...buttons) => h("div", { class: "tools" }, buttons);
    this.#open(say("entry_title", { number: at + 1 }));
    this.#pages.push(() => [
      h("p", {}, told(steps[at])),
      tools(
        button(say("change"), () => this.#enter(at, 1)),
        button(say("remove_entry"), () => this.#replace(at, 1, [])),
        button(say("insert"), () => this.#enter(at, 0)),
      ),
      h("h3", {}, say("whole_turn")),
      entries(steps.slice(turn.first, turn.end), turn.first),
      tools(
        button(say("remove_turn"), () => this.#replace(turn.first, turn.end - turn.first, [])),
        button(say("insert_turn"), () => this.#enter(turn.first, 0, true)),
      ),
    ]);
  }

  /**
   * A move that is refused, or not offered, really happened. So an earlier entry may be wrong.
   * @param {Part} known as much of it as is known
   */
  addTrueMove(known) {
    const { log, position } = this.#played;
    const add = (/** @type {Move} */ move) =>
      this.#replace(log.moves.length, 0, [move], move.player === position.state.to_move);
    this.#open(say("really_happened"));
    this.#pages.push(moveForm(this.#game, log.players, known, add));
    if (isWhole(this.#game, known)) return add(known);
  }

  /** @param {string} title */
  #open(title) {
    const draw = () => {
      const props = { key: this.#pages.length, "aria-busy": this.#task.isBusy };
      const back = () => {
        this.#pages.pop();
        this.#task.failure = undefined;
      };
      const backButton = this.#pages.length > 1 && button(say("back"), back, { class: "back" });
      return h("div", props, this.#pages.at(-1)?.(), complaint(this.#task), backButton);
    };
    const onClose = () => {
      this.#isOpen = false;
    };
    this.#isOpen = true;
    openDialog({ title, draw, onClose });
  }

  /**
   * The indexes of the first entry of a turn, and of the first after it.
   * @param {number} at
   */
  #turnAround(at) {
    const begins = this.#played.log.moves.map((move) => this.#beginsTurn(move));
    const end = begins.indexOf(true, at + 1);
    return { first: Math.max(begins.lastIndexOf(true, at), 0), end: end < 0 ? begins.length : end };
  }

  /** @param {Move} move */
  #beginsTurn(move) {
    return typeOf(this.#game, move)?.begins_turn ?? false;
  }

  /**
   * Goes back to just before an entry, and asks what happened there.
   * @param {number} at
   * @param {number} replaced how many entries make way for it
   * @param {boolean} [isTurn] whether to ask on until the turn is over
   */
  #enter(at, replaced, isTurn = false) {
    const { log } = this.#played;
    /** @param {Played} before */
    const askNext = (before) => {
      const made = before.steps.slice(at);
      const finish = (/** @type {Move} */ move) => [...made.map((step) => step.move), move];
      const take = (/** @type {Move} */ move) => {
        if (!isTurn) return this.#replace(at, replaced, [move]);
        return this.#task.run(async () => {
          const after = await playOn(before, { moves: [move] });
          const isOver = after.position.legal_moves.every((next) => this.#beginsTurn(next));
          if (isOver) await this.#attempt(...spliced(log.moves, at, 0, finish(move)));
          else askNext(after);
        });
      };
      const vouch = (/** @type {Move} */ move) =>
        this.#replace(at, replaced, finish(move), move.player === before.position.state.to_move);
      this.#pages.push(this.#movePage(before, entries(made, at), take, vouch));
    };
    return this.#task.run(async () =>
      askNext(await replay({ ...log, moves: log.moves.slice(0, at) })),
    );
  }

  /**
   * @param {Played} before
   * @param {Child} soFar
   * @param {(move: Move) => unknown} take gets a move that was offered
   * @param {(move: Move) => unknown} vouch gets one that was not
   */
  #movePage({ log, position }, soFar, take, vouch) {
    /** @type {Entry | null} */
    let entry = null;
    const onChange = (/** @type {Entry | null} */ changed) => {
      entry = changed;
    };
    const choose = (/** @type {Move} */ move) =>
      outcomeOf(this.#game, move) ? onChange({ move, values: [] }) : take(move);
    const choices = position.choices.map(({ move, text }) => button(text, () => choose(move)));
    const player = position.state.to_move ?? "";
    const other = () => this.#pages.push(moveForm(this.#game, log.players, { player }, vouch));
    return () => [
      soFar,
      h("p", {}, h("b", {}, say("what_happened")), " ", position.summary.prompt.text),
      entry
        ? outcomePicker(this.#game, position, entry, { onChange, onDone: take })
        : h("div", { class: "moves" }, choices),
      h("div", { class: "doubts" }, button(say("other_move"), other, { class: "plain" })),
    ];
  }

  /**
   * @param {number} at
   * @param {number} count how many entries go
   * @param {Move[]} moves those that come in, which no repair may change
   * @param {boolean} [isFilledIn] false if the family has named a player who was not to move
   */
  #replace(at, count, moves, isFilledIn = true) {
    const changed = spliced(this.#played.log.moves, at, count, moves);
    return this.#task.run(() => this.#attempt(...changed, isFilledIn));
  }

  /**
   * Keeps these moves if they are legal, and otherwise offers the repairs.
   * @param {Move[]} moves
   * @param {number[]} keep
   * @param {boolean} [isFilledIn] lets the referee give each entry to whoever is then to move
   */
  async #attempt(moves, keep, isFilledIn = true) {
    const { log } = this.#played;
    try {
      const played = await replay({ ...log, moves }, { repair: true, keep, filled_in: isFilledIn });
      if (!this.#isOpen) return;
      closeDialogs();
      this.#keep(played, movesHands(moves, played.log.moves) ? say("handed_on") : "");
    } catch (error) {
      if (!(error instanceof FaultyLog)) throw error;
      this.#pages.push(
        repairOffers(this.#game, error.report, {
          tried: moves,
          stored: log.moves,
          take: (mended) => this.#task.run(() => this.#attempt(mended, [], isFilledIn)),
          turnTo: (page) => this.#pages.push(page),
        }),
      );
    }
  }
}

/**
 * @param {Move[]} moves
 * @param {number} at
 * @param {number} count
 * @param {Move[]} added
 * @returns {[Move[], number[]]} the moves, and the numbers of the entries that were added
 */
const spliced = (moves, at, count, added) => [
  [...moves.slice(0, at), ...added, ...moves.slice(at + count)],
  added.map((_, offset) => at + offset + 1),
];

/**
 * Whether some entry now belongs to another player. The referee may also add or drop a pass.
 * @param {Move[]} written
 * @param {Move[]} played
 */
function movesHands(written, played) {
  /** @type {(moves: Move[]) => string} */
  const movers = (moves) =>
    JSON.stringify(moves.filter((move) => Object.keys(move).length > 2).map((move) => move.player));
  return movers(written) !== movers(played);
}

/** @type {(steps: Step[], first: number) => Child} */
const entries = (steps, first) =>
  steps.length > 0 &&
  h("ol", { class: "steps", start: first + 1 }, ...steps.map((step) => h("li", {}, told(step))));
