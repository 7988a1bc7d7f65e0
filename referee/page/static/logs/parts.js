// The small parts that this view's cards share.

import { h } from "../shell/dom.js";
import { Task } from "../shell/waiting.js";
import { button, coded, complaint, field, input } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { events } from "./record.js";

/** @import { Child, Props } from "../shell/dom.js" */
/** @import { Entry } from "./types.js" */

const PAGE = 50;

/** The last thing that was asked for at one place. A new one does not wait for the one before. */
export class Errand {
  #task = new Task();
  /** @type {(() => string) | undefined} */
  #title;

  get isBusy() {
    return this.#task.isBusy;
  }

  /**
   * @param {(isWanted: () => boolean) => Promise<unknown>} work it is wanted until it is forgotten,
   *   another takes its place, or another event is opened
   * @param {() => string} [title] says what has failed, where the place does not tell
   */
  run(work, title) {
    const task = new Task();
    const event = events.open;
    this.#task = task;
    this.#title = title;
    return task.run(() => work(() => this.#task === task && events.open === event));
  }

  forget() {
    this.#task = new Task();
  }

  draw() {
    return titledComplaint(this.#title?.(), this.#task);
  }
}

/**
 * @param {string | false | undefined} title
 * @param {Parameters<typeof complaint>[0]} attempt
 */
export function titledComplaint(title, attempt) {
  if (!attempt.failure) return null;
  return h(
    "div",
    { class: "failed" },
    title && h("p", { class: "fault" }, title),
    complaint(attempt),
  );
}

/** A slow answer opens no dialog over another view. */
export const isInSight = () => document.querySelector(".logs") !== null;

/** Shows a long list a part at a time, and lets it be searched. */
export class Pager {
  #most = PAGE;
  #sought = "";

  /**
   * @template T
   * @param {T[]} items
   * @param {(item: T) => string} textOf what a search looks in
   * @param {(shown: T[]) => Child} drawList
   */
  draw(items, textOf, drawList) {
    const isLong = items.length > PAGE;
    const sought = isLong ? this.#sought.trim().toLowerCase() : "";
    const found = items.filter((item) => !sought || textOf(item).toLowerCase().includes(sought));
    const count = found.length - this.#most;
    const seek = (/** @type {string} */ typed) => {
      this.#sought = typed;
      this.#most = PAGE;
    };
    const showMore = () => {
      this.#most += PAGE;
    };
    return [
      isLong && field(say("search"), input(this.#sought, seek, { type: "search" })),
      drawList(found.slice(0, this.#most)),
      count > 0 && button(say("show_more", { count }), showMore, { class: "show-more" }),
    ];
  }
}

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * A part that can be folded. It opens by itself once, and only a person closes it again.
 * @param {string} name
 * @param {Child} title
 * @param {boolean} opens
 * @param {...Child} content
 */
export function fold(name, title, opens, ...content) {
  if (opens) unfolded.add(name);
  const props = { class: "fold", "data-fold": name, open: unfolded.has(name) };
  return h("details", props, h("summary", {}, title), h("div", { class: "fields" }, content));
}

/**
 * A fold whose title counts the settings in it. An answer does not open it, since on a phone that
 * would push the next question off the screen.
 * @param {string} name
 * @param {string} label
 * @param {Entry[]} entries those in force
 * @param {...Child} content
 */
export function settingsFold(name, label, entries, ...content) {
  const title = entries.length > 0 ? `${label} (${entries.length})` : label;
  const opens = entries.some(({ setting }) => setting in events.open.value.settings);
  return fold(name, title, opens, ...content);
}

/** @param {string} name */
const noteId = (name) => `fault-${name.replaceAll(" ", "-")}`;

/**
 * Names a field, and ties it to the note of its fault.
 * @type {(name: string, fault: string | boolean | undefined) => Props}
 */
export const marked = (name, fault) => ({
  name,
  "aria-invalid": fault ? "true" : null,
  "aria-describedby": fault ? noteId(name) : null,
});

/** @type {(name: string, why: string | undefined) => Child} */
export const faultNote = (name, why) => why && h("p", { class: "fault", id: noteId(name) }, why);

/**
 * One line of a list, with the button that takes it out.
 * @param {string} text
 * @param {() => void} remove
 * @param {...Child} tools
 */
export function removable(text, remove, ...tools) {
  const label = { "aria-label": say("remove", { name: text.replaceAll("`", "") }) };
  return h("li", {}, h("span", {}, coded(text)), tools, button(say("take_out"), remove, label));
}

/** @param {string} name */
export function goToField(name) {
  const control = document.querySelector(`.logs [name="${CSS.escape(name)}"]`);
  for (let node = control; node; node = node.parentElement) {
    if (node instanceof HTMLDetailsElement) node.open = true;
  }
  control?.scrollIntoView({ block: "center" });
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
