// Correcting the table from which a game was started.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { say } from "../shell/words.js";
import { optionField } from "./options.js";
import { tableOf } from "./table.js";
import { TableForm } from "./table_form.js";

/** @import { Game, Member, Position, State } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Entered } from "./table_form.js" */

/**
 * @param {Game} game
 * @param {State} start
 * @param {Position} position any of this game, which shows what pieces are in play
 * @param {(page: () => Child) => void} turnTo
 * @param {(start: State) => unknown} take
 */
export function askForStart(game, start, position, turnTo, take) {
  /** @type {(table: Table) => string[]} With other options, any piece may be in play. */
  const piecesFor = ({ options }) =>
    Object.keys(same(options, position.state.options) ? position.summary.face_down : game.pieces);
  const table = tableOf(game, start);
  /** @type {Entered} */
  let entered = { game: game.id, pieces: piecesFor(table), table };
  /** @param {(entered: Entered) => void} change */
  const edit = (change) => {
    entered = structuredClone(entered);
    change(entered);
    entered.pieces = piecesFor(entered.table);
  };

  /** @type {(about: string, content: Child) => Child} */
  const page = (about, content) => h("div", { class: "midway" }, h("p", {}, about), content);
  const form = new TableForm({
    entered: () => entered,
    edit,
    turnTo: (step) => turnTo(() => page(say("assumed_about"), step())),
    take,
  });

  /** @param {Member} option */
  const field = (option) => {
    const kept = entered.table.options[option.name] ?? "";
    const { isAsked, node } = optionField(game, option, {
      players: start.players.length,
      isAtTable: true,
      kept: Array.isArray(kept) ? kept.map(String) : String(kept),
      marks: {},
      keep: (typed) => {
        const value = option.kind === "number" ? Number(typed) : typed;
        edit(({ table }) => {
          Object.assign(table.options, { [option.name]: typed.length ? value : undefined });
        });
      },
    });
    return isAsked && node;
  };
  turnTo(() =>
    page(say("start_about"), [h("div", { class: "card" }, game.options.map(field)), form.draw()]),
  );
}
