// Every call to the referee.

import { repaint } from "./paint.js";
import { language, say } from "./words.js";

/** @import { Problem } from "../types.js" */

/**
 * @typedef {object} Request
 * @property {unknown} [json]
 * @property {[string, File][]} [form]
 * @property {Record<string, string | number | boolean>} [query]
 * @property {string | null} [secret]
 * @property {string} [type] the media type that is expected, for a body that is a Blob
 *
 * @typedef {object} Exchange
 * @property {URL} url
 * @property {{method: string, headers: Record<string, string>, body?: string | FormData}} init
 * @property {number} status
 * @property {unknown} body
 */

const PATIENCE_MS = 300;
/** A wait that is longer than this may be given up. */
const LONG_MS = 5000;
/** Longer than a large audit may wait and run. */
const TIMEOUT_MS = 400_000;
const MOST_RECENT = 8;

export const traffic = {
  /** @type {Set<AbortController>} The calls that are keeping someone waiting. */
  slow: new Set(),
  /** @type {Set<AbortController>} Those of them that may be given up. */
  long: new Set(),
  /** @type {Exchange[]} The latest is first. */
  recent: [],
};

export function stopWaiting() {
  for (const abort of traffic.long) abort.abort();
}

/** A refusal has its `problem`. Any other failure has none, and may be tried again. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {Problem} [problem]
   */
  constructor(message, problem) {
    super(message);
    this.problem = problem;
  }
}

/**
 * Lets a fault in the page's own code through, so that it is never shown as the referee's.
 * @param {unknown} error
 */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}

/**
 * Rejects with a Failure.
 * @template T
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<{body: T, secret: string | null}>}
 */
export async function call(path, request = {}) {
  const url = new URL(`../..${path}`, import.meta.url);
  for (const [name, value] of Object.entries({ lang: language.code, ...request.query })) {
    if (value !== "") url.searchParams.set(name, String(value));
  }
  const init = encoded(request);
  const { response, blob } = await fetched(url, init);
  // A login portal or a proxy may answer in the referee's place, and with any status.
  const isOurs = response.ok && response.headers.has("X-Request-ID");
  const isFile = isOurs && request.type && blob.type.startsWith(request.type);
  const body = isFile ? blob : parsed(await blob.text());
  traffic.recent = [{ url, init, status: response.status, body }, ...traffic.recent];
  traffic.recent.splice(MOST_RECENT);
  if (!body || !(response.ok || body.code)) throw new Failure(say("not_referee"));
  if (!response.ok) throw new Failure(body.detail, response.status < 500 ? body : undefined);
  return { body, secret: response.headers.get("Referee-Secret") };
}

/**
 * @template T
 * @param {string} game
 * @param {string} route
 * @param {unknown} json
 * @param {string | null} [secret]
 * @returns {Promise<{body: T, secret: string | null}>}
 */
export const post = (game, route, json, secret) =>
  call(`/v1/games/${game}/${route}`, { json, secret });

/**
 * @param {Request} request
 * @returns {Exchange["init"]}
 */
function encoded({ json, form, secret }) {
  /** @type {Record<string, string>} */
  const headers = secret ? { "Referee-Secret": secret } : {};
  if (json) {
    headers["Content-Type"] = "application/json";
    return { method: "POST", headers, body: JSON.stringify(json) };
  }
  if (!form) return { method: "GET", headers };
  const body = new FormData();
  for (const [name, file] of form) body.append(name, file, file.name);
  return { method: "POST", headers, body };
}

/**
 * @param {URL} url
 * @param {RequestInit} init
 */
async function fetched(url, init) {
  const abort = new AbortController();
  const countAmong = (/** @type {Set<AbortController>} */ calls) => () => {
    calls.add(abort);
    repaint();
  };
  const timers = [
    setTimeout(countAmong(traffic.slow), PATIENCE_MS),
    setTimeout(countAmong(traffic.long), LONG_MS),
    setTimeout(() => abort.abort(), TIMEOUT_MS),
  ];
  try {
    const response = await fetch(url.href, { ...init, signal: abort.signal });
    return { response, blob: await response.blob() };
  } catch {
    throw new Failure(say(abort.signal.aborted ? "no_answer" : "unreachable"));
  } finally {
    timers.forEach(clearTimeout);
    traffic.long.delete(abort);
    if (traffic.slow.delete(abort)) repaint();
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
