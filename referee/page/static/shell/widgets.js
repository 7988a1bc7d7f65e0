// The small parts that every view is built from.

import { h } from "./dom.js";
import { say } from "./words.js";

/** @import { Failure } from "./api.js" */
/** @import { Child, Props } from "./dom.js" */

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The heading that takes the focus when its view or dialog opens, or when the focus is lost. */
export const heading = (/** @type {Child} */ text, /** @type {Props} */ props = {}) =>
  h("h2", { tabindex: -1, "data-start": true, ...props }, text);

/**
 * Disable it with `aria-disabled`, which keeps the focus.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Props} [props]
 */
export const button = (label, action, props = {}) =>
  h("button", { type: "button", onclick: () => action(), ...props }, label);

/** @type {(label: Child, ...controls: Child[]) => Child} */
export const field = (label, ...controls) =>
  h("label", { class: "field" }, h("span", {}, label), controls);

/** @param {Event} event */
const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * It always shows `value`, so `onInput` must keep what is typed.
 * @param {string | number} value
 * @param {(typed: string) => unknown} onInput
 * @param {Props} [props]
 * @param {"input" | "textarea"} [tag]
 */
export const input = (value, onInput, props = {}, tag = "input") =>
  h(tag, {
    value,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => onInput(fieldOf(event).value),
    ...props,
  });

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Props} [props]
 */
export function checkbox(label, checked, onChange, props = {}) {
  const onchange = (/** @type {Event} */ event) => onChange(fieldOf(event).checked);
  return h("label", {}, h("input", { type: "checkbox", checked, onchange, ...props }), " ", label);
}

/**
 * @param {(string | number)[][]} choices each a value and its label
 * @param {string | number | null | undefined} chosen the first stands in for one that is no choice
 * @param {(value: string) => unknown} onChange
 * @param {Props} [props]
 */
export function select(choices, chosen, onChange, props = {}) {
  const [value] = choices.find(([value]) => String(value) === String(chosen)) ?? choices[0];
  const onchange = (/** @type {Event} */ event) => onChange(fieldOf(event).value);
  const options = choices.map(([value, label]) => h("option", { value }, label));
  return h("select", { value, onchange, ...props }, options);
}

/**
 * A button that opens the browser's file chooser.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 * @param {Props} [props] of the hidden input
 */
export function chooser(label, onFiles, props = {}) {
  const onchange = (/** @type {Event} */ event) => {
    const files = [...(fieldOf(event).files ?? [])];
    fieldOf(event).value = ""; // so that a corrected file can be chosen again
    return files.length > 0 && onFiles(files);
  };
  const onclick = (/** @type {Event & {currentTarget: Element}} */ { currentTarget }) =>
    /** @type {HTMLElement} */ (currentTarget.nextElementSibling).click();
  return [
    h("button", { type: "button", onclick }, label),
    h("input", { type: "file", hidden: true, onchange, ...props }),
  ];
}

/** The referee quotes what was typed in backticks. */
export const coded = (/** @type {string} */ text) =>
  text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));

/**
 * @param {Child[]} titles
 * @param {Child[][]} rows
 * @param {Props} [props]
 */
export function table(titles, rows, props = {}) {
  /** @type {(tag: string, cells: Child[]) => Child} */
  const row = (tag, cells) => h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = rows.map((cells) => row("td", cells));
  return h("table", props, h("thead", {}, row("th", titles)), h("tbody", {}, body));
}

/** @type {(...children: Child[]) => Child} */
export const alertBox = (...children) => h("div", { class: "alert", role: "alert" }, children);

/**
 * Why a Query or a Task failed, if it did: each of a refusal's faults, or else its message.
 * @param {{failure?: Failure, retry: () => unknown}} attempt
 */
export function complaint({ failure, retry }) {
  if (!failure) return null;
  const details = failure.problem?.errors?.map(({ detail }) => detail) ?? [failure.message];
  const lines = details.map((detail) => h("p", {}, coded(detail)));
  return alertBox(lines, !failure.problem && button(say("again"), retry, { class: "retry" }));
}

/**
 * Whether a fault lies in the member with that pointer.
 * @param {{pointer: string, pointers?: string[]}} fault
 * @param {string} member
 */
export const pointsInto = ({ pointer, pointers = [] }, member) =>
  [pointer, ...pointers].some((each) => `${each}/`.startsWith(`${member}/`));

/** Once the page is drawn, goes to the first field that is marked as wrong. */
export function focusFault() {
  queueMicrotask(() => {
    /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid=true]"))?.focus();
  });
}

/** @param {{canUndo: boolean, canRedo: boolean, undo(): void, redo(): void}} record */
export const undoAndRedo = (record, canUndo = record.canUndo) => [
  button(say("undo"), () => record.undo(), { "aria-disabled": !canUndo }),
  button(say("redo"), () => record.redo(), { "aria-disabled": !record.canRedo }),
];

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
