// Playing a game, with the referee or a real table dealing. This file decides; `screen.js` draws.

import { post } from "./api.js";
import { matches } from "./board.js";
import { download, el, stored } from "./dom.js";
import { advance, begin, botsOf, load, logOf, movesOf, resume, rewrite } from "./game.js";
import { Correction } from "./history.js";
import { outcomeOf } from "./outcome.js";
import { Screen } from "./screen.js";
import { setupForm } from "./setup.js";
import { say } from "./words.js";

/** An action takes at least this long, so that the second tap of a double tap is not a move. */
const SETTLE_MS = 400;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class PlayView {
  node = el("section");

  /** All that is drawn comes from this, and it changes only through `#set`. */
  state = {
    saved: null,
    position: null,
    busy: false,
    picked: {}, // the part of a move that has been clicked so far
    entry: null, // an outcome that is being entered
    hint: null,
    notice: null, // {text, rule, retry, move}
    undone: [], // the moves as they were before each undo
    corrected: null, // the moves as they were before a correction
  };

  #screen;

  constructor(games, atTable) {
    Object.assign(this, { games, atTable });
    this.store = stored(atTable ? "table" : "play");
    this.entryStore = stored("entry");
    document.addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("storage", ({ key }) => key === this.store.key && this.node.isConnected && this.#catchUp());
    addEventListener("online", () => this.state.notice?.retry?.());
  }

  get game() {
    return this.games.find(({ id }) => id === this.state.saved.game);
  }

  get isBotsTurn() {
    const { saved } = this.state;
    return Object.hasOwn(botsOf(saved), saved.state.to_move);
  }

  /** How many moves came before the last one by a person; -1 if there is none. */
  get undoPoint() {
    const bots = botsOf(this.state.saved);
    return this.state.saved.steps.findLastIndex(({ move }) => !Object.hasOwn(bots, move.player));
  }

  open() {
    this.#screen = null;
    this.#catchUp();
  }

  #set(changes) {
    Object.assign(this.state, changes);
    this.node.ariaBusy = this.state.busy;
    if (this.state.saved) (this.#screen ??= new Screen(this)).draw();
  }

  /** Takes up whatever is stored, which another tab may have changed. */
  async #catchUp(notice = null) {
    while (this.state.busy) await pause(20);
    const saved = this.store.get();
    if (!saved) return this.#showSetup();
    if (!same(saved, this.state.saved)) this.#set({ saved, position: null, undone: [], corrected: null });
    const half = this.entryStore.get();
    const entry = this.atTable && same(half?.state, saved.state) ? half.entry : null;
    await this.#act(() => resume(saved), { entry, notice }, 0);
  }

  /**
   * Does one thing at a time. Only a complete answer changes the game, and only if no other tab
   * has changed it meanwhile; so a failure leaves the screen and the saved game as they were.
   */
  async #act(change, then = {}, settle = SETTLE_MS) {
    if (this.state.busy) return;
    const before = this.state.saved;
    const settled = pause(settle);
    let isStale = !same(this.store.get(), before);
    this.#set({ busy: true, notice: null });
    try {
      const after = !isStale && (await change());
      isStale ||= !same(this.store.get(), before);
      if (!isStale) this.#adopt(after, then);
    } catch ({ message, problem }) {
      const retry = problem ? null : () => this.#act(change, then);
      this.#set({ notice: { text: message, rule: problem?.rule, retry, move: then.attempted } });
    }
    await settled;
    this.#set({ busy: false });
    if (isStale) this.#catchUp({ text: say("other_tab") });
    else if (!this.state.notice && this.isBotsTurn && this.node.isConnected) this.#act(() => advance(this.state.saved));
  }

  #adopt({ saved = this.state.saved, position = this.state.position, ...more }, { attempted, ...then }) {
    this.store.set(saved);
    this.#set({ saved, position, picked: {}, entry: null, hint: null, ...more, ...then });
  }

  // Starting and ending

  #showSetup() {
    this.#screen = null;
    this.#set({ saved: null, position: null });
    const started = ({ saved, position, report }) => {
      const notice = report?.problem ? { text: say("loaded_part", { why: report.problem.detail }) } : null;
      this.#adopt({ saved, position }, { undone: [], corrected: null, notice });
      if (this.isBotsTurn) this.#act(() => advance(saved));
    };
    const actions = { start: (setup) => begin(setup).then(started), load: (file) => load(file).then(started) };
    this.node.replaceChildren(setupForm(this.games, this.atTable, actions));
  }

  #mayDiscard() {
    const { saved } = this.state;
    return !saved.steps.length || same(this.savedLog, movesOf(saved)) || confirm(say("discard_game"));
  }

  async newGame() {
    if (!this.#mayDiscard()) return;
    while (this.state.busy) await pause(20);
    this.store.set(null);
    this.#showSetup();
  }

  rematch() {
    const { game, players, levels, state } = this.state.saved;
    const options = { ...state.options, dealer: this.atTable ? "table" : "random" };
    if (this.#mayDiscard()) this.#act(() => begin({ game, request: { players, options }, levels }), { undone: [], corrected: null });
  }

  saveLog() {
    const { saved } = this.state;
    this.savedLog = movesOf(saved);
    download(`${saved.game}.json`, JSON.stringify(logOf(saved)));
  }

  // Moving

  click(part) {
    const { busy, picked, position } = this.state;
    if (busy) return;
    if (matches(picked, part)) return this.pick({});
    const fitting = (wanted) => [...position.choices, ...position.blocked].filter(({ move }) => matches(move, wanted));
    const merged = { ...picked, ...part };
    const wanted = fitting(merged).length ? merged : part;
    const found = fitting(wanted);
    const [{ text, rule, move }] = found;
    if (found.every((each) => each.rule)) return this.#set({ notice: { text, rule, move: found.length === 1 && move } });
    // A piece that is a whole move by itself, as when it is thrown away, is only picked.
    const isRash = part.type && Object.keys(part).length > 1;
    return found.length === 1 && !isRash ? this.choose(found[0]) : this.pick(wanted);
  }

  pick(picked) {
    this.#set({ picked, notice: null });
  }

  choose(choice) {
    if (this.state.busy) return;
    if (this.atTable && outcomeOf(this.game, choice.move)) this.enter({ choice, values: [] }, true);
    else this.play(choice.move);
  }

  async enter(entry, isNew = false) {
    if (this.state.busy) return;
    this.entryStore.set({ state: this.state.saved.state, entry });
    this.#set({ entry, notice: null, busy: isNew });
    if (isNew) this.#set(await pause(SETTLE_MS).then(() => ({ busy: false })));
  }

  async play(move) {
    if (this.state.busy) return;
    await this.#act(() => advance(this.state.saved, [move]), { undone: [], corrected: null, attempted: move });
    if (this.atTable && this.state.notice?.rule) this.findSlip(move);
  }

  hint() {
    const { game, state } = this.state.saved;
    this.#act(async () => ({ hint: (await post(game, "hint", { state, level: "search" })).body.moves[0] }), {}, 0);
  }

  // Going back

  undo() {
    const { saved, undone, corrected } = this.state;
    const moves = corrected ?? movesOf(saved).slice(0, this.undoPoint);
    this.#act(() => rewrite(saved, moves), { undone: [...undone, movesOf(saved)], corrected: null });
  }

  redo() {
    const { saved, undone } = this.state;
    this.#act(() => rewrite(saved, undone.at(-1)), { undone: undone.slice(0, -1) });
  }

  correct(at) {
    this.#correction(say("entry_title", { number: at + 1 })).offerEdits(at);
  }

  /** A refused move really happened, so an earlier entry is wrong. */
  findSlip(move) {
    const moves = [...movesOf(this.state.saved), move];
    this.#correction(say("find_slip_title")).attempt(moves, moves.length - 1, { keep: [moves.length] });
  }

  #correction(title) {
    const { saved } = this.state;
    const onDone = (after) =>
      saved === this.state.saved ? this.#act(async () => after, { undone: [], corrected: movesOf(saved) }) : this.#set({ notice: { text: say("other_tab") } });
    return new Correction(this.game, saved, title, onDone);
  }

  #onKey(event) {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (!this.#screen || !this.node.isConnected || ctrlKey || metaKey || altKey || target.closest("input, select, dialog")) return;
    if (repeat && (key === "Enter" || key.length === 1)) return event.preventDefault();
    if (key === "Escape") this.pick({});
    else if (/^[1-9]$/.test(key)) this.node.querySelectorAll(".moves button")[key - 1]?.click();
    else if (/^[a-z]$/i.test(key)) this.node.querySelector(`[aria-keyshortcuts=${key.toLowerCase()}]`)?.click();
  }
}
