// What is on a real table, as `inspect` takes it, and the cards on which it is entered.

import { pointsInto } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { boardPlaces, itemTitle, put, valueAt } from "./places.js";

/** @import { Game, Options, State } from "../types.js" */
/** @import { Holder, Place } from "./places.js" */

/**
 * @typedef {Holder & {options: Options, players: {name: string}[]}} Table
 *
 * @typedef {object} Card A board, an item of a list such as a truck, or the rest of the table.
 * @property {string} title
 * @property {string} [about] stands in place of the title
 * @property {string} pointer
 * @property {(table: Holder) => Holder} holderIn
 * @property {Place[]} places
 */

/** @type {(game: Game) => string[]} Those whose items each have a card. */
const listsOf = (game) => [
  ...new Set(["players", ...game.table.flatMap(({ parent }) => parent ?? [])]),
];

/** @type {(table: {players: {name: string}[]}) => string[]} */
export const namesOf = ({ players }) => players.map(({ name }) => name);

/** @type {(table: Holder, list: string) => Holder[]} */
const itemsOf = (table, list) => /** @type {Holder[]} */ (table[list]);

/** @type {(card: Card, place: Place) => string} */
export const pointerTo = (card, place) => [card.pointer, ...place.path].join("/");

/**
 * @param {Game} game
 * @param {Table} table
 * @returns {Card[]}
 */
export function cardsOf(game, table) {
  /** @type {(parent?: string) => Place[]} */
  const placesIn = (parent) =>
    game.table
      .filter((member) => member.parent === parent)
      .map((member) => ({ title: member.description, member, path: [member.name] }));
  const items = listsOf(game).flatMap((list) =>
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

/**
 * The card and the place that a pointer leads into.
 * @param {Card[]} cards
 * @param {string} pointer
 */
export function found(cards, pointer) {
  const card = cards.find((each) => pointsInto({ pointer }, each.pointer));
  const place = card?.places.find((each) => pointsInto({ pointer }, pointerTo(card, each)));
  return { card, place };
}

/**
 * @param {Game} game
 * @param {Table} like has the options, the players, and as many trucks and the like
 * @returns {Table}
 */
export function blankTable(game, like) {
  const lists = listsOf(game).map((list) => [list, itemsOf(like, list).map(() => ({}))]);
  const players = like.players.map(({ name }) => ({ name }));
  return { ...Object.fromEntries(lists), players, options: like.options };
}

/**
 * The form's entries for a state. The referee works the other members out again from these.
 * @param {Game} game
 * @param {State} state
 * @returns {Table}
 */
export function tableOf(game, state) {
  const table = { ...blankTable(game, state), round: state.round, move_number: state.move_number };
  for (const { holderIn, places } of cardsOf(game, table)) {
    for (const place of places) {
      put(holderIn(table), place, valueAt(holderIn(state), place) ?? undefined);
    }
  }
  return table;
}

/**
 * Moves what was entered to a table with other names, options or seats.
 * @param {Game} game
 * @param {Table} old
 * @param {Table} blank
 * @returns {Table}
 */
export function carriedOver(game, old, blank) {
  const lists = listsOf(game).map((list) => [
    list,
    itemsOf(blank, list).map((item, at) => ({ ...itemsOf(old, list)[at], ...item })),
  ]);
  const table = { ...old, ...blank, ...Object.fromEntries(lists) };
  const [oldNames, names] = [namesOf(old), namesOf(blank)];
  for (const { holderIn, places } of cardsOf(game, table)) {
    const holder = holderIn(table);
    const members = places.map(({ member }) => member);
    for (const { name } of members.filter(({ kind }) => kind === "name")) {
      holder[name] = names[oldNames.indexOf(String(holder[name]))];
    }
  }
  return table;
}
