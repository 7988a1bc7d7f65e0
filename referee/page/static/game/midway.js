// Entering what is on the table, for a family whose game has already begun.

import { gameOf } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { Stored } from "../shell/store.js";
import { Undoable } from "../shell/undoable.js";
import * as ui from "../shell/widgets.js";
import { language, say } from "../shell/words.js";
import { blankTable, carriedOver, namesOf } from "./table.js";
import { TableForm } from "./table_form.js";

/** @import { Log, Position } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Entered } from "./table_form.js" */

export class Midway {
  /** @type {Undoable<Entered | null>} */
  #record = new Undoable("midway", null);
  #isOpen = new Stored("midway open", false);
  /** Whether the form was left with Back, and no game has begun since. */
  #isPaused = new Stored("midway paused", false);
  /** @type {{draw: (tools: Child) => Child, language: string} | null} */
  #secondStep = null;
  #form;

  /** @param {(log: Log) => Promise<void>} begin */
  constructor(begin) {
    this.#form = new TableForm({
      entered: () => this.#entered,
      edit: (change, group) => this.#record.edit((entered) => entered && change(entered), group),
      turnTo: (draw) => this.#turnTo({ draw, language: language.code }),
      take: (start) => {
        const { version, options } = start;
        const { game } = this.#entered;
        return begin({ game, version, players: namesOf(start), options, start, moves: [] });
      },
    });
  }

  get isOpen() {
    return this.#isOpen.value && this.#record.value !== null;
  }

  get #entered() {
    return /** @type {Entered} */ (this.#record.value);
  }

  /**
   * The form is empty, unless it was only left to change a name, a seat or an option.
   * @param {string} game
   * @param {Position} position of a new game, which shows how many trucks and the like there are
   */
  open(game, { state, summary }) {
    const table = blankTable(gameOf(game), state);
    const blank = { game, pieces: Object.keys(summary.face_down), table };
    const old = this.#record.latest();
    if (this.#isPaused.value && old?.game === game) {
      this.#record.set({ ...old, ...blank, table: carriedOver(gameOf(game), old.table, table) });
    } else {
      this.#record.restore([blank]);
    }
    this.#isOpen.set(true);
    this.#turnTo(null);
  }

  /** Once any game has begun, what was entered is of a table that is gone. */
  close() {
    this.#leave(false);
  }

  /** @param {boolean} isPaused */
  #leave(isPaused) {
    this.#isPaused.set(isPaused);
    this.#isOpen.set(false);
    this.#turnTo(null);
  }

  /** @param {{draw: (tools: Child) => Child, language: string} | null} secondStep */
  #turnTo(secondStep) {
    this.#secondStep = secondStep;
    scrollTo(0, 0);
  }

  #clear() {
    const { game, pieces, table } = this.#entered;
    this.#record.set({ game, pieces, table: blankTable(gameOf(game), table) });
  }

  draw() {
    // The second step has the referee's sentences, so it is asked for again in another language.
    if (this.#secondStep?.language === language.code) {
      const back = ui.button(say("back"), () => this.#turnTo(null));
      return page("assumed", this.#secondStep.draw(back));
    }
    const record = this.#record;
    const tools = [
      ui.undoAndRedo(record, record.canUndo && record.previous !== null),
      ui.button(say("clear"), () => this.#clear()),
      ui.button(say("back"), () => this.#leave(true)),
    ];
    return page("midway", this.#form.draw(tools));
  }
}

/** @type {(words: string, form: Child) => Child} */
const page = (words, form) =>
  h(
    "section",
    { key: words, class: "midway" },
    h("div", { class: "card" }, ui.heading(say(words)), h("p", {}, say(`${words}_about`))),
    form,
  );
