// Modal dialogs. Each is drawn with the page, so the same guard holds in it.
// Each also has an entry in the browser's history, so that Back closes it.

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
/** Whether the page itself is going back, past the entries of closed dialogs. */
let isRewinding = false;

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

/** @param {number} [kept] how many stay open, counted from the back */
export function closeDialogs(kept = 0) {
  for (const { close } of stack.slice(kept).reverse()) close();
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
  matchHistory();
}

/** @returns {number} how many dialogs the history's current entry stands for */
const depth = () => history.state?.dialogs ?? 0;

/** This also leaves an entry whose dialog is gone, as after a reload or the browser's Forward. */
function matchHistory() {
  if (isRewinding) return;
  while (depth() < stack.length) history.pushState({ dialogs: depth() + 1 }, "");
  isRewinding = depth() > stack.length;
  if (isRewinding) history.go(stack.length - depth());
}

// Otherwise, closing a dialog would scroll the page to where it was when the dialog opened.
history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  if (!isRewinding) closeDialogs(depth());
  isRewinding = false;
  repaint();
});
