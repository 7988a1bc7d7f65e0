// The two ways in which a view waits for the referee: for what it shows, and for what a person does.

import { asFailure } from "./api.js";
import { repaint } from "./paint.js";
import { language } from "./words.js";

/** @import { Failure } from "./api.js" */

/**
 * An answer that follows from what is stored. It is asked for again when its input or the language
 * changes, and an answer to an earlier input is dropped.
 * @template T
 */
export class Query {
  /** @type {T | undefined} The last answer. It stays while the next is awaited. */
  value;
  /** @type {Failure | undefined} */
  failure;
  isWaiting = false;
  /** @type {{input: string} | undefined} */
  #asked;

  /**
   * Call it before each draw. It does nothing while the input is the same.
   * @param {unknown} input
   * @param {() => Promise<T>} ask
   * @param {number} [delay] lets a person finish typing
   */
  want(input, ask, delay = 0) {
    const asked = { input: JSON.stringify([language.code, input]) };
    if (asked.input === this.#asked?.input) return;
    this.#asked = asked;
    this.isWaiting = true;
    if (delay) setTimeout(() => this.#ask(asked, ask), delay);
    else this.#ask(asked, ask);
  }

  /**
   * Takes an answer that has come in another way, so that it is not asked for.
   * @param {unknown} input
   * @param {T} value
   */
  know(input, value) {
    this.#asked = { input: JSON.stringify([language.code, input]) };
    this.value = value;
    this.failure = undefined;
    this.isWaiting = false;
  }

  retry = () => {
    this.#asked = undefined;
    this.failure = undefined;
  };

  /**
   * @param {{input: string}} asked
   * @param {() => Promise<T>} ask
   */
  async #ask(asked, ask) {
    if (asked !== this.#asked) return;
    const answer = await ask().then(
      (value) => ({ value, failure: undefined }),
      (error) => ({ value: undefined, failure: asFailure(error) }),
    );
    if (asked !== this.#asked) return;
    this.value = answer.value;
    this.failure = answer.failure;
    this.isWaiting = false;
    repaint();
  }
}

/** What a person asked for. One runs at a time, and the last to fail can be tried again. */
export class Task {
  isBusy = false;
  /** @type {Failure | undefined} */
  failure;
  /** @type {() => Promise<unknown>} */
  #work = () => Promise.resolve();

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isBusy) return;
    this.#work = work;
    this.isBusy = true;
    this.failure = undefined;
    repaint();
    try {
      await work();
    } catch (error) {
      this.failure = asFailure(error);
    } finally {
      this.isBusy = false;
      repaint();
    }
  }

  retry = () => this.run(this.#work);
}
