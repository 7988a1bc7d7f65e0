// The form that starts a game. Its fields come from the catalogue, and what is chosen is kept.

import { Failure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { migrate } from "../shell/migration.js";
import { Stored } from "../shell/store.js";
import { Task } from "../shell/waiting.js";
import * as ui from "../shell/widgets.js";
import { language, say } from "../shell/words.js";
import { optionField } from "./options.js";
import { newLog } from "./played.js";
import { overview, showRules } from "./rules.js";
import { loadLog, offeredLevel, withBots } from "./saved.js";
import { chosenTable, gameAndCount, NAMES } from "./seats.js";

/** @import { Fault, Game, Log } from "../types.js" */
/** @import { Midway } from "./midway.js" */

/**
 * @typedef {object} Chosen
 * @property {string} [game]
 * @property {number} [count]
 * @property {(string | null)[]} names
 * @property {(string | null)[]} levels
 * @property {Record<string, Record<string, string | string[]>>} options by game
 * @property {string} seed
 */

/** @type {Stored<Chosen>} */
const chosen = new Stored("setup", { names: [], levels: [], options: {}, seed: "" });
migrate("v1.setup", (/** @type {Chosen} */ old) => chosen.set(old));

export class Setup {
  #task = new Task();
  #isAtTable;
  #begin;
  #midway;
  #showsMore = false;

  /**
   * @param {boolean} isAtTable
   * @param {(log: Log, remarks?: string[]) => Promise<void>} begin
   * @param {Midway} [midway]
   */
  constructor(isAtTable, begin, midway) {
    this.#isAtTable = isAtTable;
    this.#begin = begin;
    this.#midway = midway;
  }

  /**
   * @param {(() => void) | null} onBack goes back to the game that is stored, if there is one
   * @param {(() => void) | null} onList lists the stored games, if there are any
   */
  draw(onBack, onList) {
    const { game, count } = chosenTable(chosen.value);
    const words = this.#isAtTable ? "setup_table" : "setup_play";
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#start();
    };
    const form = h(
      "form",
      { class: "card setup", "aria-busy": this.#task.isBusy, onsubmit },
      ui.heading(say(words)),
      h("p", { class: "quiet" }, say(`${words}_about`)),
      gameAndCount(chosen.value, (change) => this.#edit(change)),
      ui.range(0, count - 1).map((seat) => this.#chair(seat)),
      this.#optionFields(),
      this.#complaint(),
      this.#tools(onBack, onList),
    );
    return h("section", { key: "setup", class: "halves" }, form, about(game));
  }

  /** @param {(draft: Chosen) => void} change */
  #edit(change) {
    chosen.edit(change);
    this.#task.failure = undefined;
  }

  /** @param {number} seat */
  #chair(seat) {
    const rename = (/** @type {string} */ name) =>
      this.#edit(({ names }) => Object.assign(names, { [seat]: name }));
    const name = ui.input(nameAt(seat), rename, {
      ...this.#marks(`/players/${seat}`),
      "aria-label": say("seat_name", { seat: seat + 1 }),
    });
    const levels = ["", ...language.levels].map((id) => [id, say(`level_${id || "person"}`)]);
    const assign = (/** @type {string} */ level) =>
      this.#edit(({ levels }) => Object.assign(levels, { [seat]: level }));
    const label = { "aria-label": say("seat_level", { seat: seat + 1 }) };
    const level = !this.#isAtTable && ui.select(levels, this.#levelAt(seat), assign, label);
    return h("div", { class: "row" }, name, level);
  }

  /**
   * Until it is chosen, a person has the first seat, and the middle bot each of the others.
   * @param {number} seat
   */
  #levelAt(seat) {
    const usual = seat ? language.levels[Math.floor(language.levels.length / 2)] : "";
    return this.#isAtTable ? "" : offeredLevel(chosen.value.levels[seat] ?? usual);
  }

  #options() {
    const { game, count } = chosenTable(chosen.value);
    const offered = game.options.filter(({ name }) => name !== "dealer");
    return offered.map((option) =>
      optionField(game, option, {
        players: count,
        isAtTable: this.#isAtTable,
        kept: chosen.value.options[game.id]?.[option.name],
        marks: this.#marks(`/options/${option.name}`),
        keep: (value) =>
          this.#edit(({ options }) => {
            options[game.id] = { ...options[game.id], [option.name]: value };
          }),
      }),
    );
  }

  /** The rarer ones are folded away, but never while one of them is set. */
  #optionFields() {
    const options = this.#options();
    const rare = options.filter(({ isAsked }) => !isAsked);
    const seed = this.#isAtTable ? "" : chosen.value.seed;
    const reseed = (/** @type {string} */ typed) =>
      this.#edit((draft) => Object.assign(draft, { seed: typed }));
    const seedProps = { ...this.#marks("/seed"), name: "seed", placeholder: say("seed_blank") };
    const more = [
      ...rare.map(({ node }) => node),
      ...(this.#isAtTable ? [] : [ui.field(say("seed"), ui.input(seed, reseed, seedProps))]),
    ];
    this.#showsMore ||= seed !== "" || rare.some(({ value }) => value !== undefined);
    return [
      options.map(({ isAsked, node }) => isAsked && node),
      more.length > 0 &&
        h(
          "details",
          { class: "more", open: this.#showsMore },
          h("summary", {}, say("more_options")),
          h("div", { class: "fields" }, more),
        ),
    ];
  }

  /**
   * @param {(() => void) | null} onBack
   * @param {(() => void) | null} onList
   */
  #tools(onBack, onList) {
    const midway = this.#midway;
    const load = (/** @type {File[]} */ [file]) =>
      this.#task.run(async () => {
        const { log, remarks } = await loadLog(file, this.#isAtTable);
        await this.#begin(log, remarks);
      });
    const join = () =>
      this.#run(async () => {
        const { log, position } = await this.#newLog();
        midway?.open(log.game, position);
      });
    return [
      h(
        "div",
        { class: "tools" },
        h("button", { class: "primary" }, say("start")),
        midway && ui.button(say("midway"), join),
        ui.chooser(say("load_log"), load),
        onList && ui.button(say("your_games"), onList),
        onBack && ui.button(say("back_to_game"), onBack),
      ),
      onBack && h("small", {}, say("game_kept")),
    ];
  }

  #start() {
    return this.#run(async () => {
      const { log } = await this.#newLog();
      const levels = log.players.map((_, seat) => this.#levelAt(seat));
      await this.#begin(withBots(log, levels));
    });
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    await this.#task.run(work);
    ui.focusFault();
  }

  #newLog() {
    const { game, count } = chosenTable(chosen.value);
    const fields = this.#options();
    const unsaid = fields.filter(({ isAsked, value }) => isAsked && value === undefined);
    if (unsaid.length) {
      const detail = say("must_say");
      const errors = unsaid.map(({ name }) => ({ pointer: `/options/${name}`, detail }));
      throw new Failure(detail, { detail, errors });
    }
    const players = ui.range(0, count - 1).map((seat) => nameAt(seat).trim() || " ");
    const options = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    if (this.#isAtTable)
      return newLog(game.id, { players, options: { ...options, dealer: "table" } });
    return newLog(game.id, { players, options, seed: chosen.value.seed || undefined });
  }

  /** Of the fields that a fault lies in, only the likeliest to be wrong is marked. */
  get #faults() {
    return (this.#task.failure?.problem?.errors ?? []).map(({ pointer, detail }) => ({
      pointer,
      detail,
    }));
  }

  /** @param {string} pointer to the field's member in the request */
  #marks(pointer) {
    return { "aria-invalid": this.#faults.some((fault) => ui.pointsInto(fault, pointer)) || null };
  }

  /** Each fault is told with the name of its field. */
  #complaint() {
    if (!this.#faults.length) return ui.complaint(this.#task);
    const seats = ui.range(0, chosenTable(chosen.value).count - 1);
    const titles = [
      ...seats.map((seat) => [`/players/${seat}`, say("seat_name", { seat: seat + 1 })]),
      ...this.#options().map(({ name, title }) => [`/options/${name}`, title]),
      ["/seed", say("seed")],
    ];
    const line = (/** @type {Fault} */ fault) => {
      const [, title] = titles.find(([pointer]) => ui.pointsInto(fault, pointer)) ?? [];
      return h("p", {}, title && `${title}: `, fault.detail);
    };
    return ui.alertBox(this.#faults.map(line));
  }
}

const nameAt = (/** @type {number} */ seat) => chosen.value.names[seat] ?? NAMES[seat] ?? "";

/** @param {Game} game */
const about = (game) =>
  h(
    "div",
    { class: "card" },
    h("h2", {}, say("how_to_play", { game: game.name })),
    overview(game),
    ui.button(say("all_rules"), () => showRules(game)),
  );
