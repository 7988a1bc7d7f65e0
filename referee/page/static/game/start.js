// Correcting the table from which a game was started.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { say } from "../shell/words.js";
import { knownIn, sizeOf } from "./guesses.js";
import { optionField } from "./options.js";
import { look } from "./played.js";
import { tableOf } from "./table.js";
import { TableForm } from "./table_form.js";

/** @import { Game, Member } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Beginning } from "./guesses.js" */
/** @import { Table } from "./table.js" */
/** @import { Entered } from "./table_form.js" */

/**
 * @param {Game} game
 * @param {Beginning} beginning
 * @param {(page: () => Child) => void} turnTo
 * @param {(beginning: Beginning) => unknown} take
 */
export async function askForStart(game, { start, guesses }, turnTo, take) {
  if (!start) return;
  const { face_down } = (await look(game.id, start)).summary;
  /** @type {(table: Table) => string[]} With other options, any piece may be in play. */
  const piecesFor = ({ options }) =>
    Object.keys(same(options, start.options) ? face_down : game.pieces);
  // The family never entered the guesses, so the form shows its count in their place.
  const known = guesses && { [guesses.member]: knownIn(start, guesses) };
  const count = guesses && { asked: [`/state/${guesses.member}`], counted: `${sizeOf(face_down)}` };
  const table = tableOf(game, { ...start, ...known });
  /** @type {Entered} */
  let entered = { game: game.id, pieces: piecesFor(table), table, ...count };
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
