// How a game is played: in a few lines, and in full. All of it comes from the catalogue.

import { button, dialog, el } from "./dom.js";
import { say } from "./words.js";

export const overview = (game) => el("ul", { class: "overview" }, game.overview.map((line) => el("li", {}, line)));

/** Opens the rules, at the one with that id if one is given. */
export function showRules(game, id) {
  const rule = ({ id: own, text, ruling }) =>
    el("li", { class: own === id ? "cited" : "" }, text, ruling && el("small", {}, ` ${say("ruling", { ruling })}`));
  const list = el("ul", { class: "rules" }, game.rules.map(rule));
  const { body } = dialog(say("how_to_play", { game: game.name }), overview(game), el("h3", {}, say("all_rules")), list);
  body.tabIndex = 0;
  list.querySelector(".cited")?.scrollIntoView({ block: "center" });
}

export const ruleLink = (game, id) => id && button(say("see_rule"), () => showRules(game, id), { class: "plain" });
