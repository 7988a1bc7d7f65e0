// What would be lost if one file took the place of another.

import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { readSettings } from "./reading.js";
import { events } from "./record.js";
import { audit } from "./requests.js";
import { inForce } from "./settings.js";
import { halfTyped, tableLine } from "./sheets.js";

/** @import { Report } from "../types.js" */
/** @import { KeptFile } from "./types.js" */

/**
 * Each game is one line of text. If the referee could not be asked, `unknown` says why.
 * @typedef {{gone: string[], changed: string[], unknown?: string}} Losses
 */

/**
 * The referee checks the event both ways, since another file may hold a copy of a game.
 * @param {KeptFile[]} files
 * @param {KeptFile} old one of them
 * @param {KeptFile} replacement
 * @returns {Promise<Losses>}
 */
export async function lossesOf(files, old, replacement) {
  const replaced = files.map((file) => (file === old ? replacement : file));
  try {
    const [before, after] = await Promise.all([files, replaced].map(countedGames));
    const differing = without(before, after, resultKey);
    const gone = without(differing, without(after, before, resultKey), gameKey);
    const changed = differing.filter((report) => !gone.includes(report));
    return {
      gone: [...gone.map(gameLine), ...halfTyped(old).map(tableLine)],
      changed: changed.map(gameLine),
    };
  } catch (error) {
    return { gone: [], changed: [], unknown: asFailure(error).message };
  }
}

/** @param {Losses} losses */
export const mayLoseGames = ({ gone, unknown }) => gone.length > 0 || unknown !== undefined;

/**
 * @param {string} name of the file that would be replaced
 * @param {Losses} losses
 */
export function drawLosses(name, { gone, changed, unknown }) {
  if (unknown !== undefined) {
    return h("p", { class: "warning" }, say("losses_unknown", { name }), " ", unknown);
  }
  const count = gone.length;
  return [
    count > 0
      ? h("div", { class: "warning gone" }, listed(say("would_go", { name, count }), gone))
      : h("p", {}, say("none_would_go", { name })),
    changed.length > 0 && h("div", { class: "changed" }, listed(say("would_change"), changed)),
  ];
}

/** @type {(title: string, lines: string[]) => import("../shell/dom.js").Child} */
export const listed = (title, lines) => [
  h("p", {}, title),
  h("ul", {}, ...lines.map((line) => h("li", {}, line))),
];

/** @param {KeptFile[]} files */
async function countedGames(files) {
  // These settings may be half typed, and do not decide whether a game counts.
  const { points, bye, best, players, ...settings } = inForce(events.open.value);
  const { reports, counting } = await audit({ files, event: readSettings(settings).event });
  return reports.filter((_, at) => counting[at] === "counted");
}

/** @param {Report} report */
const gameKey = ({ game, label, id, players = [] }) =>
  JSON.stringify([game, label ?? id, [...players].sort()]);

/** @param {Report} report */
function resultKey(report) {
  const { result, adjudication } = report;
  const parts = [result?.scores, adjudication?.ranks].map((byName) => Object.entries(byName ?? {}));
  const sorted = [...parts, [...(result?.winners ?? [])]].map((list) => list.sort());
  return JSON.stringify([gameKey(report), sorted]);
}

/**
 * Each of the others stands for one report only, since the same players may meet twice.
 * @param {Report[]} reports
 * @param {Report[]} others
 * @param {(report: Report) => string} keyOf
 */
function without(reports, others, keyOf) {
  const keys = others.map(keyOf);
  return reports.filter((report) => {
    const at = keys.indexOf(keyOf(report));
    if (at >= 0) keys.splice(at, 1);
    return at < 0;
  });
}

/** @param {Report} report */
function gameLine({ label, id, players = [], result }) {
  const seats = players.map((name) => `${name} ${result?.scores[name] ?? ""}`.trim());
  return [label ?? id, seats.join(", ")].filter(Boolean).join(": ");
}
