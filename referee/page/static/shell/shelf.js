// A view's documents: its games, or its events. Each has its own way back, so Undo never leaves it.

import { namesUnder, TabChoice } from "./store.js";
import { Undoable } from "./undoable.js";

/** Tabs that are opened before there is any document all agree on the first. */
const FIRST = "first";

/** @template T */
export class Shelf {
  #folder;
  #blank;
  #openId;
  /** @type {Map<string, Undoable<T>>} By id. It also has those that the browser would not store. */
  #documents = new Map();

  /**
   * @param {string} name of the view
   * @param {T} blank what a document holds before its first change
   */
  constructor(name, blank) {
    this.#folder = `${name}/`;
    this.#blank = blank;
    this.#openId = new TabChoice(`${name} open`, FIRST);
  }

  /** The document that this tab shows. It is on the shelf only once it has been changed. */
  get open() {
    return this.#document(this.#openId.value);
  }

  get openId() {
    return this.#openId.value;
  }

  /** @param {string} id */
  turnTo(id) {
    this.#openId.set(id);
  }

  turnToBlank() {
    this.open.latest();
    if (this.open.changed) this.turnTo(newId());
  }

  /** The one that was changed last is first. */
  all() {
    for (const id of namesUnder(this.#folder)) this.#document(id);
    return Array.from(this.#documents, ([id, document]) => ({ id, document }))
      .filter(({ document }) => document.changed)
      .sort((one, other) => other.document.changed - one.document.changed);
  }

  /**
   * Shelves a document that was made elsewhere, without opening it.
   * @param {T[]} values each step of its history
   * @param {number} [at] the step that it stands at
   * @param {number} [changed]
   * @returns {string} its id
   */
  add(values, at = values.length - 1, changed = Date.now()) {
    const id = newId();
    this.#document(id).restore(values, at, changed);
    return id;
  }

  /** @param {string} id */
  #document(id) {
    const document = this.#documents.get(id) ?? new Undoable(this.#folder + id, this.#blank);
    this.#documents.set(id, document);
    return document;
  }
}

const newId = () => Math.random().toString(36).slice(2);
