// The score pad: final boards in, scores out.

import { post } from "./api.js";
import { alertBox, button, complaint, el, fill, range, redraw, stored } from "./dom.js";
import { picture } from "./pictures.js";
import { scoreTable } from "./scores.js";
import { NAMES, chosenTable, gameAndCount } from "./setup.js";
import { capital, nameOf, say } from "./words.js";

const holdsAnything = (value) => (typeof value === "object" ? Object.values(value).some(holdsAnything) : Boolean(value));

export class PadView {
  node = el("section");
  #store = stored("pad");
  #pad = this.#store.get() ?? { boards: {} };
  #chosen = []; // for each seat, the index of the place that a tapped piece goes to
  #cleared = null; // the boards as they were, until the next change
  #head = el("div", { class: "card" });
  #cards = el("div", { class: "pads" });
  #result = el("div", { "aria-live": "polite" });
  #tools = el("div", { class: "tools" });
  #alert = alertBox();
  #asked = 0;

  constructor(games) {
    this.games = games;
    this.#alert.classList.add("toast");
    const side = el("aside", { class: "card" }, this.#result, this.#tools);
    fill(this.node, el("div", { class: "split" }, el("div", {}, this.#head, this.#cards), side), this.#alert);
  }

  get #game() {
    return chosenTable(this.games, this.#pad)[0];
  }

  get #boards() {
    const boards = (this.#pad.boards[this.#game.id] ??= []);
    return range(0, chosenTable(this.games, this.#pad)[1] - 1).map((seat) => (boards[seat] ??= { name: NAMES[seat] ?? "" }));
  }

  open() {
    this.#change(() => {});
  }

  #change(change, cleared = null) {
    change();
    this.#cleared = cleared;
    this.#store.set(this.#pad);
    this.#draw();
    this.#score();
  }

  #draw() {
    const { id } = this.#game;
    const before = this.#pad.boards[id] ?? [];
    const restore = this.#cleared;
    const clear = () => this.#change(() => (this.#pad.boards[id] = before.map(({ name }) => ({ name }))), before);
    const tool = restore ? [say("undo_clear"), () => this.#change(() => (this.#pad.boards[id] = restore))] : [say("clear"), clear];
    redraw(this.#head, el("h2", {}, say("pad")), gameAndCount(this.games, this.#pad, () => this.open()));
    redraw(this.#cards, this.#boards.map((board, seat) => this.#card(board, seat)));
    redraw(this.#tools, button(...tool, { "data-key": "clear" }));
  }

  /** Each list of pieces on a board, and each count, with the pointer by which a fault names it. */
  #places(board, seat) {
    const titled = (id, pointer, more) => ({ title: capital(nameOf(this.#game, id)), pointer: `/players/${seat}/${pointer}`, ...more });
    return this.#game.board.flatMap(({ name, parent, depth, max_items, choices }) => {
      const holder = parent ? (board[parent] ??= {}) : board;
      if (!depth) return titled(name, parent ? `${parent}/${name}` : name, { holder, name });
      const value = (holder[name] ??= []);
      if (depth === 1) return titled(name, name, { pieces: value, choices });
      return range(0, max_items - 1).map((n) => titled(`${name.replace(/s$/, "")} ${n + 1}`, `${name}/${n}`, { pieces: (value[n] ??= []), choices }));
    });
  }

  #card(board, seat) {
    const name = el("input", { value: board.name, class: "name", "aria-label": say("seat_name", { seat: seat + 1 }), "data-key": `name ${seat}` });
    name.oninput = () => {
      board.name = name.value;
      this.#store.set(this.#pad);
      this.#score();
    };
    const places = this.#places(board, seat);
    const target = places[this.#chosen[seat] ?? 0] ?? places[0];
    const rows = places.map((place, at) => (place.pieces ? this.#list(place, place === target, () => this.#draw((this.#chosen[seat] = at))) : this.#count(place)));
    return el("div", { class: "card pad" }, name, rows, target.pieces && this.#palette(target, seat));
  }

  #list({ title, pointer, pieces }, isChosen, choose) {
    const remove = (piece, at) =>
      button(picture(this.#game, piece), () => this.#change(() => pieces.splice(at, 1)), { "aria-label": say("remove", { name: nameOf(this.#game, piece) }), "data-key": `${pointer} ${at}` });
    const heading = button(title, choose, { "aria-pressed": isChosen, "data-key": pointer });
    return el("div", { class: "spot", "data-at": pointer }, heading, el("div", { class: "palette" }, pieces.map(remove)));
  }

  #palette({ title, pieces, choices }, seat) {
    // A plain piece stands for any variety of it, and those have its id as their prefix.
    const plain = choices.filter((piece) => !choices.some((other) => piece.startsWith(`${other}-`)));
    const add = (piece) =>
      button(picture(this.#game, piece), () => this.#change(() => pieces.push(piece)), { value: piece, "aria-label": nameOf(this.#game, piece), "data-key": `add ${seat} ${piece}` });
    const label = say("add_to", { place: title });
    return el("div", { role: "group", "aria-label": label }, el("small", {}, label), el("div", { class: "palette" }, plain.map(add)));
  }

  #count({ title, pointer, holder, name }) {
    const step = (by, label, face) =>
      button(face, () => this.#change(() => (holder[name] = Math.max((holder[name] ?? 0) + by, 0))), { "aria-label": say(label, { name: title }), "data-key": `${pointer} ${by}` });
    const face = name in this.#game.pieces ? picture(this.#game, name) : "+";
    return el("div", { class: "spot count", "data-at": pointer }, el("div", { class: "palette" }, step(1, "add", face)), el("span", {}, title), step(-1, "remove", "\u2212"), el("b", {}, holder[name] ?? 0), step(1, "add", "+"));
  }

  async #score() {
    const asked = ++this.#asked;
    const players = this.#boards;
    const isEmpty = !players.some(({ name, ...board }) => holdsAnything(board));
    const { body, error } = isEmpty ? {} : await post(this.#game.id, "score", { players }).catch((error) => ({ error }));
    if (asked !== this.#asked) return; // a later change is on its way
    fill(this.#result, body ? scoreTable(body, true) : el("p", { class: "quiet" }, say(isEmpty ? "pad_empty" : "pad_faulty")));
    const faults = error?.problem?.errors;
    fill(this.#alert, faults ? faults.map((fault) => this.#blame(fault)) : error && complaint(error, () => this.#score()));
  }

  #blame({ pointer, pointers, detail }) {
    if (pointers) {
      // The sentence names each place, so they are only marked.
      for (const each of pointers) this.#blame({ pointer: each, detail });
      if (!pointers.includes(pointer)) return el("p", {}, detail);
    }
    const seat = Number(pointer.split("/")[2]);
    const board = this.#boards[seat];
    if (!board) return el("p", {}, detail);
    const place = this.#places(board, seat).find((each) => `${pointer}/`.startsWith(`${each.pointer}/`));
    if (place) this.#cards.querySelector(`[data-at="${place.pointer}"]`)?.classList.add("faulty");
    const who = board.name.trim() || say("seat_name", { seat: seat + 1 });
    return el("p", {}, el("b", {}, `${[who, place?.title].filter(Boolean).join(", ")}: `), detail);
  }
}
