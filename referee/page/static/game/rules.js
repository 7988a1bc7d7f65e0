// How a game is played, and why a move may not be made. All of it comes from the referee.

import { games } from "../shell/catalogue.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { say } from "../shell/words.js";

/** @import { Blocked, Game, Part } from "../types.js" */
/** @import { Child } from "../shell/dom.js" */

/** @param {Game} game */
export const overview = (game) =>
  h("ul", { class: "overview" }, ...game.overview.map((line) => h("li", {}, line)));

/**
 * @param {Game} game
 * @param {string} [cited] the id of the rule to open them at
 */
export function showRules(game, cited) {
  /** @param {Game["rules"][number]} rule */
  const item = ({ id, text, ruling }) => {
    const note = ruling && h("small", {}, " ", say("ruling", { ruling }));
    return h("li", { class: id === cited && "cited" }, text, note);
  };
  const common = game.rules.filter(({ text }) =>
    games.every(({ rules }) => rules.some((rule) => rule.text === text)),
  );
  const own = game.rules.filter((rule) => !common.includes(rule));
  const body = [
    overview(game),
    h("h3", {}, say("all_rules")),
    h("ul", { class: "rules" }, own.map(item)),
    h("h3", {}, say("common_rules")),
    h("ul", { class: "rules" }, common.map(item)),
  ];
  openDialog({ title: say("how_to_play", { game: game.name }), draw: () => body });
}

/** @type {(game: Game, id: string | undefined) => Child} */
export const ruleLink = (game, id) =>
  id && button(say("see_rule"), () => showRules(game, id), { class: "plain" });

/**
 * @param {Game} game
 * @param {Blocked[]} blocked
 * @param {(move: Part) => Child} more drawn for each reason, with what its moves share
 */
export function showBlocked(game, blocked, more) {
  const reasons = [...new Set(blocked.map(({ text }) => text))].map((text) => {
    const [first, ...others] = blocked.filter((each) => each.text === text);
    const shared = Object.entries(first.move).filter(([name, value]) =>
      others.every(({ move }) => move[name] === value),
    );
    const links = [ruleLink(game, first.rule), more(Object.fromEntries(shared))];
    return h("li", {}, h("p", {}, text), links);
  });
  openDialog({ title: say("why_not"), draw: () => h("ul", { class: "rules" }, reasons) });
}
