// The score pad: final boards in, scores out.

import { post } from "./api.js";
import { alertBox, button, capital, complain, el, field, fill, range, select, stored } from "./dom.js";
import { NAMES, gameAndCount } from "./setup.js";
import { scoreTable } from "./wording.js";

export class PadView {
  node = el("section");
  #store = stored("pad");
  #pad = this.#store.get() ?? { boards: {} };
  #cards = el("div", { class: "pads" });
  #result = el("div");
  #alert = alertBox();
  #asked = 0;
  #game;

  constructor(games) {
    this.games = games;
  }

  open() {
    const choose = (game, count) => {
      this.#game = game;
      Object.assign(this.#pad, { game: game.id, count });
      this.#show();
    };
    const clear = () => {
      this.#pad.boards[this.#game.id] = this.#boards().map(({ name }) => ({ name }));
      this.#show();
    };
    const head = el("div", { class: "card" }, el("h2", {}, "Score pad"), gameAndCount(this.games, choose, this.#pad));
    const side = el("aside", { class: "card" }, this.#result, button("Clear the boards", clear));
    fill(this.node, el("div", { class: "split" }, el("div", {}, head, this.#alert, this.#cards), side));
    this.#alert.classList.add("pad-alert");
  }

  #boards() {
    const boards = (this.#pad.boards[this.#game.id] ??= []);
    return range(0, this.#pad.count - 1).map((seat) => (boards[seat] ??= { name: NAMES[seat] ?? "" }));
  }

  #show() {
    fill(this.#cards, this.#boards().map((board, seat) => this.#card(board, seat)));
    this.#score();
  }

  #card(board, seat) {
    const name = el("input", { value: board.name, class: "name", "aria-label": `Name in seat ${seat + 1}` });
    name.onchange = () => this.#score((board.name = name.value));
    const controls = this.#game.board.map((member) => {
      const holder = member.parent ? (board[member.parent] ??= {}) : board;
      if (!member.depth) return this.#count(holder, member);
      const value = (holder[member.name] ??= []);
      if (member.depth === 1) return this.#pieces(capital(member.name), value, member.choices);
      const title = capital(member.name.replace(/s$/, ""));
      return range(0, member.max_items - 1).map((n) => this.#pieces(`${title} ${n + 1}`, (value[n] ??= []), member.choices));
    });
    return el("div", { class: "card pad" }, name, controls);
  }

  #count(holder, { name, minimum }) {
    const input = el("input", { type: "number", name, min: minimum, value: holder[name] ?? 0, inputMode: "numeric" });
    input.oninput = () => this.#score((holder[name] = Number(input.value)));
    return field(capital(this.#game.pieces[name] ?? name), input);
  }

  #pieces(title, pieces, choices) {
    const names = this.#game.pieces;
    const chips = el("div", { class: "chips" });
    const change = (piece, more) => {
      if (more) pieces.push(piece);
      else pieces.splice(pieces.lastIndexOf(piece), 1);
      show();
      this.#score();
    };
    const chip = (piece) =>
      el(
        "span",
        { class: "chip" },
        button("\u2212", () => change(piece, false), { "aria-label": `One ${names[piece]} fewer` }),
        `${pieces.filter((each) => each === piece).length} ${names[piece]}`,
        button("+", () => change(piece, true), { "aria-label": `One ${names[piece]} more` }),
      );
    const show = () => fill(chips, [...new Set(pieces)].map(chip));
    const add = select([["", "Add\u2026"], ...choices.map((piece) => [piece, names[piece]])], "", { "aria-label": `Add to ${title}` });
    add.onchange = () => {
      change(add.value, true);
      add.value = "";
    };
    show();
    return el("div", {}, field(title, add), chips);
  }

  async #score() {
    this.#store.set(this.#pad);
    const asked = ++this.#asked;
    const answer = await post(this.#game.id, "score", { players: this.#boards() }).catch((error) => ({ error }));
    if (asked !== this.#asked) return; // a later change is on its way
    fill(this.#alert);
    fill(this.#result, answer.body && scoreTable(answer.body, true));
    if (answer.error) complain(this.#alert, answer.error, !answer.error.problem && (() => this.#score()));
  }
}
