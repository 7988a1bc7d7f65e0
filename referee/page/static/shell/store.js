// All that the page keeps, as JSON records that every tab shares.
//
// A record holds what a person entered, and never a sentence from the referee, so it is the same in
// every language. It is written only when a person changes something, and each change starts from
// the latest stored value, so an old tab erases nothing.

const PREFIX = "referee.v2.";

/** @typedef {"localStorage" | "sessionStorage"} Area The second lasts only as long as its tab. */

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
  #area;
  #key;
  #initial;
  #value;
  /** @type {string | null} What the browser held when we last looked. */
  #text = null;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {Area} [area]
   */
  constructor(name, initial, area = "localStorage") {
    this.#area = area;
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
    const text = read(this.#area, this.#key);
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
      window[this.#area].setItem(this.#key, text);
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

  erase() {
    if (this.#text !== null) window[this.#area].removeItem(this.#key);
    this.#text = null;
    this.#value = this.#initial;
    this.isSaved = true;
  }
}

/** What each tab chooses for itself, and keeps through a reload. A new tab starts with the latest. */
export class TabChoice {
  #latest;
  #own;

  /**
   * @param {string} name
   * @param {string} initial
   */
  constructor(name, initial) {
    this.#latest = new Stored(name, initial);
    this.#own = new Stored(name, this.#latest.value, "sessionStorage");
    this.#own.set(this.#own.value);
  }

  get value() {
    return this.#own.value;
  }

  /** @param {string} value */
  set(value) {
    this.#own.set(value);
    this.#latest.set(value);
  }
}

/**
 * The rest of the name of each stored record whose name starts so.
 * @param {string} start
 */
export function namesUnder(start) {
  const prefix = PREFIX + start;
  const keys = unlessForbidden(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** @type {(area: Area, key: string) => string | null} */
export const read = (area, key) => unlessForbidden(() => window[area].getItem(key));

/**
 * A browser may forbid storage.
 * @template T
 * @param {() => T} look
 */
function unlessForbidden(look) {
  try {
    return look();
  } catch {
    return null;
  }
}

/** @param {string | null} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
