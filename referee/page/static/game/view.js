// Playing a game, with the referee or a real table dealing. This file decides; `screen.js` draws.

import { Failure, post } from "../shell/api.js";
import { gameOf } from "../shell/catalogue.js";
import { closeDialogs } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { Query, Task } from "../shell/waiting.js";
import { language, say } from "../shell/words.js";
import { matches } from "./board.js";
import { Correction } from "./correction.js";
import { Midway } from "./midway.js";
import { Playback } from "./playback.js";
import { newLog, outcomeOf, playOn, replay } from "./played.js";
import { botsOf, gameShelf, halfEntry, levelsOf, showGames, stages, withBots } from "./saved.js";
import { gameScreen, unopenedScreen } from "./screen.js";
import { Setup } from "./setup.js";

/** @import { Choice, Log, Move, Part } from "../types.js" */
/** @import { Played } from "./played.js" */
/** @import { Entry } from "./saved.js" */

/** @typedef {{text: string, rule?: string, refused?: Part}} Notice */

export class GameView {
  /** @type {Query<Played>} The stored game, as the referee tells it. */
  opening = new Query();
  /** What a person has asked for. */
  action = new Task();
  botsTurn = new Task();
  playback = new Playback();

  /** Counts the positions shown. All that follows belongs to the latest. */
  scene = 0;
  /** @type {Part} The part of a move that has been tapped so far. */
  picked = {};
  /** @type {Choice | undefined} */
  hint;
  /** @type {Notice | undefined} */
  notice;

  #isSettingUp = false;
  #skipsBots = false;
  /** @type {Played | undefined} */
  #shown;
  #shownSaved;
  #shownId;
  #setup;
  #midway;

  /** @param {"play" | "table"} name */
  constructor(name) {
    this.isAtTable = name === "table";
    this.shelf = gameShelf(name);
    this.#shownId = this.shelf.openId;
    this.#shownSaved = this.record.value;
    const begin = this.#begin.bind(this);
    this.#midway = this.isAtTable ? new Midway(begin) : undefined;
    this.#setup = new Setup(this.isAtTable, begin, this.#midway);
  }

  get record() {
    return this.shelf.open;
  }

  sync() {
    if (this.shelf.openId !== this.#shownId) this.#turned();
    const saved = this.record.value;
    if (!saved || this.#isSettingUp) return;
    this.opening.want(saved, () => replay(saved.log));
    const { value: played, isWaiting } = this.opening;
    if (!played || isWaiting) return;
    if (played !== this.#shown) {
      const isAnotherTabs = this.#shown && !same(saved, this.#shownSaved);
      if (isAnotherTabs) closeDialogs();
      this.#show(played, isAnotherTabs ? say("other_tab") : "");
    }
    if (!this.isBotsTurn) this.#skipsBots = false;
    else if (this.#mayPlayBots) this.#playBots(played);
  }

  /** A hidden tab leaves them to the one that a person is watching. */
  get #mayPlayBots() {
    return !document.hidden && !this.playback.frame && !this.botsTurn.failure;
  }

  draw() {
    if (this.#midway?.isOpen) return this.#midway.draw();
    const saved = this.record.value;
    if (!saved || this.#isSettingUp) {
      const onList = this.shelf.all().length > 0 ? () => this.listGames() : null;
      return this.#setup.draw(saved && (() => this.#resume()), onList);
    }
    if (this.opening.value) return gameScreen(this, this.opening.value);
    return this.opening.failure ? unopenedScreen(this, saved.log) : h("section");
  }

  get #played() {
    return /** @type {Played} */ (this.opening.value);
  }

  get game() {
    return gameOf(this.#played.log.game);
  }

  get isBotsTurn() {
    const { log, position } = this.#played;
    const mover = position.state.to_move;
    return mover !== null && Object.hasOwn(botsOf(log), mover);
  }

  /** At a real table, the move whose outcome is being entered. */
  get entry() {
    const half = this.isAtTable ? halfEntry.value : null;
    return half && same(half.state, this.#played.position.state) ? half.entry : null;
  }

  // Changing the stored game. Only a whole answer does that, so a failure leaves it as it was.

  /**
   * @param {Played} played
   * @param {string} [remark]
   */
  #show(played, remark) {
    this.#shown = played;
    this.#shownSaved = this.record.value;
    this.scene++;
    this.picked = {};
    this.hint = undefined;
    this.notice = remark ? { text: remark } : undefined;
    this.action.failure = undefined;
    this.botsTurn.failure = undefined;
    this.playback.frame = null;
  }

  /**
   * Shows the game that has just been stored, with no need to ask for it again.
   * @param {Played} played
   * @param {string} [remark]
   */
  #stored(played, remark) {
    if (played.language === language.code) this.opening.know(this.record.value, played);
    this.#show(played, remark);
  }

  /** A function that stores a change of the game as it is now, unless that has changed meanwhile. */
  #keeper() {
    const { record } = this;
    const before = record.value;
    return (/** @type {Played} */ played, remark = "", amends = false) => {
      if (!before || record !== this.record || !same(record.latest(), before)) return false;
      const after = { ...before, log: played.log };
      if (amends) this.record.amend(after);
      else this.record.set(after);
      if (this.isAtTable && halfEntry.value) halfEntry.set(null);
      this.#stored(played, remark);
      return true;
    };
  }

  /** @param {Played} before */
  #playBots(before) {
    const keep = this.#keeper();
    this.botsTurn.run(async () => {
      const after = await playOn(before, { bots: botsOf(before.log) });
      if (keep(after, "", true) && !this.#skipsBots) this.playback.show(before, after);
    });
  }

  /** The next `sync` asks again, for the game as it then is. */
  retryBots() {
    this.botsTurn.failure = undefined;
  }

  skipBots() {
    this.#skipsBots = true;
    this.playback.stop();
  }

  // Starting and ending

  /**
   * @param {Log} log
   * @param {string[]} [remarks]
   */
  async #begin(log, remarks = []) {
    const played = await replay(log);
    this.shelf.turnToBlank();
    this.record.restore(stages(played.log));
    this.#midway?.close();
    if (this.isAtTable && halfEntry.value) halfEntry.set(null);
    this.#turned();
    this.#stored(played, remarks.join(" "));
  }

