// A game as the referee tells it, and the calls that lead from one to the next.
// The log is all that is stored. The rest follows from it, in whatever language is in use.

import { Failure, post } from "../shell/api.js";
import { language } from "../shell/words.js";

/** @import { Doubt, Drawn, Game, Log, Move, Position, Report, State, Step } from "../types.js" */

/**
 * @typedef {object} Played
 * @property {Log} log
 * @property {Step[]} steps one for each of the log's moves
 * @property {Drawn} position
 * @property {string | null} secret
 * @property {string} language of all the sentences here
 */

/** A log that breaks a rule. The report says where, and may have repairs. */
export class FaultyLog extends Failure {
  /** @param {Report} report */
  constructor(report) {
    super(report.problem?.detail ?? "", report.problem);
    this.report = report;
  }
}

/**
 * @param {Log} log
 * @param {{keep?: number[], repair?: boolean, filled_in?: boolean}} [how]
 * @returns {Promise<Played & {doubts?: Doubt[]}>} with the moves as the referee completes them
 */
export async function replay(log, how = {}) {
  const spoken = language.code;
  const request = { ...log, until: log.moves.length, steps: true, ...how };
  /** @type {{body: Report, secret: string | null}} */
  const { body: report, secret } = await post(log.game, "replay", request);
  const { problem, position, moves = [], steps = [], doubts } = report;
  if (problem || !position) throw new FaultyLog(report);
  const drawn = await advance(log.game, { state: position.state }, secret);
  return { log: { ...log, moves }, steps, position: drawn.body, secret, language: spoken, doubts };
}

/**
 * @param {Played} played
 * @param {{moves?: Move[], bots?: Record<string, string>}} request
 * @returns {Promise<Played>}
 */
export async function playOn(played, request) {
  const { log, position } = played;
  const state = position.state;
  const { body, secret } = await advance(log.game, { state, ...request }, played.secret);
  const steps = [...played.steps, ...body.steps];
  const moves = steps.map(({ move }) => move);
  return { ...played, log: { ...log, moves }, steps, position: body, secret };
}

/**
 * The position after some completed moves. They carry their outcomes, so no secret is needed.
 * @param {string} game
 * @param {State} state
 * @param {Move[]} [moves]
 */
export const look = async (game, state, moves = []) =>
  (await advance(game, { state: dealtBy("table", state), moves })).body;

/**
 * @param {string} game
 * @param {object} request
 * @param {string | null} [secret]
 * @returns {Promise<{body: Drawn, secret: string | null}>}
 */
const advance = (game, request, secret) =>
  post(game, "advance", { ...request, explain: true, render: true }, secret);

/**
 * @template {State | Log} T
 * @param {string} dealer
 * @param {T} holder
 * @returns {T}
 */
export const dealtBy = (dealer, holder) => ({ ...holder, options: { ...holder.options, dealer } });

/**
 * The log of a game that has no moves yet.
 * @param {string} game
 * @param {{players: string[], options: object, seed?: string}} request
 * @returns {Promise<{log: Log, position: Position}>}
 */
export async function newLog(game, request) {
  /** @type {{body: Position}} */
  const { body } = await post(game, "new", request);
  const { version, options } = body.state;
  const { players, seed } = request;
  return { log: { game, version, players, options, seed, moves: [] }, position: body };
}

/**
 * Of the moves that were played, only a pass has nothing but its type and its player.
 * @param {Move | undefined} move
 */
export const isPass = (move) => Object.keys(move ?? {}).length === 2;

/** @param {Step} step */
export const told = ({ events }) => events.map(({ text }) => text).join(" ");

/** @type {(game: Game, move: {type?: unknown}) => Game["moves"][number] | undefined} */
export const typeOf = (game, move) => game.moves.find(({ type }) => type === move.type);

/**
 * The catalogue's entry for the member that chance fills in, if the move has one.
 * @param {Game} game
 * @param {Move} move
 */
export const outcomeOf = (game, move) => typeOf(game, move)?.members.find((each) => each.outcome);
