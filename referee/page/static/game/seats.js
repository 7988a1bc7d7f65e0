// Choosing a game and its number of players, for a new game and for the score pad.

import { gameOf, games } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { field, range, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";

/** @typedef {{game?: string, count?: number}} Table */

export const NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal"];

/**
 * The game and the number of players that were chosen, or the nearest that can be.
 * @param {Table} chosen
 */
export function chosenTable(chosen) {
  const game = gameOf(chosen.game);
  return { game, count: Math.min(Math.max(chosen.count ?? 0, game.min_players), game.max_players) };
}

/**
 * @param {Table} chosen
 * @param {(change: (draft: Table) => void) => void} edit
 */
export function gameAndCount(chosen, edit) {
  const { game, count } = chosenTable(chosen);
  const set = (/** @type {Table} */ change) => edit((draft) => Object.assign(draft, change));
  const names = games.map(({ id, name }) => [id, name]);
  const counts = range(game.min_players, game.max_players).map((each) => [each, each]);
  const gameMenu = select(names, game.id, (id) => set({ game: id }), { name: "game" });
  const countMenu = select(counts, count, (n) => set({ count: Number(n) }), { name: "count" });
  return h("div", { class: "row" }, field(say("game"), gameMenu), field(say("players"), countMenu));
}
