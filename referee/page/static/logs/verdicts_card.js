// The verdict on each log, and whether it counts.

import { ruleLink } from "../game/rules.js";
import { stepThrough } from "../game/stepper.js";
import { gameOf } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button, checkbox, coded } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { remedies } from "./mending.js";
import { Errand, isInSight, Pager } from "./parts.js";
import { audit } from "./requests.js";
import { RulingDialog } from "./ruling_dialog.js";
import { currentRulings, rulingsIn, subjectOf, withdraw } from "./rulings.js";

/** @import { Report } from "../types.js" */
/** @import { Checked } from "./check.js" */
/** @import { Audited, Ruling } from "./rulings.js" */

/** @typedef {{report: Audited, counting: string, ruling?: Ruling}} Verdict */

/**
 * A mended log stays among these, so that its card does not vanish at the tap.
 * @param {Verdict} verdict
 */
const needsALook = ({ report, counting, ruling }) =>
  !report.stands || counting === "left_out" || Boolean(ruling);

export class VerdictsCard {
  #pager = new Pager();
  #stepping = new Errand();
  /** @type {Report | undefined} */
  #stepped;
  #showsOnlyFaults = false;

  /** @param {Checked} checked */
  draw(checked) {
    const { reports, counting } = checked.audit;
    const rulings = rulingsIn(checked.upload.event);
    if (reports.length + rulings.length === 0) return null;
    const all = reports.map((/** @type {Audited} */ report, at) => {
      const ruling = rulings.find(({ log }) => log === report.fingerprint);
      return { report, counting: counting[at], ruling };
    });
    const applied = new Set(all.map(({ ruling }) => ruling));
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
      rulings.filter((ruling) => !applied.has(ruling)).map(withoutReport),
    );
  }

  /**
   * @param {Verdict} verdict
   * @param {Checked} checked
   */
  #card({ report, counting, ruling }, checked) {
    const basis = ruling ?? { log: String(report.fingerprint) };
    // Until the next audit is in, the report does not show what a further tap would build on.
    const isCurrent = same(
      ruling ?? null,
      currentRulings().find(({ log }) => log === basis.log) ?? null,
    );
    const subject = [report.label ?? report.id, placeOf(report)].filter(Boolean).join(" · ");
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
        ruling && marksOf(ruling),
      ),
      outcome(report),
      ruling?.reason && !ruling.ranks && h("p", {}, ruling.reason),
      fault(report),
      remedies(report, basis, isCurrent),
      h(
        "div",
        { class: "tools" },
        report.position && button(say("step_through"), step),
        button(say("rule_on"), () => new RulingDialog(report, basis).open(subject), {
          "aria-disabled": !isCurrent,
        }),
        ruling && button(say("take_back"), () => withdraw(ruling), { "aria-disabled": !isCurrent }),
      ),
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

/** @param {Ruling} ruling */
function marksOf({ edits, ranks }) {
  const marks = [edits && say("was_mended"), ranks && say("was_ruled")];
  return marks.map((mark) => mark && h("b", { class: "decided" }, mark));
}

/**
 * A ruling that has no report: it leaves its game out, or its log has changed or gone.
 * @param {Ruling} ruling
 */
function withoutReport(ruling) {
  return h(
    "article",
    { class: "verdict", key: ruling.log },
    h("p", {}, h("b", {}, subjectOf(ruling))),
    h(
      "p",
      { class: "marks" },
      h("b", { class: "left_out" }, say(ruling.ignore ? "was_left_out" : "not_applied")),
    ),
    ruling.reason && h("p", {}, ruling.reason),
    h(
      "div",
      { class: "tools" },
      button(say("take_back"), () => withdraw(ruling)),
    ),
  );
}
