// The numbered history, and the dialogs in which an entry is corrected.

import { alertBox, button, coded, complaint, dialog, el, fill, redraw } from "./dom.js";
import { edited, movesOf, rewrite } from "./game.js";
import { outcomeOf, outcomePicker } from "./outcome.js";
import { ruleLink } from "./rules.js";
import { say } from "./words.js";

const told = ({ events }) => events.map(({ text }) => text).join(" ");

/** A repair that leaves open what was turned up, once for each of its `choices`. */
function eachChoice(game, { text, edits }) {
  const at = edits.findIndex(({ choices }) => choices);
  if (at < 0) return [{ text, edits }];
  const { choices, now, ...edit } = edits[at];
  return choices.flatMap((choice) => {
    const chosen = { ...edit, now: { ...now, [outcomeOf(game, now).name]: choice } };
    return eachChoice(game, { text: `${text} \`${[choice].flat().join(" ")}\``, edits: edits.with(at, chosen) });
  });
}

/** Latest first. With `onEntry`, each entry is a button. */
export function historyList(steps, onEntry) {
  const item = (step, at) =>
    el("li", { value: at + 1 }, onEntry ? button(told(step), () => onEntry(at), { class: "entry", "data-key": `entry ${at}` }) : told(step));
  return el("ol", { reversed: true }, steps.map(item).reverse());
}

/** Changes a game's log in a dialog. `onDone` gets the mended game, as {saved, position}. */
export class Correction {
  #alert = alertBox();
  #content = el("div");
  #isBusy = false;

  constructor(game, saved, title, onDone) {
    Object.assign(this, { game, saved, onDone, moves: movesOf(saved) });
    this.dialog = dialog(title, this.#content, this.#alert);
  }

  offerEdits(at) {
    const remove = () => this.attempt(this.moves.toSpliced(at, 1), at, { repair: true });
    const tools = [
      button(say("change"), () => this.#askMove(at, 1)),
      button(say("remove_entry"), remove),
      button(say("insert"), () => this.#askMove(at, 0)),
    ];
    this.#show(el("p", {}, told(this.saved.steps[at])), el("div", { class: "tools" }, tools));
  }

  /** Takes these moves if they are legal, and otherwise offers the repairs. `at` was changed. */
  attempt(moves, at, more) {
    return this.#busy(async () => {
      try {
        this.onDone(await rewrite(this.saved, moves, more));
        this.dialog.close();
      } catch (error) {
        if (!error.report) throw error;
        this.#offerRepairs(moves, at, error.report);
      }
    });
  }

  #askMove(at, replaced) {
    return this.#busy(async () => {
      const { position } = await rewrite(this.saved, this.moves.slice(0, at));
      const make = (move) => this.attempt(this.moves.toSpliced(at, replaced, move), at, { keep: [at + 1] });
      const ask = (entry) => {
        const choose = (choice) => (outcomeOf(this.game, choice.move) ? ask({ choice, values: [] }) : make(choice.move));
        const choices = el("div", { class: "moves" }, position.choices.map((choice) => button(choice.text, () => choose(choice))));
        const picker = entry && outcomePicker(this.game, position.summary, entry, { onChange: ask, onDone: make });
        this.#show(el("p", {}, el("b", {}, say("what_happened")), ` ${position.summary.prompt.text}`), picker ?? choices);
      };
      ask(null);
    });
  }

  #offerRepairs(moves, at, { problem, repairs = [] }) {
    const isNew = ({ edits }) => JSON.stringify(edited(moves, edits)) !== JSON.stringify(this.moves);
    const offers = repairs.flatMap((repair) => eachChoice(this.game, repair)).filter(isNew).map(({ text, edits }) => button(coded(text), () => this.attempt(edited(moves, edits), at, { repair: true })));
    const last = problem.move - 1;
    this.#show(
      el("p", {}, say("entry_fails", { number: problem.move, why: problem.detail }), ruleLink(this.game, problem.rule)),
      el("p", {}, el("b", {}, say(offers.length ? "choose_repair" : "no_repair"))),
      el("div", { class: "repairs" }, offers),
      (last > at || moves.length < this.moves.length) && button(say("drop_from", { number: problem.move }), () => this.attempt(moves.slice(0, last), at), { class: "plain" }),
    );
  }

  #show(...children) {
    redraw(this.#content, children);
    if (!this.#content.contains(document.activeElement)) Object.assign(this.#content, { tabIndex: -1 }).focus();
  }

  async #busy(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.dialog.body.ariaBusy = true;
    fill(this.#alert);
    await work().catch((error) => fill(this.#alert, complaint(error, () => this.#busy(work))));
    this.dialog.body.ariaBusy = this.#isBusy = false;
  }
}
