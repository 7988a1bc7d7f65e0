// Every call to the referee, the sign that one is under way, and the panel that shows the latest.

import { el, fill } from "./dom.js";
import { language, say } from "./words.js";

const PATIENCE_MS = 300;
const recent = [];
let waiting = 0;

const byId = (id) => document.getElementById(id);
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function address(path, query) {
  const url = new URL(`..${path}`, import.meta.url);
  url.search = new URLSearchParams({ ...query, ...(language.code && { lang: language.code }) });
  return url.href;
}

/**
 * Resolves to {body, secret}. A refusal rejects with its `problem`; any other failure, without.
 * `form` is a list of [name, file]. With `type`, the body is a blob of that media type.
 */
export async function call(path, { json, form, query, secret, type } = {}) {
  const url = address(path, query);
  const request = { method: json || form ? "POST" : "GET", headers: {}, signal: AbortSignal.timeout(400_000) };
  if (secret) request.headers["Referee-Secret"] = secret;
  if (json) {
    request.headers["Content-Type"] = "application/json";
    request.body = JSON.stringify(json);
  } else if (form) {
    request.body = new FormData();
    for (const [name, file] of form) request.body.append(name, file, file.name);
  }
  const [response, blob] = await whileWaiting(async () => {
    const response = await fetch(url, request);
    return [response, await response.blob()];
  }).catch(() => Promise.reject(new Error(say("unreachable"))));
  // A login portal or a proxy may answer in the referee's place, and with any status.
  const isFile = response.ok && type && blob.type.startsWith(type) && response.headers.has("X-Request-ID");
  const body = isFile ? blob : parsed(await blob.text());
  record({ url, request, form, status: response.status, body });
  if (!body || !(response.ok || body.code)) throw new Error(say("not_referee"));
  if (!response.ok) throw Object.assign(new Error(body.detail), { problem: response.status < 500 ? body : undefined });
  return { body, secret: response.headers.get("Referee-Secret") };
}

export const post = (game, route, json, more) => call(`/v1/games/${game}/${route}`, { json, ...more });

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

async function whileWaiting(work) {
  waiting++;
  const timer = setTimeout(() => fill(byId("busy"), say("busy")), PATIENCE_MS);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
    if (!--waiting) fill(byId("busy"));
  }
}

function record(exchange) {
  recent.splice(0, recent.length, exchange, ...recent.slice(0, 7));
  const label = ({ request, url, status }) => `${request.method} ${new URL(url).pathname} (${status})`;
  fill(byId("wire-calls"), recent.map((each) => el("option", {}, label(each))));
  show();
}

function show() {
  const exchange = recent[byId("wire-calls").selectedIndex];
  if (!exchange || !byId("wire").open) return;
  const { url, request, form, status, body } = exchange;
  byId("wire-request").textContent = [
    `curl ${quote(url)}`,
    ...Object.entries(request.headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    ...(form ?? []).map(([name, file]) => `-F ${quote(`${name}=@${JSON.stringify(file.name)}`)}`),
    ...(typeof request.body === "string" ? [`-d ${quote(request.body)}`] : []),
  ].join(" \\\n  ");
  const text = body instanceof Blob ? body.type : JSON.stringify(body, null, 2);
  byId("wire-response").textContent = `${status}\n${text.slice(0, 200_000)}`;
}

byId("wire").ontoggle = byId("wire-calls").onchange = show;
byId("wire-copy").onclick = () => {
  // Selected too, since only a secure origin may write to the clipboard.
  getSelection().selectAllChildren(byId("wire-request"));
  navigator.clipboard?.writeText(byId("wire-request").textContent).catch(() => {});
};
