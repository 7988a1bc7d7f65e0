// A stored record that also holds the way back, and forward again. Both survive a reload.

import { Stored, same } from "./store.js";

/** The oldest steps back are forgotten beyond these, since a browser stores only a few megabytes. */
const MOST_STEPS = 1000;
const MOST_CHARACTERS = 300_000;

/**
 * Turns the JSON of one value into that of its neighbour, so a step costs only what it changed.
 * @typedef {{at: number, cut: number, text: string}} Splice
 */

/**
 * @template T
 * @typedef {{value: T, past: Splice[], future: Splice[], group?: string, changed?: number}} History
 */

/** @template T */
export class Undoable {
  /** @type {Stored<History<T>>} */
  #stored;

  /**
   * @param {string} name
   * @param {T} initial
   */
  constructor(name, initial) {
    const none = /** @type {Splice[]} */ ([]);
    this.#stored = new Stored(name, { value: initial, past: none, future: none });
  }

  /** It is the same object until the record changes. Change it only through the methods below. */
  get value() {
    return this.#stored.value.value;
  }

  /** The value, even if another tab has changed it since the page was drawn. */
  latest() {
    this.#stored.reload();
    return this.value;
  }

  /** When it was last changed, in milliseconds. It is 0 for one that never was, or is erased. */
  get changed() {
    return this.#stored.value.changed ?? 0;
  }

  get canUndo() {
    return this.#stored.value.past.length > 0;
  }

  get canRedo() {
    return this.#stored.value.future.length > 0;
  }

  /** What `undo` would bring back. */
  get previous() {
    return spliced(this.value, this.#stored.value.past.at(-1));
  }

  /** What `redo` would bring back. */
  get next() {
    return spliced(this.value, this.#stored.value.future.at(-1));
  }

  /**
   * @param {(draft: T) => void} change changes a copy of the latest value
   * @param {string} [group] changes in a row with one group, such as typing a name, are one step
   */
  edit(change, group) {
    const draft = structuredClone(this.latest());
    change(draft);
    const joins = group !== undefined && group === this.#stored.value.group;
    this.#write(draft, joins, group);
  }

  /** @param {T} value */
  set(value) {
    this.latest();
    this.#write(value, false);
  }

  /**
   * Like `set`, but one `undo` takes it back together with the change before it.
   * @param {T} value
   */
  amend(value) {
    this.latest();
    this.#write(value, true);
  }

  undo() {
    const from = this.latest();
    if (!this.canUndo) return;
    const { past, future } = this.#stored.value;
    const value = this.previous;
    this.#keep({ value, past: past.slice(0, -1), future: [...future, splice(value, from)] });
  }

  redo() {
    const from = this.latest();
    if (!this.canRedo) return;
    const { past, future } = this.#stored.value;
    const value = this.next;
    this.#keep({ value, past: [...past, splice(value, from)], future: future.slice(0, -1) });
  }

  /** Each value that undo and redo can reach, the oldest first. */
  timeline() {
    return timeline(this.#stored.value);
  }

  /** The JSON of those values, which is quicker to search. */
  *reachable() {
    const { value, past, future } = this.#stored.value;
    yield JSON.stringify(value);
    yield* walk(value, past);
    yield* walk(value, future);
  }

  /**
   * Replaces the whole history.
   * @param {T[]} values a timeline
   * @param {number} [at] the one that is to be the value
   */
  restore(values, at = values.length - 1, changed = Date.now()) {
    const past = values.slice(0, at).map((value, step) => splice(values[step + 1], value));
    const future = values.slice(at + 1).map((value, step) => splice(values[at + step], value));
    this.#keep({ value: values[at], past: latestSteps(past), future: future.reverse() }, changed);
  }

  erase() {
    this.#stored.erase();
  }

  /**
   * @param {T} value
   * @param {boolean} joins
   * @param {string} [group]
   */
  #write(value, joins, group) {
    if (same(value, this.value)) return;
    const { past } = this.#stored.value;
    const earlier = joins ? past.slice(0, -1) : past;
    const back = splice(value, joins ? this.previous : this.value);
    this.#keep({ value, past: latestSteps([...earlier, back]), future: [], group });
  }

  /** @param {History<T>} history */
  #keep(history, changed = Date.now()) {
    this.#stored.set({ ...history, changed });
  }
}

/**
 * @template T
 * @param {History<T>} history
 * @returns {T[]}
 */
export function timeline({ value, past, future }) {
  const along = (/** @type {Splice[]} */ steps) =>
    Array.from(walk(value, steps), (json) => JSON.parse(json));
  return [...along(past).reverse(), value, ...along(future)];
}

/**
 * @param {unknown} from
 * @param {unknown} to
 * @returns {Splice}
 */
function splice(from, to) {
  const old = JSON.stringify(from);
  const text = JSON.stringify(to);
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { at: head, cut: old.length - head - tail, text: text.slice(head, text.length - tail) };
}

/** @type {(json: string, step: Splice) => string} */
const applied = (json, { at, cut, text }) => json.slice(0, at) + text + json.slice(at + cut);

/**
 * @template T
 * @param {T} value
 * @param {Splice} [step]
 * @returns {T}
 */
const spliced = (value, step) => (step ? JSON.parse(applied(JSON.stringify(value), step)) : value);

/**
 * @param {unknown} value
 * @param {Splice[]} steps the nearest is last
 */
function* walk(value, steps) {
  let json = JSON.stringify(value);
  for (const step of [...steps].reverse()) {
    json = applied(json, step);
    yield json;
  }
}

/**
 * As many as the limits allow, and always the last.
 * @param {Splice[]} steps
 */
function latestSteps(steps) {
  const kept = steps.slice(-MOST_STEPS);
  let size = kept.reduce((sum, { text }) => sum + text.length, 0);
  while (kept.length > 1 && size > MOST_CHARACTERS) size -= kept.shift()?.text.length ?? 0;
  return kept;
}
