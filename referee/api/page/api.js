// Every call to the referee, and the panel that shows the latest ones.

import { el, fill } from "./dom.js";

const recent = [];
const byId = (id) => document.getElementById(id);
const address = (path) => new URL(`..${path}`, import.meta.url).href;
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Resolves to {body, secret}. A refusal rejects with its `problem`; a lost connection, without. */
export async function call(path, { json, files, secret, incidental } = {}) {
  const request = { method: json || files ? "POST" : "GET", headers: {}, signal: AbortSignal.timeout(120_000) };
  if (secret) request.headers["Referee-Secret"] = secret;
  if (json) {
    request.headers["Content-Type"] = "application/json";
    request.body = JSON.stringify(json);
  } else if (files) {
    request.body = new FormData();
    for (const file of files) request.body.append("file", file);
  }
  let response, text;
  try {
    response = await fetch(address(path), request);
    text = await response.text();
  } catch {
    throw new Error("The referee cannot be reached. Nothing is lost.");
  }
  const body = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  record({ path, request, files, status: response.status, body }, incidental && response.ok);
  if (!response.ok) {
    const error = new Error(body.detail ?? `The server answered ${response.status}. Nothing is lost.`);
    throw Object.assign(error, { problem: response.status < 500 && body.code ? body : undefined });
  }
  return { body, secret: response.headers.get("Referee-Secret") };
}

export const post = (game, route, json, more) => call(`/v1/games/${game}/${route}`, { json, ...more });

/** The panel stays on what the user did. The calls that only redraw are a choice away. */
function record(exchange, incidental) {
  const calls = byId("wire-calls");
  const shown = incidental ? (recent[calls.selectedIndex] ?? exchange) : exchange;
  recent.unshift(exchange);
  recent.splice(0, recent.length, ...recent.filter((each, age) => age < 8 || each === shown));
  const label = (each) => `${each.request.method} ${each.path} (${each.status})`;
  fill(calls, recent.map((each) => el("option", { selected: each === shown }, label(each))));
  show();
}

function show() {
  const exchange = recent[byId("wire-calls").selectedIndex];
  if (!exchange || !byId("wire").open) return;
  const { path, request, files, status, body } = exchange;
  byId("wire-request").textContent = [
    `curl ${quote(address(path))}`,
    ...Object.entries(request.headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    ...(files ?? []).map((file) => `-F ${quote(`file=@${JSON.stringify(file.name)}`)}`),
    ...(typeof request.body === "string" ? [`-d ${quote(request.body)}`] : []),
  ].join(" \\\n  ");
  const text = typeof body === "string" ? body : JSON.stringify(body, null, 2);
  byId("wire-response").textContent = `${status}\n${text.slice(0, 200_000)}`;
}

byId("wire").ontoggle = byId("wire-calls").onchange = show;
byId("wire-copy").onclick = () => {
  // Selected too, since only a secure origin may write to the clipboard.
  getSelection().selectAllChildren(byId("wire-request"));
  navigator.clipboard?.writeText(byId("wire-request").textContent).catch(() => {});
};
