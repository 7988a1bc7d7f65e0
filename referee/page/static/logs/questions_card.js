// The referee's questions: those that are open, and those that were answered.

import { h } from "../shell/dom.js";
import { same } from "../shell/store.js";
import { button, coded, complaint } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelled } from "./describing.js";
import { Pager } from "./parts.js";
import { Recall } from "./recall.js";
import { events, giveAnswer, takeBack } from "./record.js";
import { entriesOf } from "./settings.js";

/** @import { Check, Checked } from "./check.js" */
/** @import { GivenAnswer, Question } from "./types.js" */

export class QuestionsCard {
  #recall = new Recall();
  #openPager = new Pager();
  #answeredPager = new Pager();

  /** @param {Check} check */
  sync({ checked, query }) {
    this.#recall.sync(Boolean(checked) && !query.isWaiting);
  }

  /** @param {Check} check */
  drawOpen({ checked, query }) {
    const questions = checked ? stillOpen(checked) : [];
    if (questions.length === 0) return null;
    return h(
      "div",
      { class: "card questions" },
      h("h2", {}, say("questions", { count: questions.length })),
      this.#openPager.draw(
        questions,
        ({ text }) => text,
        (shown) => shown.map((question) => this.#open(question, !query.isWaiting)),
      ),
    );
  }

  drawAnswered() {
    const { answers } = events.open.value;
    if (answers.length === 0) return null;
    return h(
      "div",
      { class: "card" },
      h("h2", {}, say("answered", { count: answers.length })),
      complaint(this.#recall.query),
      this.#answeredPager.draw(
        answers,
        (given) => Object.values(this.#sentencesOf(given)).join(" "),
        (shown) => shown.map((given) => this.#answered(given)),
      ),
    );
  }

  /**
   * @param {Question} question
   * @param {boolean} isCurrent or else its sentences may be in the language before this one
   */
  #open({ id, text, answers }, isCurrent) {
    const buttons = answers.map(({ text: answer, event }) =>
      button(coded(answer), () => {
        const given = { question: id, event };
        if (isCurrent) this.#recall.remember(given, { question: text, answer });
        giveAnswer(given);
      }),
    );
    return h(
      "div",
      { class: "question", key: id, role: "group", "aria-labelledby": `question-${id}` },
      h("p", { id: `question-${id}` }, coded(text)),
      buttons,
    );
  }

  /** @param {GivenAnswer} given */
  #answered(given) {
    const { question, answer } = this.#sentencesOf(given);
    return h(
      "div",
      { class: "answered", key: JSON.stringify(given) },
      h("div", {}, h("p", { class: "quiet" }, coded(question)), h("p", {}, coded(answer))),
      button(say("take_back"), () => takeBack(given)),
    );
  }

  /**
   * Where no audit can tell the question, the answer is shown as the settings that it makes.
   * @param {GivenAnswer} given
   */
  #sentencesOf(given) {
    const sentences = this.#recall.sentencesOf(given);
    const question = sentences === null ? say("not_asked") : "";
    return sentences ?? { question, answer: entriesOf(given.event).map(labelled).join("; ") };
  }
}

/**
 * A question goes as soon as it is answered, so that it cannot get two answers.
 * @param {Checked} checked
 */
function stillOpen({ audit, answers }) {
  if (same(answers, events.open.value.answers)) return audit.questions;
  const sent = new Set(answers.map((given) => JSON.stringify(given)));
  const since = events.open.value.answers.filter((given) => !sent.has(JSON.stringify(given)));
  return audit.questions.filter(({ id }) => !since.some(({ question }) => question === id));
}
