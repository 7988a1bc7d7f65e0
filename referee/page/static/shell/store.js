// All that the page keeps, as JSON records that every tab shares.
//
// A record holds what a person entered, and never a sentence from the referee, so it is the same in
// every language. It is written only when a person changes something, and each change starts from
// the latest stored value, so an old tab erases nothing.

const PREFIX = "referee.v2.";
const RELEASED_PREFIX = "referee.v1.";

/** @type {Set<{reload(): boolean, isSaved: boolean}>} */
const records = new Set();

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** Takes up what other tabs have written, and tells whether there was anything. */
export const catchUp = () => [...records].filter((record) => record.reload()).length > 0;

/** False while the browser refuses to store something, which then lasts only until a reload. */
export const isAllSaved = () => [...records].every((record) => record.isSaved);

/** @template T */
export class Stored {
  isSaved = true;
  #key;
  #initial;
  #value;
  /** @type {string | null} What the browser held when we last looked. */
  #text = null;

  /**
   * @param {string} name
   * @param {T} initial
   */
  constructor(name, initial) {
    this.#key = PREFIX + name;
    this.#initial = initial;
    this.#value = initial;
    records.add(this);
    this.reload();
  }

  /** It is the same object until the record changes. Change it only through `set` or `edit`. */
  get value() {
    return this.#value;
  }

  /** @returns {boolean} whether another tab had changed it */
  reload() {
    const text = read(this.#key);
    if (text === this.#text) return false;
    this.#text = text;
    this.#value = parsed(text) ?? this.#initial;
    return true;
  }

  /** @param {T} value */
  set(value) {
    const text = JSON.stringify(value);
    this.#value = JSON.parse(text);
    try {
      localStorage.setItem(this.#key, text);
      this.#text = text;
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }

  /** @param {(draft: T) => void} change changes a copy of the latest value */
  edit(change) {
    this.reload();
    const draft = structuredClone(this.#value);
    change(draft);
    if (!same(draft, this.#value)) this.set(draft);
  }
}

/**
 * Moves a record of the first releases into this store. It is removed only once it is safe here.
 * @template Old
 * @param {string} name
 * @param {(old: Old) => void} keep
 */
export function migrate(name, keep) {
  const key = RELEASED_PREFIX + name;
  const old = parsed(read(key));
  if (old === null) return;
  keep(old);
  if (isAllSaved()) localStorage.removeItem(key);
}

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // A browser may forbid storage.
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
