// Asks the director for the ranks in one game, or lets them leave it out.

import { games } from "../shell/catalogue.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { button, field, focusFault, input, range, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { Errand, faultNote, marked } from "./parts.js";
import { audit } from "./requests.js";
import { rule } from "./rulings.js";

/** @import { Report } from "../types.js" */
/** @import { Ruling } from "./rulings.js" */

/** @typedef {{name: string, rank: string}} Seat */

const LONGEST_NAME = 80;
const LONGEST_REASON = 200;

const seatLabel = (/** @type {number} */ at) => say("seat_name", { seat: at + 1 });
const unfilled = (/** @type {string} */ label) => `${label}: ${say("fill_in")}`;

export class RulingDialog {
  #report;
  #ruling;
  /** @type {Seat[]} */
  #seats;
  #game;
  #reason;
  #showsFault = false;
  #saving = new Errand();
  #close = () => {};

  /**
   * @param {Report} report
   * @param {Ruling} ruling the one in force, which may say nothing yet
   */
  constructor(report, ruling) {
    const { players = ["", ""], adjudication } = report;
    const ranks = new Map(Object.entries(adjudication?.ranks ?? {}));
    this.#report = report;
    this.#ruling = ruling;
    this.#seats = players.map((name) => ({ name, rank: String(ranks.get(name) ?? "") }));
    this.#game = report.game ?? "";
    this.#reason = ruling.reason ?? "";
  }

  /** @param {string} subject names the game */
  open(subject) {
    this.#close = openDialog({
      title: say("rule_on"),
      draw: () => this.#draw(subject),
      onClose: () => this.#saving.forget(),
    });
  }

  /** Where no move was played and no score worked out, the names may be what is wrong. */
  get #takesNames() {
    const { position, verdict } = this.#report;
    return !position && verdict !== "valid" && verdict !== "wrong_result";
  }

  get #named() {
    const seats = this.#seats.map((seat, at) => ({ ...seat, name: seat.name.trim(), at }));
    return seats.filter(({ name, rank }) => name || rank);
  }

  /** @returns {{name: string, why: string} | undefined} the first field to mend */
  get #fault() {
    if (!this.#game) return { name: "ruling game", why: unfilled(say("setting_game")) };
    if (this.#named.length === 0) return { name: "ruling name 0", why: unfilled(seatLabel(0)) };
    const seen = new Set();
    for (const { name, rank, at } of this.#named) {
      if (!name) return { name: `ruling name ${at}`, why: unfilled(seatLabel(at)) };
      if (seen.has(name.toLowerCase())) {
        return { name: `ruling name ${at}`, why: say("listed_twice", { name }) };
      }
      if (!rank) return { name: `ruling rank ${at}`, why: say("rank_needed", { name }) };
      seen.add(name.toLowerCase());
    }
    return undefined;
  }

  /** @param {string} name of a field */
  #marks(name) {
    return marked(name, this.#showsFault && this.#fault?.name === name);
  }

  /** @param {string} subject */
  #draw(subject) {
    const fault = this.#showsFault && this.#fault;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#giveRanks();
    };
    const typeReason = (/** @type {string} */ typed) => {
      this.#reason = typed;
    };
    const addSeat = () => this.#seats.push({ name: "", rank: "" });
    const most = Math.max(...games.map((game) => game.max_players));
    return h(
      "form",
      { class: "ruling fields", onsubmit },
      h("p", {}, h("b", {}, subject)),
      !this.#report.game && this.#gameField(),
      this.#seats.map((seat, at) => this.#seat(seat, at)),
      this.#takesNames && this.#seats.length < most && button(say("one_more_player"), addSeat),
      h("p", { class: "quiet" }, say("shared_ranks")),
      field(say("ruling_reason"), input(this.#reason, typeReason, { maxlength: LONGEST_REASON })),
      h(
        "div",
        { class: "tools" },
        h("button", { type: "submit", class: "primary" }, say("count_ranks")),
        button(say("leave_out"), () => this.#save({ log: this.#ruling.log, ignore: true })),
      ),
      fault && faultNote(fault.name, fault.why),
      this.#saving.draw(),
    );
  }

  #gameField() {
    const choices = [["", say("choose")], ...games.map(({ id, name }) => [id, name])];
    const choose = (/** @type {string} */ id) => {
      this.#game = id;
    };
    return field(
      say("setting_game"),
      select(choices, this.#game, choose, this.#marks("ruling game")),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} at
   */
  #seat(seat, at) {
    const type = (/** @type {string} */ typed) => {
      seat.name = typed;
    };
    const choose = (/** @type {string} */ rank) => {
      seat.rank = rank;
    };
    const nameLabel = seatLabel(at);
    const name = input(seat.name, type, {
      ...this.#marks(`ruling name ${at}`),
      maxlength: LONGEST_NAME,
      list: "logs-players",
      placeholder: nameLabel,
      "aria-label": nameLabel,
    });
    const places = range(1, Math.max(this.#seats.length, 2));
    const ranks = [
      ["", say("rank")],
      ...places.map((place) => [place, say("place_short", { place })]),
    ];
    const rank = select(ranks, seat.rank, choose, {
      ...this.#marks(`ruling rank ${at}`),
      "aria-label": `${say("rank")}: ${seat.name || nameLabel}`,
    });
    return h("div", { class: "ranked" }, this.#takesNames ? name : h("b", {}, seat.name), rank);
  }

  #giveRanks() {
    this.#showsFault = true;
    if (this.#fault) return focusFault();
    const { log, edits, game = this.#report.game ? "" : this.#game } = this.#ruling;
    const ranks = Object.fromEntries(this.#named.map(({ name, rank }) => [name, Number(rank)]));
    return this.#save({ log, ...(edits && { edits }), ranks, ...(game && { game }) });
  }

  /**
   * The referee sees it first, since a ruling that it refuses would hide all the results.
   * @param {Ruling} decided
   */
  #save(decided) {
    const reason = this.#reason.replace(/\s+/g, " ").trim();
    const ruling = { ...decided, ...(reason && { reason }) };
    return this.#saving.run(async (isWanted) => {
      await audit({ files: [], event: { rulings: [ruling] } });
      if (!isWanted()) return;
      rule(ruling);
      this.#close();
    });
  }
}
