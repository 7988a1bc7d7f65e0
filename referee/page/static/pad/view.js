// The score pad: final boards in, scores out.

import { boardPlaces, placeFields } from "../game/places.js";
import { scoreTable } from "../game/scores.js";
import { chosenTable, gameAndCount, NAMES } from "../game/seats.js";
import { post } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { migrate } from "../shell/migration.js";
import { Undoable } from "../shell/undoable.js";
import { Query } from "../shell/waiting.js";
import * as ui from "../shell/widgets.js";
import { say } from "../shell/words.js";

/** @import { Fault, Scoring } from "../types.js" */
/** @import { Holder, Place } from "../game/places.js" */

/**
 * @typedef {Holder & {name: string}} Board
 * @typedef {{game?: string, count?: number, boards: Record<string, Board[]>}} Pad
 */

export class PadView {
  /** @type {Undoable<Pad>} The boards of each game, and of seats that are not in use, are all kept. */
  #record = new Undoable("pad", { boards: {} });
  /** @type {Query<Scoring | null>} */
  #scoring = new Query();
  /** @type {number[]} For each seat, the index of the place that a tapped piece goes to. */
  #chosen = [];

  constructor() {
    migrate("v1.pad", (/** @type {Pad} */ old) => this.#record.set(old));
  }

  sync() {
    const { game } = chosenTable(this.#record.value);
    const players = boardsOf(this.#record.value);
    this.#scoring.want([game.id, players], async () => {
      if (!players.some(hasPieces)) return null;
      return /** @type {Scoring} */ ((await post(game.id, "score", { players })).body);
    });
  }

  draw() {
    const pad = this.#record.value;
    const boards = boardsOf(pad);
    const table = gameAndCount(pad, (change) => this.#record.edit(change));
    const clear = { "aria-disabled": !boards.some(hasPieces) };
    const tools = [
      ui.undoAndRedo(this.#record),
      ui.button(say("clear"), () => this.#clear(), clear),
    ];
    const result = { "aria-live": "polite", class: this.#scoring.isWaiting && "stale" };
    const cards = boards.map((board, seat) => this.#card(board, seat));
    return h(
      "section",
      { class: "split" },
      h(
        "div",
        {},
        h("div", { class: "card" }, ui.heading(say("pad")), table),
        h("div", { class: "pads" }, cards),
      ),
      h(
        "aside",
        { class: "card" },
        h("div", { class: "tools" }, tools),
        h("div", result, this.#result()),
      ),
    );
  }

  #clear() {
    this.#record.edit((pad) => {
      const { id } = chosenTable(pad).game;
      pad.boards[id] = pad.boards[id].map(({ name }) => ({ name }));
    });
  }

  #result() {
    if (this.#scoring.value) return scoreTable(this.#scoring.value, { open: true });
    if (!this.#scoring.failure) return h("p", { class: "quiet" }, say("pad_empty"));
    const isToldOnCards =
      this.#faults.length > 0 && this.#faults.every((each) => seatOf(each) >= 0);
    const complaint = !isToldOnCards && ui.complaint(this.#scoring);
    return [this.#faults.length > 0 && h("p", { class: "quiet" }, say("pad_faulty")), complaint];
  }

  get #faults() {
    return this.#scoring.failure?.problem?.errors ?? [];
  }

  /**
   * @param {Board} board
   * @param {number} seat
   */
  #card(board, seat) {
    const { game } = chosenTable(this.#record.value);
    /** @type {(change: (board: Holder) => void, group?: string) => void} */
    const edit = (change, group) =>
      this.#record.edit((pad) => {
        const boards = pad.boards[game.id] ?? [];
        while (boards.length <= seat) boards.push(blankBoard(boards.length));
        change(boards[seat]);
        pad.boards[game.id] = boards;
      }, group);
    const rename = (/** @type {string} */ name) =>
      edit((draft) => Object.assign(draft, { name }), `name ${game.id} ${seat}`);
    const label = say("seat_name", { seat: seat + 1 });

    const places = boardPlaces(game);
    const pointerTo = (/** @type {Place} */ { path }) => ["/players", seat, ...path].join("/");
    const chosen = places[this.#chosen[seat] ?? 0] ?? places[0];
    const { lists, others } = placeFields(places, {
      game,
      holder: board,
      edit,
      chosen: chosen.member.depth ? chosen : undefined,
      choose: (place) => {
        this.#chosen[seat] = places.indexOf(place);
      },
      offered: plainPieces,
      isFaulty: (place) => this.#faults.some((fault) => ui.pointsInto(fault, pointerTo(place))),
    });
    const faults = this.#faults.filter((fault) => seatOf(fault) === seat);
    return h(
      "div",
      { key: `${game.id} ${seat}`, class: "card pad" },
      ui.input(board.name, rename, { class: "name", "aria-label": label }),
      lists,
      others,
      faults.length > 0 && ui.alertBox(faults.map(({ detail }) => h("p", {}, detail))),
    );
  }
}

/** @type {(seat: number) => Board} */
const blankBoard = (seat) => ({ name: NAMES[seat] ?? "" });

/** @param {Pad} pad */
function boardsOf(pad) {
  const { game, count } = chosenTable(pad);
  return ui.range(0, count - 1).map((seat) => pad.boards[game.id]?.[seat] ?? blankBoard(seat));
}

/** @type {(value: unknown) => boolean} */
const holdsAnything = (value) =>
  typeof value === "object" ? Object.values(value ?? {}).some(holdsAnything) : Boolean(value);

const hasPieces = (/** @type {Board} */ board) => holdsAnything({ ...board, name: "" });

/** A plain piece stands for any variety of it, and those have its id as their prefix. */
const plainPieces = (/** @type {string[]} */ pieces) =>
  pieces.filter((piece) => !pieces.some((plain) => piece.startsWith(`${plain}-`)));

/** The seat on whose card a fault is told: the last that it lies in. It is NaN if there is none. */
const seatOf = (/** @type {Fault} */ { pointer, pointers = [pointer] }) =>
  Number(pointers.at(-1)?.split("/")[2]);
