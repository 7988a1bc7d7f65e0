// The dialog in which a family corrects its log: the start, an entry, a turn, or a refused move.

import { closeDialogs, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { topLayer } from "../shell/guard.js";
import { same } from "../shell/store.js";
import { Task } from "../shell/waiting.js";
import { button, complaint } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { isWhole, moveForm } from "./any_move.js";
import { withBreaches } from "./breaches.js";
import { askWho } from "./doubts.js";
import { cutShort, draftOf, insistingOn, logOf, retold, spliced } from "./draft.js";
import { movePicker } from "./outcome.js";
import { FaultyLog, isPass, playOn, replay, told, typeOf } from "./played.js";
import { readings } from "./repairs.js";
import { askForStart } from "./start.js";

/** @import { Game, Move, Part, Step } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Played } from "./played.js" */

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
    const { log, steps } = this.#played;
    const draft = draftOf(log);
    const { first, end } = this.#turnAround(at);
    const tools = (/** @type {Child[]} */ ...buttons) => h("div", { class: "tools" }, buttons);
    this.#open(say("entry_title", { number: at + 1 }));
    this.#turnTo(() => [
      h("p", {}, told(steps[at])),
      tools(
        button(say("change"), () => this.#enter(draft, at, { replaces: 1 })),
        button(say("remove_entry"), () => this.#try(spliced(draft, at, 1))),
        button(say("insert"), () => this.#enter(draft, at)),
      ),
      h("h3", {}, say("whole_turn")),
      entries(steps.slice(first, end), first),
      tools(
        button(say("remove_turn"), () => this.#try(spliced(draft, first, end - first))),
        button(say("insert_turn"), () => this.#enter(draft, first, { isTurn: true })),
      ),
    ]);
  }

  /**
   * A move that is refused, or not offered, really happened. So an earlier entry may be wrong.
   * @param {Part} known as much of it as is known
   */
  addTrueMove(known) {
    const { log, position } = this.#played;
    const add = (/** @type {Move} */ move) => {
      const draft = spliced(draftOf(log), log.moves.length, 0, move);
      return this.#try(insistingOn(draft, move, position.state));
    };
    this.#open(say("really_happened"));
    this.#turnTo(moveForm(this.#game, log.players, known, add));
    if (isWhole(this.#game, known)) return add(known);
  }

  correctStart() {
    this.#open(say("start_title"));
    this.#askForStart(draftOf(this.#played.log));
  }

  /** @param {Draft} draft */
  #askForStart(draft) {
    if (!draft.start) return;
    askForStart(this.#game, draft.start, this.#played.position, this.#turnTo, (start) =>
      this.#try({ ...draft, start }),
    );
  }

  /** Each page is read from its top, however far the last one was scrolled. */
  #turnTo = (/** @type {() => Child} */ page) => {
    this.#pages.push(page);
    topLayer().querySelector(".body")?.scrollTo(0, 0);
  };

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
   * @param {object} [how]
   * @param {number} [how.replaces] how many entries go from there
   * @param {boolean} [how.isTurn] whether to ask on until the turn is over
   */
  #enter(draft, at, { replaces = 0, isTurn = false } = {}) {
    /** @type {(before: Played, made: Step[]) => void} */
    const askNext = (before, made) => {
      const including = (/** @type {Move} */ move) =>
        spliced(draft, at, replaces, ...made.map((step) => step.move), move);
      const take = (/** @type {Move} */ move) =>
        this.#task.run(async () => {
          const after = isTurn && (await playOn(before, { moves: [move] }));
          const goesOn =
            after && !after.position.legal_moves.every((next) => this.#beginsTurn(next));
          if (goesOn) askNext(after, [...made, ...after.steps.slice(before.steps.length)]);
          else await this.#attempt(including(move));
        });
      const insist = (/** @type {Move} */ move) =>
        this.#try(insistingOn(including(move), move, before.position.state));
      this.#turnTo(this.#movePage(before, entries(made, at), take, insist));
    };
    const earlier = logOf(this.#played.log, cutShort(draft, at));
    return this.#task.run(async () => askNext(await replay(earlier), []));
  }

  /**
   * @param {Played} before
   * @param {Child} soFar
   * @param {(move: Move) => unknown} take gets a move that was offered
   * @param {(move: Move) => unknown} insist gets one that was not
   */
  #movePage({ log, position }, soFar, take, insist) {
    const picker = movePicker(this.#game, position, take);
    const player = position.state.to_move ?? log.players[0];
    const other = () => this.#turnTo(moveForm(this.#game, log.players, { player }, insist));
    return () => [
      soFar,
      h("p", {}, h("b", {}, say("what_happened")), " ", position.summary.prompt.text),
      picker(),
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
    try {
      const played = await replay(logOf(log, draft), { repair: true, keep, filled_in: isFilledIn });
      if (!this.#isOpen) return;
      if (played.doubts) {
        askWho(played.log.moves, played.doubts, this.#turnTo, (answered) =>
          this.#task.run(() => this.#attempt(retold(draft, answered), written)),
        );
        return;
      }
      closeDialogs();
      const marked = withBreaches(played.log, retold(draft, played.log.moves).breaches);
      const remark = movesHands(written, played.log.moves) ? say("handed_on") : "";
      this.#keep({ ...played, log: marked }, remark);
    } catch (error) {
      if (!(error instanceof FaultyLog && error.report.problem?.move)) throw error;
      this.#turnTo(
        readings(error.report, {
          game: this.#game,
          draft,
          isStored: (other) => same(other.start, log.start) && same(other.moves, log.moves),
          take: (mended) => this.#try(mended),
          enterTurn: (at) => this.#enter(draft, at, { isTurn: true }),
          correctStart: () => this.#askForStart(draft),
          turnTo: this.#turnTo,
          run: (work) => this.#task.run(work),
        }),
      );
    }
  }
}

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
