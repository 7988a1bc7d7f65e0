// A game as the page keeps it, and the calls that lead from one to the next. None changes its input.
//
// `saved` is what survives a reload: {game, players, seed, levels, start, state, secret, steps}.
// Each call resolves to {saved, position}, so that the two never disagree.

import { call, post } from "./api.js";
import { language } from "./words.js";

const brief = (steps) => steps.map(({ move, events }) => ({ move, events: events.map(({ text }) => ({ text })) }));

export const movesOf = (saved) => saved.steps.map(({ move }) => move);

export const botsOf = ({ players, levels }) =>
  Object.fromEntries(players.map((name, seat) => [name, levels[seat]]).filter(([, level]) => level));

export function logOf(saved, moves = movesOf(saved)) {
  const { game, players, seed, start, state } = saved;
  return { game, version: state.version, players, options: state.options, seed, start, moves };
}

export async function begin({ game, request, levels }) {
  const { body, secret } = await post(game, "new", request);
  const { players, seed } = request;
  return advance({ game, players, seed, levels, state: body.state, secret, steps: [], language: language.code });
}

/** Plays the moves, and then the bots. With no moves and no bot to move, it only looks. */
export async function advance(saved, moves = []) {
  const request = { state: saved.state, moves, bots: botsOf(saved), explain: true, render: true };
  const { body, secret } = await post(saved.game, "advance", request, { secret: saved.secret });
  return { saved: { ...saved, state: body.state, secret, steps: [...saved.steps, ...brief(body.steps)] }, position: body };
}

/** Takes up a saved game, whose events may have been told in another language. */
export const resume = (saved) => (saved.language === language.code ? advance(saved) : rewrite(saved, movesOf(saved)));

/** The game with these moves instead. If they cannot be, it rejects with the `report`. */
export async function rewrite(saved, moves, more = {}) {
  const request = { ...logOf(saved, moves), seed: undefined, until: moves.length, steps: true, ...more };
  const { body, secret } = await post(saved.game, "replay", request, { secret: saved.secret });
  if (body.problem) throw Object.assign(new Error(body.problem.detail), { problem: body.problem, report: body });
  return advance({ ...saved, state: body.position.state, secret, steps: brief(body.steps), language: language.code });
}

/** The game in a file, in any format, as far as it is legal; and the report on it. */
export async function load(file) {
  const [report] = (await call("/v1/audit", { form: [["file", file]], query: { moves: true } })).body.reports;
  if (!report.position) throw Object.assign(new Error(report.problem?.detail), { problem: report.problem ?? {}, report });
  const atTable = (state) => state && { ...state, options: { ...state.options, dealer: "table" } };
  const { game, players, moves, start, position } = report;
  return { ...(await rewrite({ game, players, levels: [], start: atTable(start), state: atTable(position.state) }, moves)), report };
}

/** A repair's edits count from 1, and are made from the last to the first. */
export const edited = (moves, edits) =>
  edits.reduceRight((list, { move, was, now }) => list.toSpliced(move - 1, was ? 1 : 0, ...(now ? [now] : [])), moves);
