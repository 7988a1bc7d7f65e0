// Entering what is on the table, for a family whose game has already begun.

import { post } from "../shell/api.js";
import { gameOf } from "../shell/catalogue.js";
import { ask } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { Undoable } from "../shell/undoable.js";
import { Task } from "../shell/waiting.js";
import * as ui from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { boardPlaces, itemTitle, placeFields } from "./places.js";

/** @import { Fault, Game, Log, Options, Position } from "../types.js" */
/** @import { Holder, Place } from "./places.js" */

/**
 * @typedef {object} Draft
 * @property {boolean} isOpen
 * @property {string} game
 * @property {string[]} pieces those that are face down in a new game
 * @property {Holder & {options: Options, players: {name: string}[]}} table as `inspect` takes it
 *
 * @typedef {object} Card A board, an item of a list such as a truck, or the rest of the table.
 * @property {string} title
 * @property {string} pointer
 * @property {(table: Holder) => Holder} holderIn
 * @property {Place[]} places
 */

export class Midway {
  /** @type {Undoable<Draft | null>} */
  #record = new Undoable("midway", null);
  #task = new Task();
  /** The pointer to the list that a tapped piece goes to. */
  #chosen = "";
  #begin;

  /** @param {(log: Log) => Promise<void>} begin */
  constructor(begin) {
    this.#begin = begin;
  }

  get isOpen() {
    return this.#record.value?.isOpen ?? false;
  }

  /**
   * What was entered before is still there, if the game and its players are the same.
   * @param {string} game
   * @param {Position} position of a new game, which shows how many trucks and the like there are
   */
  open(game, { state, summary }) {
    const parents = gameOf(game).table.flatMap(({ parent }) => parent ?? []);
    const blanks = parents.map((list) => [list, itemsOf(state, list).map(() => ({}))]);
    const players = state.players.map(({ name }) => ({ name }));
    const old = this.#record.latest();
    const isResumed = old?.game === game && same(namesOf(old.table), namesOf({ players }));
    const entered = isResumed ? old.table : { ...Object.fromEntries(blanks), players };
    const table = { ...entered, options: state.options };
    this.#task.failure = undefined;
    this.#record.set({ isOpen: true, game, pieces: Object.keys(summary.face_down), table });
  }

  #close() {
    this.#record.edit((draft) => Object.assign(draft ?? {}, { isOpen: false }));
  }

  draw() {
    const draft = /** @type {Draft} */ (this.#record.value);
    const cards = cardsOf(gameOf(draft.game), draft);
    const lists = cards.flatMap((card) =>
      card.places.filter(({ member }) => member.depth).map((place) => pointerTo(card, place)),
    );
    if (!lists.includes(this.#chosen)) [this.#chosen] = lists;
    const tools = [
      ui.button(say("midway_go"), () => this.#goOn(draft), { class: "primary" }),
      ui.undoAndRedo(this.#record),
      ui.button(say("back"), () => this.#close()),
    ];
    return h(
      "section",
      { key: "midway", class: "midway", "aria-busy": this.#task.isBusy },
      h("div", { class: "card" }, ui.heading(say("midway")), h("p", {}, say("midway_about"))),
      h("div", { class: "pads" }, ...cards.map((card) => this.#card(card, draft))),
      h("div", { class: "card" }, h("div", { class: "tools" }, tools), this.#complaint(cards)),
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
   */
  #complaint(cards) {
    const line = (/** @type {Fault} */ { pointer, pointers, detail }) => {
      const isAt = (/** @type {string} */ at) => ui.pointsInto({ pointer }, at);
      const card = cards.find((each) => isAt(each.pointer));
      const place = card?.places.find((each) => isAt(pointerTo(card, each)));
      const titles = pointers ? [] : [card !== cards.at(-1) && card?.title, place?.title];
      const where = titles.filter(Boolean).join(", ");
      return h("p", {}, where && h("b", {}, `${where}: `), ui.coded(detail));
    };
    return this.#faults.length ? ui.alertBox(this.#faults.map(line)) : ui.complaint(this.#task);
  }

  /** @param {Draft} draft */
  #goOn({ game, table }) {
    return this.#task.run(async () => {
      /** @type {{body: Position}} */
      const { body } = await post(game, "inspect", { state: table });
      const { state: start, assumed = [] } = body;
      const guesses = assumed.map(({ text }) => h("p", {}, text));
      const answers = { yes: say("assumed_right") };
      if (guesses.length && !(await ask(say("assumed"), guesses, answers))) return;
      const { version, options } = start;
      await this.#begin({ game, version, players: namesOf(table), options, start, moves: [] });
      this.#close();
    });
  }
}

/** @type {(table: {players: {name: string}[]}) => string[]} */
const namesOf = ({ players }) => players.map(({ name }) => name);

/** @type {(table: Holder, list: string) => Holder[]} */
const itemsOf = (table, list) => /** @type {Holder[]} */ (table[list]);

/** @type {(card: Card, place: Place) => string} */
const pointerTo = (card, place) => [card.pointer, ...place.path].join("/");

/**
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Card[]}
 */
function cardsOf(game, { table }) {
  /** @type {(parent?: string) => Place[]} */
  const placesIn = (parent) =>
    game.table
      .filter((member) => member.parent === parent)
      .map((member) => ({ title: member.description, member, path: [member.name] }));
  const lists = new Set(["players", ...game.table.flatMap(({ parent }) => parent ?? [])]);
  const items = [...lists].flatMap((list) =>
    itemsOf(table, list).map((_, at) => ({
      title: list === "players" ? table.players[at].name : itemTitle(game, list, at),
      pointer: `/state/${list}/${at}`,
      holderIn: (/** @type {Holder} */ whole) => itemsOf(whole, list)[at],
      places: [...(list === "players" ? boardPlaces(game) : []), ...placesIn(list)],
    })),
  );
  /** @type {Card} */
  const rest = {
    title: say("midway_rest"),
    pointer: "/state",
    holderIn: (whole) => whole,
    places: placesIn(),
  };
  return [...items, rest];
}
