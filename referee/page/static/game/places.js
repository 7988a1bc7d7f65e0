// Fields for the members that the catalogue lists: of a board, of the table, or of a move.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button, field, input, range, select } from "../shell/widgets.js";
import { capital, nameOf, say } from "../shell/words.js";
import { face } from "./outcome.js";

/** @import { Game, Member, Piece, Value } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * @typedef {{[member: string]: unknown}} Holder A board, a truck, a table or a move.
 *
 * @typedef {object} Place One list of pieces, or one value.
 * @property {string} title
 * @property {[string] | [string, string | number]} path within its holder
 * @property {Member} member
 *
 * @typedef {object} Form
 * @property {Game} game
 * @property {Holder} holder
 * @property {(change: (holder: Holder) => void, group?: string) => void} edit
 * @property {Place | undefined} chosen the list that a tapped piece goes to
 * @property {(place: Place) => void} choose
 * @property {(pieces: string[]) => string[]} offered those of a member's choices that can be tapped
 * @property {string[]} [names] of the players
 * @property {(place: Place) => boolean} [isFaulty]
 */

/** A number with more values than this is typed, and not chosen. */
const MOST_LISTED = 12;

/** What the catalogue calls the nth item of a list, such as "Enclosure 2" of `enclosures`. */
export function itemTitle(/** @type {Game} */ game, /** @type {string} */ list, at = 0) {
  const item = list.replace(/s$/, "");
  return capital(game.words[`${item} ${at + 1}`] ?? `${nameOf(game, item)} ${at + 1}`);
}

/**
 * @param {Game} game
 * @returns {Place[]}
 */
export function boardPlaces(game) {
  return game.board.flatMap((member) => {
    const { name, parent, depth, max_items = 0 } = member;
    const title = capital(nameOf(game, name));
    if (depth < 2) return [{ title, member, path: parent ? [parent, name] : [name] }];
    return range(0, max_items - 1).map(
      (at) => /** @type {Place} */ ({ title: itemTitle(game, name, at), member, path: [name, at] }),
    );
  });
}

/**
 * @param {Place[]} places
 * @param {Form} form
 */
export function placeFields(places, form) {
  const fields = places.map((place) => {
    if (place.member.depth) return list(place, form);
    return place.member.name in form.game.pieces ? counter(place, form) : single(place, form);
  });
  // Under all the lists, so that choosing one of them moves none.
  const lists = fields.filter((_, at) => places[at].member.depth);
  const others = fields.filter((_, at) => !places[at].member.depth);
  return { lists: [lists, form.chosen && palette(form.chosen, form)], others };
}

/** @type {(holder: Holder, place: Place) => Value | undefined} */
export function valueAt(holder, { path: [name, inner] }) {
  const outer = /** @type {Record<string, Value> | undefined} */ (holder[name]);
  return /** @type {Value | undefined} */ (inner === undefined ? outer : outer?.[inner]);
}

/** @type {(holder: Holder, place: Place) => Piece[]} */
export const piecesAt = (holder, place) => [valueAt(holder, place) ?? []].flat();

/**
 * An empty list is left out, so that it is blank and does not say "none".
 * @type {(holder: Holder, place: Place, value: Value | undefined) => void}
 */
export function put(holder, { path: [name, inner] }, value) {
  if (inner === undefined) {
    holder[name] = same(value, []) ? undefined : value;
  } else if (typeof inner === "string") {
    holder[name] = { .../** @type {Holder} */ (holder[name]), [inner]: value };
  } else {
    const lists = /** @type {unknown[]} */ (holder[name] ?? []);
    const all = range(0, Math.max(inner, lists.length - 1));
    holder[name] = all.map((at) => (at === inner ? value : (lists[at] ?? [])));
  }
}

/** @type {(form: Form, place: Place, change: (pieces: Piece[]) => Piece[]) => void} */
const editPieces = ({ edit }, place, change) =>
  edit((holder) => put(holder, place, change(piecesAt(holder, place))));

/** @type {(place: Place, form: Form) => Child} */
function list(place, form) {
  const { game, holder, chosen, choose, isFaulty } = form;
  const pieces = piecesAt(holder, place).map((piece, at) => {
    const remove = () => editPieces(form, place, (all) => all.filter((_, each) => each !== at));
    const label = say("remove", { name: nameOf(game, piece) });
    return button(face(game, piece), remove, { "aria-label": label });
  });
  return h(
    "div",
    { class: isFaulty?.(place) ? "spot faulty" : "spot" },
    button(place.title, () => choose(place), { "aria-pressed": place === chosen }),
    h("div", { class: "palette", "data-scene": pieces.length }, pieces),
  );
}

/** @type {(place: Place, form: Form) => Child} */
function palette(place, form) {
  const { choices, minimum = 1, maximum = 1 } = place.member;
  /** @type {Piece[]} */
  const offered = choices ? form.offered(choices) : range(minimum, maximum);
  const buttons = offered.map((piece) => {
    const add = () => editPieces(form, place, (pieces) => [...pieces, piece]);
    const name = nameOf(form.game, piece);
    const props = { value: piece, title: name, "aria-label": name, "data-repeats": true };
    return button(face(form.game, piece), add, props);
  });
  const label = say("add_to", { place: place.title });
  const content = [h("small", {}, label), h("div", { class: "palette" }, buttons)];
  return h("div", { class: "offered", role: "group", "aria-label": label }, content);
}

/** @type {(place: Place, form: Form) => Child} How many of one piece there are. */
function counter(place, { game, holder, edit, isFaulty }) {
  const countIn = (/** @type {Holder} */ board) => Number(valueAt(board, place) ?? 0);
  /** @type {(by: number, label: Child) => Child} */
  const step = (by, label) => {
    const change = () => edit((board) => put(board, place, Math.max(countIn(board) + by, 0)));
    const name = say(by > 0 ? "add" : "remove", { name: place.title });
    return button(label, change, { "aria-label": name, "data-repeats": by > 0 });
  };
  return h(
    "div",
    { class: isFaulty?.(place) ? "spot count faulty" : "spot count" },
    h("div", { class: "palette" }, step(1, face(game, place.member.name))),
    h("span", {}, place.title),
    step(-1, "\u2212"),
    h("b", {}, countIn(holder)),
    step(1, "+"),
  );
}

/** @type {(place: Place, form: Form) => Child} A name, a piece or a number. Blank leaves it out. */
function single(place, { game, holder, edit, offered, names = [], isFaulty }) {
  const { name, kind, choices, minimum = 0, maximum = 0 } = place.member;
  const value = String(valueAt(holder, place) ?? "");
  const read = (/** @type {string} */ text) =>
    kind === "number" && /^\d{1,9}$/.test(text) ? Number(text) : text || undefined;
  /** @type {(text: string, group?: string) => void} */
  const set = (text, group) => edit((draft) => put(draft, place, read(text)), group);
  const props = { name, "aria-invalid": isFaulty?.(place) || null };
  if (kind === "number" && maximum - minimum >= MOST_LISTED) {
    const typed = input(value, (text) => set(text.trim(), name), {
      ...props,
      inputmode: "numeric",
    });
    return field(place.title, typed);
  }
  const menu = {
    name: () => names.map((each) => [each, each]),
    choice: () => offered(choices ?? []).map((piece) => [piece, nameOf(game, piece)]),
    number: () => range(minimum, maximum).map((each) => [each, each]),
  }[kind]();
  return field(place.title, select([["", "\u2013"], ...menu], value, set, props));
}
