// Small helpers. Text only ever enters the page as text nodes.

import { say } from "./words.js";

export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name in node) node[name] = value;
    else node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/** Like `fill`, but the focus goes to the new node that has the same `data-key`. */
export function redraw(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(node, ...children);
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const button = (label, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, label);

export const field = (label, ...controls) =>
  el("label", { class: "field" }, el("span", {}, label), ...controls);

export function select(choices, chosen, properties = {}) {
  const options = choices.map(([value, label]) => el("option", { value, selected: String(value) === String(chosen ?? "") }, label));
  return el("select", properties, options);
}

/** A button that opens the browser's file chooser. */
export function chooser(label, onFiles, properties = {}) {
  const input = el("input", { type: "file", hidden: true, ...properties });
  input.onchange = async () => {
    await onFiles([...input.files]);
    input.value = ""; // so that a corrected file can be chosen again
  };
  return [button(label, () => input.click()), input];
}

/** The referee quotes what was typed in backticks. */
export const coded = (text) => text.split("`").map((part, at) => (at % 2 ? el("code", {}, part) : part));

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

export function table(titles, rows, properties = {}) {
  const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  return el("table", properties, el("thead", {}, row("th", titles)), el("tbody", {}, rows.map((cells) => row("td", cells))));
}

/** Why something failed: each of a refusal's faults, or else its message. */
export function complaint(error, retry) {
  const details = error.problem?.errors?.map((fault) => fault.detail) ?? [error.message];
  return [details.map((detail) => el("p", {}, detail)), retry && !error.problem && button(say("again"), retry)];
}

export const alertBox = (...children) => el("div", { class: "alert", role: "alert" }, ...children);

/** A modal dialog, which is removed when it closes. Its content goes in `body`. */
export function dialog(title, ...children) {
  const body = el("div", { class: "body" }, ...children);
  const node = el("dialog", { "aria-label": title, onclose: () => node.remove() });
  fill(node, el("div", { class: "head" }, el("h2", {}, title), button(say("close"), () => node.close())), body);
  document.body.append(node);
  node.showModal();
  return { body, close: () => node.close() };
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** What survives a reload. A browser may refuse storage, and the page then works from memory. */
export function stored(name) {
  const key = `referee.v1.${name}`;
  let unsaved;
  return {
    key,
    get() {
      try {
        return JSON.parse(unsaved ?? localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      unsaved = JSON.stringify(value);
      try {
        localStorage.setItem(key, unsaved);
        unsaved = undefined;
      } catch {
        // It stays in `unsaved`.
      }
    },
  };
}
