// The dialog in which a family corrects its log: one entry, a whole turn, or a move that was refused.

import { closeDialogs, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { Task } from "../shell/waiting.js";
import { button, complaint } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { isWhole, moveForm } from "./any_move.js";
import { askWho } from "./doubts.js";
import { outcomePicker } from "./outcome.js";
import { FaultyLog, isPass, outcomeOf, playOn, replay, told, typeOf } from "./played.js";
import { repairOffers } from "./repairs.js";

/** @import { Game, Move, Part, Step } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Played } from "./played.js" */
/** @import { Entry } from "./saved.js" */

/**
 * @typedef {object} Draft The log's moves, as the family has corrected them so far.
 * @property {Move[]} moves
 * @property {Move[]} vouched those that it has just entered, which no repair may change
 * @property {boolean} isFilledIn lets the referee give each entry to whoever is then to move
 */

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
    const draft = this.#unchanged;
    const { first, end } = this.#turnAround(at);
    const tools = (/** @type {Child[]} */ ...buttons) => h("div", { class: "tools" }, buttons);
    this.#open(say("entry_title", { number: at + 1 }));
    this.#pages.push(() => [
      h("p", {}, told(steps[at])),
      tools(
        button(say("change"), () => this.#enter(spliced(draft, at, 1), at)),
        button(say("remove_entry"), () => this.#try(spliced(draft, at, 1))),
        button(say("insert"), () => this.#enter(draft, at)),
      ),
      h("h3", {}, say("whole_turn")),
      entries(steps.slice(first, end), first),
      tools(
        button(say("remove_turn"), () => this.#try(spliced(draft, first, end - first))),
        button(say("insert_turn"), () => this.#enter(draft, first, true)),
      ),
    ]);
  }

  /**
   * A move that is refused, or not offered, really happened. So an earlier entry may be wrong.
   * @param {Part} known as much of it as is known
   */
  addTrueMove(known) {
    const { log } = this.#played;
    const add = (/** @type {Move} */ move) =>
      this.#try(withTrueMove(this.#unchanged, this.#played, move));
    this.#open(say("really_happened"));
    this.#pages.push(moveForm(this.#game, log.players, known, add));
    if (isWhole(this.#game, known)) return add(known);
  }

  /** @returns {Draft} */
  get #unchanged() {
    return { moves: this.#played.log.moves, vouched: [], isFilledIn: true };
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
   * @param {Draft} draft
   * @param {number} at
   * @param {boolean} [isTurn] whether to ask on until the turn is over
   */
  #enter(draft, at, isTurn = false) {
    /** @param {Played} before */
    const askNext = (before) => {
      const made = before.steps.slice(at);
      const soFar = spliced(draft, at, 0, ...made.map((step) => step.move));
      const take = (/** @type {Move} */ move) =>
        this.#task.run(async () => {
          const after = isTurn && (await playOn(before, { moves: [move] }));
          const goesOn =
            after && !after.position.legal_moves.every((next) => this.#beginsTurn(next));
          if (goesOn) askNext(after);
          else await this.#attempt(spliced(soFar, before.steps.length, 0, move));
        });
      const vouch = (/** @type {Move} */ move) => this.#try(withTrueMove(soFar, before, move));
      this.#pages.push(this.#movePage(before, entries(made, at), take, vouch));
    };
    const earlier = { ...this.#played.log, moves: draft.moves.slice(0, at) };
    return this.#task.run(async () => askNext(await replay(earlier)));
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

  /** @param {Draft} draft */
  #try(draft) {
    return this.#task.run(() => this.#attempt(draft));
  }

  /**
   * Keeps these moves if they are legal and their players are known. Otherwise it asks.
   * @param {Draft} draft
   * @param {Move[]} [written] the moves before any changed hands
   */
  async #attempt(draft, written = draft.moves) {
    const { log } = this.#played;
    const { moves, vouched, isFilledIn } = draft;
    const keep = moves.flatMap((move, at) => (vouched.includes(move) ? [at + 1] : []));
    const turnTo = (/** @type {() => Child} */ page) => this.#pages.push(page);
    try {
      const played = await replay({ ...log, moves }, { repair: true, keep, filled_in: isFilledIn });
      if (!this.#isOpen) return;
      if (played.doubts) {
        askWho(played.log.moves, played.doubts, turnTo, (answered) =>
          this.#task.run(() => this.#attempt({ ...draft, moves: answered }, written)),
        );
        return;
      }
      closeDialogs();
      this.#keep(played, movesHands(written, played.log.moves) ? say("handed_on") : "");
    } catch (error) {
      if (!(error instanceof FaultyLog)) throw error;
      this.#pages.push(
        repairOffers(this.#game, error.report, {
          tried: moves,
          stored: log.moves,
          take: (mended) => this.#try({ ...draft, moves: mended }),
          enterTurn: (at) => this.#enter(draft, at, true),
          turnTo,
        }),
      );
    }
  }
}

/**
 * @param {Draft} draft
 * @param {number} at
 * @param {number} count how many entries go
 * @param {...Move} added
 * @returns {Draft}
 */
const spliced = ({ moves, vouched, isFilledIn }, at, count, ...added) => ({
  moves: [...moves.slice(0, at), ...added, ...moves.slice(at + count)],
  vouched: [...vouched, ...added],
  isFilledIn,
});

/**
 * If the family has named a player who was not to move, the move is given to nobody else.
 * @param {Draft} draft
 * @param {Played} before the game up to that move
 * @param {Move} move
 * @returns {Draft}
 */
const withTrueMove = (draft, { steps, position }, move) => ({
  ...spliced(draft, steps.length, 0, move),
  isFilledIn: draft.isFilledIn && move.player === position.state.to_move,
});

/**
 * Whether some entry now belongs to another player. The referee may also add or drop a pass.
 * @param {Move[]} written
 * @param {Move[]} played
 */
function movesHands(written, played) {
  /** @type {(moves: Move[]) => string} */
  const movers = (moves) =>
    JSON.stringify(moves.filter((move) => !isPass(move)).map((move) => move.player));
  return movers(written) !== movers(played);
}

/** @type {(steps: Step[], first: number) => Child} */
const entries = (steps, first) =>
  steps.length > 0 &&
  h("ol", { class: "steps", start: first + 1 }, ...steps.map((step) => h("li", {}, told(step))));
