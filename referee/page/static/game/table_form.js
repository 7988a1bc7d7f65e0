// The form for what is on a table. It has a second step if the referee asks about what it cannot see.

import { post } from "../shell/api.js";
import { gameOf } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { Task } from "../shell/waiting.js";
import * as ui from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { piecesAt, placeFields, put } from "./places.js";
import { cardsOf, found, namesOf, pointerTo } from "./table.js";

/** @import { Fault, Position, State } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Card, Table } from "./table.js" */

/**
 * @typedef {object} Entered
 * @property {string} game
 * @property {string[]} pieces those that are face down in a new game
 * @property {Table} table
 * @property {string[]} [asked] the pointers to what the second step has asked about
 *
 * @typedef {object} Host A page or a dialog that shows the form.
 * @property {() => Entered} entered gives the same object until that changes
 * @property {(change: (entered: Entered) => void, group?: string) => void} edit
 * @property {(step: (tools?: Child) => Child) => void} turnTo
 * @property {(state: State) => unknown} take
 */

export class TableForm {
  #task = new Task();
  #host;
  /** The pointer to the list that a tapped piece goes to. */
  #chosen = "";
  /** @type {Entered | undefined} */
  #sent;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Child} [tools] */
  draw(tools) {
    const { table } = this.#host.entered();
    const goOn = ui.button(say("midway_go"), () => this.#goOn(), { class: "primary" });
    return this.#step(this.#cards, table, [goOn, tools]);
  }

  get #cards() {
    const { game, table } = this.#host.entered();
    return cardsOf(gameOf(game), table);
  }

  /** The second step is asked as if it had no answers yet, so that it can be gone through again. */
  #goOn() {
    const { table, asked = [] } = this.#host.entered();
    const seen = structuredClone(table);
    for (const { card, place } of asked.map((pointer) => found(this.#cards, pointer))) {
      if (card && place) put(card.holderIn(seen), place, undefined);
    }
    return this.#task.run(async () => {
      const position = await this.#inspect(seen);
      if (!position.assumed) return this.#finish();
      this.#host.turnTo((tools) => this.#secondStep(position, tools));
    });
  }

  async #finish() {
    const { state } = await this.#inspect(this.#host.entered().table);
    await this.#host.take(state);
  }

  /**
   * @param {Table} table
   * @returns {Promise<Position>}
   */
  async #inspect(table) {
    this.#sent = this.#host.entered();
    return (await post(this.#sent.game, "inspect", { state: table })).body;
  }

  /**
   * Each assumption stands over the place that settles it.
   * @param {Position} position
   * @param {Child} tools
   */
  #secondStep({ state, assumed = [] }, tools) {
    const { table } = this.#host.entered();
    const shown = structuredClone(table);
    let isAnswered = false;
    const cards = assumed.map(({ pointer, text }) => {
      const { card = this.#cards[0], place } = found(this.#cards, pointer);
      const isBlank = place && !piecesAt(card.holderIn(table), place).length;
      isAnswered ||= isBlank === false;
      // The referee may have put pieces there, such as a baby that is missing from a zoo.
      if (isBlank && place.member.depth) {
        put(card.holderIn(shown), place, piecesAt(card.holderIn(state), place));
      }
      return { ...card, title: "", about: text, places: place ? [place] : [] };
    });
    const label = say(isAnswered ? "midway_go" : "assumed_right");
    const finish = ui.button(label, () => this.#task.run(() => this.#finish()), {
      class: "primary",
    });
    const asked = assumed.map(({ pointer }) => pointer);
    return this.#step(cards, shown, [finish, tools], asked);
  }

  /**
   * @param {Card[]} cards
   * @param {Table} shown
   * @param {Child} tools
   * @param {string[]} [asked]
   */
  #step(cards, shown, tools, asked) {
    const lists = cards.flatMap((card) =>
      card.places.filter(({ member }) => member.depth).map((place) => pointerTo(card, place)),
    );
    if (!lists.includes(this.#chosen)) [this.#chosen] = lists;
    // A refusal is about the table as it was sent.
    if (this.#host.entered() !== this.#sent) this.#task.failure = undefined;
    return h(
      "div",
      { "aria-busy": this.#task.isBusy },
      h("div", { class: "pads" }, ...cards.map((card) => this.#card(card, shown, asked))),
      h("div", { class: "card" }, h("div", { class: "tools" }, tools), this.#complaint()),
    );
  }

  /**
   * @param {Card} card
   * @param {Table} shown
   * @param {string[]} [asked]
   */
  #card(card, shown, asked) {
    const { game, pieces } = this.#host.entered();
    const { lists, others } = placeFields(card.places, {
      game: gameOf(game),
      holder: card.holderIn(shown),
      names: namesOf(shown),
      edit: (change, group) =>
        this.#host.edit((entered) => {
          if (asked) Object.assign(entered, { asked, table: structuredClone(shown) });
          change(card.holderIn(entered.table));
        }, group && `${card.pointer}/${group}`),
      chosen: card.places.find((place) => pointerTo(card, place) === this.#chosen),
      choose: (place) => {
        this.#chosen = pointerTo(card, place);
      },
      // A piece that is born, and never face down, has the id of its kind as its prefix.
      offered: (choices) => choices.filter((id) => pieces.some((kind) => id.startsWith(kind))),
      isFaulty: (place) =>
        this.#faults.some((fault) => ui.pointsInto(fault, pointerTo(card, place))),
    });
    const head = card.about ? h("p", {}, card.about) : h("h3", {}, card.title);
    return h("div", { class: "card pad" }, head, lists, others);
  }

  get #faults() {
    return this.#task.failure?.problem?.errors ?? [];
  }

  /** Each fault is told with the name of its card and place. */
  #complaint() {
    const cards = this.#cards;
    const { table } = this.#host.entered();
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
}
