// Entering what is on the table, for a family whose game has already begun.

import { post } from "../shell/api.js";
import { gameOf } from "../shell/catalogue.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { Stored } from "../shell/store.js";
import { Undoable } from "../shell/undoable.js";
import { Task } from "../shell/waiting.js";
import * as ui from "../shell/widgets.js";
import { nameOf, say } from "../shell/words.js";
import { piecesAt, placeFields } from "./places.js";
import { blankTable, cardsOf, carriedOver, found, namesOf, pointerTo } from "./table.js";

/** @import { Fault, Game, Log, Position, State } from "../types.js" */
/** @import { Place } from "./places.js" */
/** @import { Card, Table } from "./table.js" */

/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {string[]} pieces those that are face down in a new game
 * @property {Table} table
 */

export class Midway {
  /** @type {Undoable<Draft | null>} */
  #record = new Undoable("midway", null);
  #isOpen = new Stored("midway open", false);
  #task = new Task();
  /** The pointer to the list that a tapped piece goes to. */
  #chosen = "";
  /** @type {Draft | undefined} */
  #sent;
  #begin;

  /** @param {(log: Log) => Promise<void>} begin */
  constructor(begin) {
    this.#begin = begin;
  }

  get isOpen() {
    return this.#isOpen.value && this.#record.value !== null;
  }

  /**
   * What was entered before for this game is still there, seat by seat.
   * @param {string} game
   * @param {Position} position of a new game, which shows how many trucks and the like there are
   */
  open(game, { state, summary }) {
    const blank = blankTable(gameOf(game), state);
    const old = this.#record.latest();
    const table = old?.game === game ? carriedOver(gameOf(game), old.table, blank) : blank;
    this.#record.set({ game, pieces: Object.keys(summary.face_down), table });
    this.#isOpen.set(true);
  }

  #clear() {
    this.#record.edit(
      (draft) =>
        draft && Object.assign(draft, { table: blankTable(gameOf(draft.game), draft.table) }),
    );
  }

  draw() {
    const draft = /** @type {Draft} */ (this.#record.value);
    const cards = cardsOf(gameOf(draft.game), draft.table);
    const lists = cards.flatMap((card) =>
      card.places.filter(({ member }) => member.depth).map((place) => pointerTo(card, place)),
    );
    if (!lists.includes(this.#chosen)) [this.#chosen] = lists;
    // A refusal is about the table as it was sent.
    if (draft !== this.#sent) this.#task.failure = undefined;
    const record = this.#record;
    const tools = [
      ui.button(say("midway_go"), () => this.#goOn(draft, cards), { class: "primary" }),
      ui.undoAndRedo(record, record.canUndo && record.previous !== null),
      ui.button(say("clear"), () => this.#clear()),
      ui.button(say("back"), () => this.#isOpen.set(false)),
    ];
    return h(
      "section",
      { key: "midway", class: "midway", "aria-busy": this.#task.isBusy },
      h("div", { class: "card" }, ui.heading(say("midway")), h("p", {}, say("midway_about"))),
      h("div", { class: "pads" }, ...cards.map((card) => this.#card(card, draft))),
      h(
        "div",
        { class: "card" },
        h("div", { class: "tools" }, tools),
        this.#complaint(cards, draft.table),
      ),
    );
  }

  /**
   * @param {Card} card
   * @param {Draft} draft
   */
  #card(card, { game, table, pieces }) {
    const { lists, others } = placeFields(card.places, {
      game: gameOf(game),
      holder: card.holderIn(table),
      names: namesOf(table),
      edit: (change, group) =>
        this.#record.edit(
          (draft) => draft && change(card.holderIn(draft.table)),
          group && `${card.pointer}/${group}`,
        ),
      chosen: card.places.find((place) => pointerTo(card, place) === this.#chosen),
      choose: (place) => {
        this.#chosen = pointerTo(card, place);
      },
      // A piece that is born, and never face down, has the id of its kind as its prefix.
      offered: (choices) => choices.filter((id) => pieces.some((kind) => id.startsWith(kind))),
      isFaulty: (place) =>
        this.#faults.some((fault) => ui.pointsInto(fault, pointerTo(card, place))),
    });
    return h("div", { class: "card pad" }, h("h3", {}, card.title), lists, others);
  }

  get #faults() {
    return this.#task.failure?.problem?.errors ?? [];
  }

  /**
   * Each fault is told with the name of its card and place.
   * @param {Card[]} cards
   * @param {Table} table
   */
  #complaint(cards, table) {
    const line = (/** @type {Fault} */ { pointer, pointers, detail, rule }) => {
      const { card, place } = found(cards, pointer);
      const titles = pointers ? [] : [card !== cards.at(-1) && card?.title, place?.title];
      const where = titles.filter(Boolean).join(", ");
      // That a member is missing is worded for programmers.
      const isBlank = card && place && !piecesAt(card.holderIn(table), place).length;
      const text = isBlank && !rule ? say("must_say") : detail;
      return h("p", {}, where && h("b", {}, `${where}: `), ui.coded(text));
    };
    return this.#faults.length ? ui.alertBox(this.#faults.map(line)) : ui.complaint(this.#task);
  }

  /**
   * @param {Draft} draft
   * @param {Card[]} cards
   */
  #goOn(draft, cards) {
    const { game, table } = draft;
    this.#sent = draft;
    return this.#task.run(async () => {
      /** @type {{body: Position}} */
      const { body } = await post(game, "inspect", { state: table });
      const { state: start, assumed = [] } = body;
      const guesses = assumed.map(({ text, pointer }) => [
        h("p", {}, text),
        piecesAssumed(gameOf(game), start, found(cards, pointer)),
      ]);
      const answers = { yes: say("assumed_right") };
      if (guesses.length && !(await ask(say("assumed"), guesses, answers))) return;
      const { version, options } = start;
      await this.#begin({ game, version, players: namesOf(table), options, start, moves: [] });
      this.#isOpen.set(false);
    });
  }
}

/**
 * The pieces that the referee has put in a place that was left blank, such as a baby that is
 * missing from a zoo.
 * @param {Game} game
 * @param {State} state
 * @param {{card?: Card, place?: Place}} where
 */
function piecesAssumed(game, state, { card, place }) {
  const pieces = card && place?.member.depth ? piecesAt(card.holderIn(state), place) : [];
  const names = pieces.map((piece) => nameOf(game, piece)).join(", ");
  return names && h("p", {}, h("b", {}, `${place?.title}: `), names);
}
