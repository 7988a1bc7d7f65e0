// The verdict on each log, and whether it counts.

import { ruleLink } from "../game/rules.js";
import { stepThrough } from "../game/stepper.js";
import { gameOf } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { button, checkbox, coded } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { Errand, isInSight, Pager } from "./parts.js";
import { audit } from "./requests.js";

/** @import { Report } from "../types.js" */
/** @import { Checked } from "./check.js" */

/** @typedef {{report: Report, counting: string}} Verdict */

/** @param {Verdict} verdict */
const needsALook = ({ report, counting }) => !report.stands || counting === "left_out";

export class VerdictsCard {
  #pager = new Pager();
  #stepping = new Errand();
  /** @type {Report | undefined} */
  #stepped;
  #showsOnlyFaults = false;

  /** @param {Checked} checked */
  draw(checked) {
    const { reports, counting } = checked.audit;
    if (reports.length === 0) return null;
    const all = reports.map((report, at) => ({ report, counting: counting[at] }));
    const faulty = all.filter(needsALook);
    const filter = (/** @type {boolean} */ isOn) => {
      this.#showsOnlyFaults = isOn;
    };
    return h(
      "div",
      { class: "card" },
      h("h2", {}, say("verdicts", { count: all.length })),
      checkbox(say("only_faults", { count: faulty.length }), this.#showsOnlyFaults, filter),
      this.#pager.draw(
        this.#showsOnlyFaults ? faulty : all,
        ({ report }) => [report.label, report.id, report.file, report.players].join(" "),
        (shown) => shown.map((verdict) => this.#card(verdict, checked)),
      ),
    );
  }

  /**
   * @param {Verdict} verdict
   * @param {Checked} checked
   */
  #card({ report, counting }, checked) {
    const step = () => {
      this.#stepped = report;
      return this.#stepping.run(async (isWanted) => {
        const whole = await withMoves(report, checked);
        const aside = [h("p", {}, placeOf(report)), fault(report)];
        if (isWanted() && isInSight()) stepThrough(whole, aside);
      });
    };
    return h(
      "article",
      { class: "verdict", "data-counting": counting, "data-scene": placeOf(report) },
      h("p", {}, h("b", {}, report.label ?? report.id), " ", h("small", {}, placeOf(report))),
      h(
        "p",
        { class: "marks" },
        h("b", { class: `counting ${counting}` }, say(`counting_${counting}`)),
        h("b", { class: `judged${report.stands ? "" : " faulted"}` }, verdictOf(report)),
      ),
      outcome(report),
      fault(report),
      remedies(report),
      report.position && button(say("step_through"), step),
      report === this.#stepped && this.#stepping.draw(),
    );
  }
}

/**
 * The moves of a whole event are many, so only those of this report's file are fetched.
 * @param {Report} report
 * @param {Checked} checked
 */
async function withMoves(report, { audit: { reports }, upload }) {
  const files = upload.files.filter(({ name }) => name === report.file);
  // A name with a quote or a backslash may come back changed, and then all the files are sent.
  const among = files.length > 0 ? reports.filter(({ file }) => file === report.file) : reports;
  const found = await audit(files.length > 0 ? { ...upload, files } : upload, { moves: true });
  return found.reports[among.indexOf(report)];
}

/** @param {Report} report */
const verdictOf = ({ verdict }) => say(`verdict_${verdict}`);

/** @param {Report} report */
function placeOf({ file, sheet, line, problem }) {
  const where = problem?.line ?? line;
  return [file, sheet, where && say("line", { line: where })].filter(Boolean).join(", ");
}

/** @param {Report} report */
function outcome({ players = [], result, adjudication, notes }) {
  const seats = players.map((name) => `${name} ${result?.scores[name] ?? ""}`.trim());
  const ranks = Object.entries(adjudication?.ranks ?? {})
    .sort(([, one], [, other]) => one - other)
    .map(([name, rank]) => `${rank}. ${name}`);
  const note = adjudication?.note && ` (${adjudication.note})`;
  return [
    seats.length > 0 && h("p", {}, seats.join(", ")),
    ranks.length > 1 && h("p", {}, say("ruled", { ranks: ranks.join(", ") }), note),
    notes.map((text) => h("p", { class: "quiet" }, coded(text))),
  ];
}

/** @param {Report} report */
function fault({ game, problem, verdict, position }) {
  if (!problem) {
    const next = position?.summary.prompt.text;
    return verdict === "incomplete" && next && h("p", {}, say("ends_early", { next }));
  }
  const { entry, move, errors = [problem], also = [] } = problem;
  return [
    entry && h("p", {}, move && `${say("move", { move })}: `, h("code", {}, entry)),
    errors.map(({ detail, rule }) =>
      h("p", {}, coded(detail), game && rule && ruleLink(gameOf(game), rule)),
    ),
    also.map(({ line, detail }) => h("p", {}, line && `${say("line", { line })}: `, coded(detail))),
  ];
}

/** @param {Report} report */
function remedies({ breach, repairs = [] }) {
  const items = repairs.map(({ text }) => h("li", {}, coded(text)));
  return [
    breach &&
      h(
        "div",
        { class: "breach" },
        h("p", {}, coded(breach.text)),
        h("p", { class: "quiet" }, say("ask_the_table")),
      ),
    items.length > 0 && h("ul", { class: "mends", "aria-label": say("repairs") }, items),
  ];
}
