// Modal dialogs. Each is drawn with the page, so the same guard holds in it.

import { h } from "./dom.js";
import { focusStart, repaint } from "./paint.js";
import { button, heading } from "./widgets.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child} draw
 * @property {boolean} [isWide]
 * @property {() => void} [onClose]
 */

/** @type {{id: number, dialog: Dialog, opener: Element | null, close: () => void}[]} */
let stack = [];
let opened = 0;
/** @type {Element | null} What had the focus before the dialog that has just closed. */
let returnTo = null;

/**
 * @param {Dialog} dialog
 * @returns {() => void} closes it
 */
export function openDialog(dialog) {
  const id = ++opened;
  const opener = document.activeElement;
  const close = () => {
    if (!stack.some((entry) => entry.id === id)) return;
    stack = stack.filter((entry) => entry.id !== id);
    returnTo = opener;
    dialog.onClose?.();
    repaint();
  };
  stack.push({ id, dialog, opener, close });
  repaint();
  return close;
}

export function closeDialogs() {
  for (const { close } of [...stack].reverse()) close();
}

/**
 * Asks a question with a button for each answer.
 * @template {string} Answer
 * @param {string} title
 * @param {Child} question
 * @param {Record<Answer, string>} answers each one's label
 * @returns {Promise<Answer | null>} null if it is cancelled
 */
export function ask(title, question, answers) {
  return new Promise((resolve) => {
    /** @type {(answer: Answer | null, label: string) => Child} */
    const offer = (answer, label) =>
      button(label, () => {
        resolve(answer);
        close();
      });
    const ids = /** @type {Answer[]} */ (Object.keys(answers));
    const offers = [...ids.map((id) => offer(id, answers[id])), offer(null, say("cancel"))];
    const draw = () => [question, h("div", { class: "tools answers" }, offers)];
    const close = openDialog({ title, draw, onClose: () => resolve(null) });
  });
}

export const drawDialogs = () =>
  stack.map(({ id, dialog: { title, draw, isWide }, close }) =>
    h(
      "dialog",
      { key: id, class: isWide && "roomy", "aria-label": title, onclose: close },
      h("div", { class: "head" }, heading(title), button(say("close"), close)),
      h("div", { class: "body", tabindex: 0 }, draw()),
    ),
  );

/** Once the page is drawn, opens the new dialogs, and returns the focus from a closed one. */
export function raiseDialogs() {
  // A move's button or piece never gets it back, since a second Enter would play it.
  const isSafe = returnTo instanceof HTMLElement && !returnTo.closest(".moves");
  if (isSafe) /** @type {HTMLElement} */ (returnTo).focus({ preventScroll: true });
  returnTo = null;
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.open) continue;
    dialog.showModal();
    focusStart();
    dialog.querySelector(".cited")?.scrollIntoView({ block: "center" });
  }
}
