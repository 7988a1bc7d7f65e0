// A form for any move at all, legal or not, built from the catalogue's list of moves.

import { h } from "../shell/dom.js";
import { button, field, select } from "../shell/widgets.js";
import { capital, nameOf, say } from "../shell/words.js";
import { placeFields } from "./places.js";
import { typeOf } from "./played.js";

/** @import { Game, Move, Part } from "../types.js" */
/** @import { Place } from "./places.js" */

/**
 * @param {Game} game
 * @param {Part} part
 * @returns {part is Move}
 */
export function isWhole(game, part) {
  const members = typeOf(game, part)?.members;
  const isGiven = (/** @type {string} */ name) => [part[name] ?? []].flat().length > 0;
  return members !== undefined && isGiven("player") && members.every(({ name }) => isGiven(name));
}

/**
 * @param {Game} game
 * @param {string[]} players
 * @param {Part} known
 * @param {(move: Move) => unknown} onDone
 * @returns {() => import("../shell/dom.js").Child} draws it
 */
export function moveForm(game, players, known, onDone) {
  /** @type {Part} */
  let draft = { player: players[0], ...known };
  const setPlayer = (/** @type {string} */ player) => Object.assign(draft, { player });
  const setType = (/** @type {string} */ type) => {
    draft = { type, player: draft.player };
  };
  const names = players.map((name) => [name, name]);
  const types = [
    ["", say("choose")],
    ...game.moves.map(({ type, label }) => [type, capital(label)]),
  ];

  return () => {
    /** @type {Place[]} */
    const places = (typeOf(game, draft)?.members ?? []).map((member) => ({
      title: capital(nameOf(game, member.name)),
      member,
      path: [member.name],
    }));
    const { lists, others } = placeFields(places, {
      game,
      holder: draft,
      names: players,
      edit: (change) => change(draft),
      chosen: places.find(({ member }) => member.depth),
      choose: () => {},
      offered: (choices) => choices,
    });
    const enter = () => isWhole(game, draft) && onDone({ ...draft });
    return h(
      "div",
      { class: "fields pad" },
      h("p", {}, say("other_move_about")),
      field(say("by_whom"), select(names, String(draft.player), setPlayer, { name: "player" })),
      field(say("what"), select(types, String(draft.type), setType, { name: "type" })),
      others,
      lists,
      button(say("enter"), enter, { class: "primary", "aria-disabled": !isWhole(game, draft) }),
    );
  };
}
