// Steps through a checked game, up to its fault.

import { post } from "./api.js";
import { drawBoard } from "./board.js";
import { button, complaint, dialog, el, fill } from "./dom.js";
import { faultOf, placeOf } from "./reports.js";
import { say } from "./words.js";

export async function stepThrough(game, report) {
  const { players, moves, start, position, problem } = report;
  // The recorded moves carry their outcomes, so no seed is needed.
  const log = { game: game.id, players, options: { ...position.state.options, dealer: "table" }, start, moves };
  const { body } = await post(game.id, "replay", { ...log, until: moves.length, steps: true });
  const frames = [{ state: body.start, events: [] }, ...body.steps];
  const slider = el("input", { type: "range", max: moves.length, value: moves.length, "aria-label": say("step_through") });
  const story = el("div", { "aria-live": "polite" });
  const board = el("div");

  const show = async () => {
    const at = slider.valueAsNumber;
    const state = { ...frames[at].state, options: log.options };
    const drawn = await post(game.id, "advance", { state, explain: true, render: true }).catch((error) => void fill(story, complaint(error, show)));
    if (!drawn || at !== slider.valueAsNumber) return;
    const legal = problem?.legal_moves?.length > 0 && el("p", {}, say("legal_here", { moves: drawn.body.choices.map(({ text }) => text).join("; ") }));
    fill(board, drawBoard(drawn.body).node);
    fill(
      story,
      el("p", { class: "quiet" }, say("after_moves", { at, count: moves.length })),
      el("p", {}, frames[at].events.map(({ text }) => text).join(" ")),
      at === moves.length && problem && el("div", { class: "alert" }, el("p", {}, placeOf(report)), faultOf(game, report), legal),
    );
  };
  const go = (to) => () => show((slider.value = to()));
  const controls = [
    button(say("first"), go(() => 0)),
    button(say("back"), go(() => slider.valueAsNumber - 1)),
    button(say("next"), go(() => slider.valueAsNumber + 1)),
    button(say(problem?.entry ? "fault" : "last"), go(() => moves.length)),
  ];
  slider.oninput = show;
  await show();
  const panel = el("aside", {}, slider, el("div", { class: "tools" }, controls), story);
  dialog(report.label ?? report.id ?? game.name, el("div", { class: "split stepper" }, board, panel));
}
