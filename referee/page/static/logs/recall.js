// Finds the sentences of answered questions. The record holds none, and an audit no longer asks
// what is answered, so they come from audits without those answers.

import { Query } from "../shell/waiting.js";
import { language } from "../shell/words.js";
import { readSettings } from "./reading.js";
import { events } from "./record.js";
import { audit } from "./requests.js";
import { inForce } from "./settings.js";

/** @import { EventRecord, GivenAnswer, Question } from "./types.js" */

/** @typedef {{question: string, answer: string}} Sentences */

/** @param {GivenAnswer} given */
const keyOf = ({ question, event }) => JSON.stringify([question, event]);

export class Recall {
  /** @type {Query<void>} */
  query = new Query();
  /** @type {Map<string, Sentences | null>} null, for one that no audit asks any more */
  #known = new Map();
  /** The sentences hold for one language, and name places in the files. */
  #knownFor = "";

  /** @param {boolean} mayAsk whether the settings are known to be in order */
  sync(mayAsk) {
    const event = events.open.value;
    const knownFor = JSON.stringify([language.code, event.files]);
    if (knownFor !== this.#knownFor) {
      this.#knownFor = knownFor;
      this.#known = new Map();
    }
    const known = this.#known;
    const missing = event.answers.map(keyOf).filter((key) => !known.has(key));
    const isWanted = mayAsk && missing.length > 0 && event.files.length > 0;
    if (isWanted) this.query.want([knownFor, missing], () => recall(event, known));
    else this.query.want(null, async () => {});
  }

  /** @param {GivenAnswer} given */
  sentencesOf(given) {
    return this.#known.get(keyOf(given));
  }

  /**
   * @param {GivenAnswer} given
   * @param {Sentences} sentences
   */
  remember(given, sentences) {
    this.#known.set(keyOf(given), sentences);
  }
}

/**
 * Some questions arise only once others are answered, so each audit takes the answers found so far.
 * @param {EventRecord} event
 * @param {Map<string, Sentences | null>} known
 */
async function recall({ files, settings, answers }, known) {
  /** @type {Map<GivenAnswer, Sentences>} */
  const found = new Map();
  let before = -1;
  while (found.size > before && found.size < answers.length) {
    before = found.size;
    const earlier = answers.filter((given) => found.has(given));
    const { event } = readSettings(inForce({ settings, answers: earlier }));
    const offered = offers((await audit({ files, event })).questions);
    for (const given of answers) {
      const sentences = offered.get(keyOf(given));
      if (sentences && !found.has(given)) found.set(given, sentences);
    }
  }
  for (const given of answers) known.set(keyOf(given), found.get(given) ?? null);
}

/**
 * Each answer's sentences, by its key with and without its question.
 * @param {Question[]} questions
 */
function offers(questions) {
  /** @type {Map<string, Sentences>} */
  const offered = new Map();
  for (const { id, text, answers } of questions) {
    for (const { event, text: answer } of answers) {
      offered.set(keyOf({ question: id, event }), { question: text, answer });
      offered.set(keyOf({ event }), { question: text, answer });
      // A loaded event file lists each id by itself, though one answer may have settled several.
      for (const settled of event.settled ?? []) {
        offered.set(keyOf({ event: { settled: [settled] } }), { question: text, answer });
      }
    }
  }
  return offered;
}