  /** Nothing of the last game may show while another opens. */
  #turned() {
    this.#shownId = this.shelf.openId;
    this.#shown = undefined;
    this.opening = new Query();
    this.#isSettingUp = false;
    this.#skipsBots = false;
    this.playback.stop();
  }

  listGames() {
    showGames(this.shelf, () => this.#resume());
  }

  newGame() {
    this.#isSettingUp = true;
  }

  #resume() {
    this.#isSettingUp = false;
  }

  rematch() {
    const { log } = this.#played;
    const options = { ...log.options, dealer: this.isAtTable ? "table" : "random" };
    return this.action.run(async () => {
      const next = await newLog(log.game, { players: log.players, options });
      await this.#begin(withBots(next.log, levelsOf(log)));
    });
  }

  // Moving

  /** @param {Part} part of a move, as a piece or a place on the board stands for */
  tap(part) {
    if (matches(this.picked, part)) return this.pick({});
    const { choices, blocked } = this.#played.position;
    const fitting = (/** @type {Part} */ wanted) => ({
      wanted,
      legal: choices.filter(({ move }) => matches(move, wanted)),
      refused: blocked.filter(({ move }) => matches(move, wanted)),
    });
    const merged = fitting({ ...this.picked, ...part });
    const goesOn = merged.legal.length + merged.refused.length > 0;
    const { wanted, legal, refused } = goesOn ? merged : fitting(part);
    if (!legal.length) {
      const [{ text, rule, move }] = refused;
      const known =
        refused.length === 1 ? move : { type: move.type, player: move.player, ...wanted };
      this.notice = { text, rule, refused: known };
      return;
    }
    // A piece that is a whole move by itself, as when it is thrown away, is only picked.
    const isRash = part.type && Object.keys(part).length > 1;
    const isOnlyOne = legal.length === 1 && !refused.length;
    return isOnlyOne && !isRash ? this.choose(legal[0].move) : this.pick(wanted);
  }

  /** @param {Part} picked */
  pick(picked) {
    this.picked = picked;
    this.notice = undefined;
    this.action.failure = undefined;
  }

  /** @param {Move} move */
  choose(move) {
    const needsOutcome = this.isAtTable && outcomeOf(this.game, move);
    return needsOutcome ? this.enter({ move, values: [] }) : this.play(move);
  }

  /** @param {Entry | null} entry */
  enter(entry) {
    this.pick({});
    halfEntry.set(entry && { state: this.#played.position.state, entry });
  }

  /** @param {Move} move */
  play(move) {
    const before = this.#played;
    const keep = this.#keeper();
    this.notice = undefined;
    return this.action.run(async () => {
      try {
        keep(await playOn(before, { moves: [move] }));
      } catch (error) {
        if (!(error instanceof Failure && error.problem?.rule)) throw error;
        this.notice = { text: error.message, rule: error.problem.rule, refused: move };
      }
    });
  }

  askForHint() {
    const { log, position } = this.#played;
    const scene = this.scene;
    const request = { state: position.state, level: language.levels.at(-1) };
    return this.action.run(async () => {
      /** @type {{body: {moves: Choice[]}}} */
      const { body } = await post(log.game, "hint", request);
      if (scene !== this.scene) return;
      this.pick({});
      [this.hint] = body.moves;
    });
  }

  // Going back

  get canUndo() {
    return this.entry !== null || this.record.canUndo;
  }

  undo() {
    return this.entry ? this.enter(null) : this.#step("undo");
  }

  redo() {
    return this.#step("redo");
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    const { record } = this;
    const end = () => (way === "undo" ? record.previous : record.next);
    const wanted = end();
    if (!wanted) return;
    return this.action.run(async () => {
      const played = await replay(wanted.log);
      record.latest();
      if (record !== this.record || !same(end(), wanted)) return;
      record[way]();
      this.#stored(played);
    });
  }

  /** A dialog in which the family corrects the log. */
  correction() {
    return new Correction(this.game, this.#played, this.#keeper());
  }
}
