// Playing a game, with the referee or a real table dealing.

import { drawBoard, matches, offerTargets } from "./board.js";
import { alertBox, button, complain, download, el, fill } from "./dom.js";
import { outcomePicker } from "./outcome.js";
import { Session } from "./session.js";
import { setupForm } from "./setup.js";
import { eventList, moveLabel, scoreTable } from "./wording.js";

const BOT_PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 600;

export class PlayView {
  node = el("section");
  #alert = alertBox();
  #choices = el("div", { class: "choices" });
  #busy = false;
  #picked = {};
  #position;
  #board;
  #bot;

  constructor(games, atTable) {
    this.games = games;
    this.atTable = atTable;
    this.session = new Session(atTable ? "table" : "play");
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get #game() {
    return this.games.find(({ id }) => id === this.session.data.game);
  }

  open() {
    if (!this.session.data) return this.#showSetup();
    if (!this.#position) fill(this.node, el("div", { class: "card narrow" }, this.#alert, this.#newGameButton()));
    return this.#act(async () => {});
  }

  #showSetup() {
    const start = async (...setup) => {
      await this.session.start(...setup);
      this.#position = undefined;
      await this.open();
    };
    fill(this.node, setupForm(this.games, this.atTable, start));
  }

  /** Does one thing at a time, and then shows the game. A failure leaves the game as it was. */
  async #act(change) {
    if (this.#busy) return;
    clearTimeout(this.#bot);
    this.#setBusy(true);
    try {
      await change();
      change = async () => {}; // done: if only the redrawing fails, it must not be done again
      [this.#position, this.#board] = await Promise.all([this.session.inspect(), drawBoard(this.session.data.state)]);
      this.#show();
    } catch (error) {
      complain(this.#alert, error, !error.problem && (() => this.#act(change)));
    } finally {
      this.#setBusy(false);
    }
  }

  #setBusy(busy) {
    this.#busy = busy;
    this.node.setAttribute("aria-busy", busy);
  }

  #show() {
    const { state, summary, scoring } = this.#position;
    const { steps } = this.session.data;
    const level = this.session.levelOf(state.to_move);
    const hadFocus = this.node.contains(document.activeElement);
    const tools = [
      button("Hint", () => this.#hint(), { disabled: Boolean(level) || !state.to_move, "aria-keyshortcuts": "h" }),
      button("Undo", () => this.#act(() => this.session.undo()), { disabled: this.session.undoPoint < 0, "aria-keyshortcuts": "u" }),
      button("Save log", () => download(`${state.game}.json`, this.session.log())),
      this.#newGameButton(),
    ];
    fill(this.#alert);
    fill(
      this.node,
      el(
        "div",
        { class: "game" },
        el("div", { class: "card turn" }, el("h2", { class: "prompt", "aria-live": "polite" }, summary.prompt.text), this.#choices, this.#alert),
        this.#board,
        el(
          "aside",
          {},
          el("div", { class: "card" }, el("div", { class: "tools" }, tools), el("small", { class: "keys" }, "Keys: 1 to 9 move, H hints, U undoes.")),
          el("div", { class: "card" }, scoreTable(scoring)),
          steps.length > 0 && el("div", { class: "card story", tabindex: "0", "aria-label": "Events, latest first" }, steps.map(({ events }) => eventList(events)).reverse()),
        ),
      ),
    );
    this.#pick({});
    if (hadFocus) this.#choices.querySelector("button")?.focus({ preventScroll: true });
    if (level) this.#bot = setTimeout(() => this.#moveBot(level), BOT_PAUSE_MS);
  }

  #moveBot(level) {
    if (this.node.isConnected) this.#act(async () => this.session.play((await this.session.hints(level, true))[0].move));
  }

  /** Shows the moves that fit what has been clicked so far. */
  #pick(picked, hints = []) {
    const { state, legal_moves, previews, blocked } = this.#position;
    const human = !this.session.levelOf(state.to_move);
    const legal = human ? legal_moves : [];
    const label = (move) => moveLabel(this.#game, move);
    this.#picked = picked;
    offerTargets(this.#board, { legal, blocked: human ? blocked.map(({ move }) => move) : [], picked, label }, (part) => this.#click(part));

    const offered = hints.length ? hints : legal.filter((move) => matches(move, picked)).map((move) => ({ move }));
    const buttons = offered.map(({ move, text, win_chance }, index) => {
      const preview = previews.find((each) => matches(each.move, move));
      const why = text && el("small", { class: "why" }, `${text}. Wins ${Math.round(100 * win_chance)}%.`);
      const title = preview?.events.map((event) => event.text).join(" ") ?? "";
      return button([index < 9 && el("kbd", {}, index + 1), label(move), why], () => this.#make(move), { title });
    });
    const back = Object.keys(picked).length > 0 && button("Back", () => this.#pick({}), { class: "plain" });
    fill(this.#choices, human ? el("div", { class: "moves" }, buttons, back) : el("p", { class: "quiet" }, "The bot is thinking."));
  }

  #click(part) {
    if (this.#busy) return;
    fill(this.#alert);
    if (matches(this.#picked, part)) return this.#pick({});
    const { legal_moves, blocked } = this.#position;
    const all = [...legal_moves.map((move) => ({ move })), ...blocked];
    const fitting = (picked) => all.filter(({ move }) => matches(move, picked));
    const merged = { ...this.#picked, ...part };
    const picked = fitting(merged).length ? merged : part;
    const found = fitting(picked);
    if (found.every(({ rule }) => rule)) return complain(this.#alert, { message: found[0].text, problem: found[0] });
    return found.length === 1 ? this.#make(found[0].move) : this.#pick(picked);
  }

  #make(move) {
    const outcome = this.#game.moves.find(({ type }) => type === move.type).members.find((member) => member.outcome);
    if (!outcome || !this.atTable) return this.#act(() => this.session.play(move));
    const { revealable, face_down } = this.#position.summary;
    const done = (value) => this.#act(() => this.session.play({ ...move, [outcome.name]: value }));
    fill(this.#choices, outcomePicker(this.#game, outcome, revealable ?? face_down, done, () => this.#pick({})));
    this.#choices.querySelector("button").focus({ preventScroll: true });
  }

  async #hint() {
    if (this.#busy) return;
    this.#setBusy(true);
    try {
      this.#pick({}, await this.session.hints("search"));
    } catch (error) {
      complain(this.#alert, error);
    } finally {
      this.#setBusy(false);
    }
  }

  #newGameButton() {
    return button("New game", async () => {
      const { state, steps } = this.session.data;
      if (state.to_move && steps.length && !confirm("Give up this game?")) return;
      while (this.#busy) await new Promise((resolve) => setTimeout(resolve, 20));
      clearTimeout(this.#bot);
      this.session.end();
      this.#showSetup();
    });
  }

  #onKey({ key, target, ctrlKey, metaKey, altKey }) {
    if (!this.#choices.isConnected || ctrlKey || metaKey || altKey || target.matches("input, select")) return;
    if (key === "Escape") this.#pick({});
    else if (/^[1-9]$/.test(key)) this.#choices.querySelectorAll(".moves button")[key - 1]?.click();
    else if (/^[a-z]$/i.test(key)) this.node.querySelector(`[aria-keyshortcuts=${key.toLowerCase()}]`)?.click();
  }
}
