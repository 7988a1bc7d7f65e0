// The panel that shows the latest requests as curl commands, with their answers.

import { traffic } from "./api.js";
import { h } from "./dom.js";
import { button, select } from "./widgets.js";
import { say } from "./words.js";

/** @import { Exchange } from "./api.js" */

const MOST_SHOWN = 200_000; // characters of an answer

let isOpen = false;
/** @type {Exchange | undefined} */
let chosen;

export function wirePanel() {
  const ontoggle = (/** @type {Event & {target: HTMLDetailsElement}} */ { target }) => {
    isOpen = target.open;
  };
  return h(
    "details",
    { id: "wire", class: "card", ontoggle },
    h("summary", {}, say("wire")),
    isOpen && exchanges(traffic.recent),
  );
}

/** @param {Exchange[]} recent */
function exchanges(recent) {
  const shown = recent.find((exchange) => exchange === chosen) ?? recent[0];
  const labels = recent.map(({ init, url, status }, at) => [
    at,
    `${init.method} ${url.pathname} (${status})`,
  ]);
  const choose = (/** @type {string} */ at) => {
    chosen = recent[Number(at)];
  };
  const answer = shown.body instanceof Blob ? shown.body.type : JSON.stringify(shown.body, null, 2);
  return [
    h(
      "div",
      { class: "row" },
      select(labels, recent.indexOf(shown), choose, { "aria-label": say("wire_recent") }),
      button(say("wire_copy"), () => copy(asCurl(shown))),
    ),
    h("pre", { id: "wire-request", tabindex: 0 }, asCurl(shown)),
    h("pre", { id: "wire-response", tabindex: 0 }, shown.status, "\n", answer.slice(0, MOST_SHOWN)),
  ];
}

/** @param {Exchange} exchange */
function asCurl({ url, init: { headers, body } }) {
  const quote = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const files = /** @type {[string, File][]} */ (body instanceof FormData ? [...body] : []);
  return [
    `curl ${quote(url.href)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    ...files.map(([name, file]) => `-F ${quote(`${name}=@${JSON.stringify(file.name)}`)}`),
    ...(typeof body === "string" ? [`-d ${quote(body)}`] : []),
  ].join(" \\\n  ");
}

/**
 * The command is selected too, since only a secure origin may write to the clipboard.
 * @param {string} command
 */
function copy(command) {
  getSelection()?.selectAllChildren(document.getElementById("wire-request") ?? document.body);
  navigator.clipboard?.writeText(command).catch(() => {});
}
