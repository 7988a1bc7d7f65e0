// Checking logs: verdicts, standings, and a game replayed up to its fault.

import { call, post } from "./api.js";
import { drawBoard } from "./board.js";
import { alertBox, button, complain, el, field, fill, select, table, words } from "./dom.js";
import { eventList, moveLabel } from "./wording.js";

const stands = ({ verdict }) => verdict === "valid" || verdict === "unverified";
const place = ({ file, sheet, line, problem }) =>
  [file, sheet, (problem?.line ?? line) && `line ${problem?.line ?? line}`].filter(Boolean).join(", ");

export class LogsView {
  node = el("section");
  #alert = alertBox();
  #results = el("div");
  #stepper = el("div", { class: "stepper" });
  #files = [];

  constructor(games) {
    this.games = games;
    const chooser = el("input", { type: "file", multiple: true, onchange: () => this.#check([...chooser.files]) });
    chooser.onclick = () => (chooser.value = ""); // so that a corrected file can be chosen again
    const again = { onchange: () => this.#check(this.#files) };
    this.game = select([["", "As the files say"], ...games.map(({ id, name }) => [id, name])], "", again);
    this.points = el("input", { placeholder: "5,3,2,1", ...again });
    this.node.ondragover = (event) => event.preventDefault();
    this.node.ondrop = (event) => {
      event.preventDefault();
      this.#check([...event.dataTransfer.files]);
    };
    const drop = el("label", { class: "drop" }, el("b", {}, "Drop logs here"), el("small", {}, "JSON, text, CSV, TSV, xlsx, ods or xls"), chooser);
    const options = el("div", { class: "row" }, field("Game", this.game), field("Points for places", this.points));
    fill(this.node, el("div", { class: "card" }, el("h2", {}, "Check logs"), drop, options, this.#alert), this.#results, this.#stepper);
  }

  open() {}

  async #check(files) {
    if (!files.length) return;
    this.#files = files;
    const given = Object.entries({ game: this.game.value, points: this.points.value.trim() }).filter(([, value]) => value);
    fill(this.#alert);
    fill(this.#stepper);
    fill(this.#results, el("p", { class: "quiet" }, "Checking\u2026"));
    try {
      const { body } = await call(`/v1/audit?${new URLSearchParams([["moves", true], ...given])}`, { files });
      const verdicts = el("div", { class: "card" }, el("h2", {}, "Verdicts"), body.reports.map((report) => this.#verdict(report)));
      fill(this.#results, el("div", { class: "halves" }, verdicts, el("div", {}, body.standings.map((each) => this.#standings(each)))));
    } catch (error) {
      fill(this.#results);
      complain(this.#alert, error, !error.problem && (() => this.#check(files)));
    }
  }

  #verdict(report) {
    const step = () => this.#stepThrough(report).catch((error) => complain(this.#alert, error));
    return el(
      "article",
      { class: "verdict" },
      el("b", { class: `pill ${stands(report) ? "good" : "bad"}` }, words(report.verdict)),
      el(
        "div",
        {},
        el("b", {}, report.id ?? report.players?.join(", ") ?? "No log"),
        el("small", {}, ` ${place(report)}`),
        report.problem && el("p", {}, report.problem.detail),
        report.notes.map((note) => el("p", { class: "quiet" }, note)),
      ),
      report.position && button("Step through", step),
    );
  }

  #standings({ game, rows, left_out, warnings }) {
    const short = (number) => Math.round(100 * number) / 100;
    const cells = rows.map((row) => [row.rank, row.name, row.played, short(row.wins), short(row.points), row.total_score]);
    return el(
      "div",
      { class: "card" },
      el("h2", {}, `Standings: ${this.games.find(({ id }) => id === game).name}`),
      rows.length > 0 && table(["#", "Player", "Played", "Wins", "Points", "Score"], cells, { class: "standings" }),
      left_out.length > 0 && el("p", { class: "quiet" }, `Left out: ${left_out.join("; ")}`),
      warnings.map((warning) => el("p", {}, `Warning: ${warning}`)),
    );
  }

  async #stepThrough(report) {
    const { players, moves, position, problem } = report;
    const game = this.games.find(({ id }) => id === report.game);
    const log = { game: game.id, players, options: position.state.options, moves };
    const { body } = await post(game.id, "replay", { ...log, until: moves.length, steps: true });
    const frames = [{ state: body.start, events: [] }, ...body.steps];
    const slider = el("input", { type: "range", max: moves.length, value: moves.length, "aria-label": "Move" });
    const story = el("div", { "aria-live": "polite" });
    const picture = el("div");
    const fault = problem && el(
      "div",
      { class: "alert" },
      problem.entry && el("p", {}, `Move ${problem.move ?? moves.length + 1}, ${place(report)}: `, el("code", {}, problem.entry)),
      el("p", {}, problem.detail, problem.rule && el("small", {}, ` Rule: ${problem.rule}.`)),
      problem.legal_moves?.length > 0 && el("p", {}, `Legal here: ${problem.legal_moves.map((move) => moveLabel(game, move)).join("; ")}.`),
    );
    const show = async () => {
      const at = slider.valueAsNumber;
      const board = await drawBoard(frames[at].state).catch((error) => complain(story, error, show));
      if (!board || at !== slider.valueAsNumber) return;
      fill(picture, board);
      fill(story, el("p", { class: "quiet" }, `After ${at} of ${moves.length} moves`), eventList(frames[at].events), at === moves.length && fault);
    };
    const go = (to) => () => show((slider.value = to()));
    slider.oninput = show;
    const controls = [
      button("Start", go(() => 0)),
      button("Back", go(() => slider.valueAsNumber - 1)),
      button("Next", go(() => slider.valueAsNumber + 1)),
      button(problem?.entry ? "Fault" : "End", go(() => moves.length)),
    ];
    await show();
    const panel = el("aside", { class: "card" }, el("h2", {}, report.id ?? "The game"), slider, el("div", { class: "tools" }, controls), story);
    fill(this.#stepper, el("div", { class: "split" }, picture, panel));
    this.#stepper.scrollIntoView();
  }
}
