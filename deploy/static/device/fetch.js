// A `fetch` that a Web Worker answers. `referee.d.ts` says how it behaves.

/**
 * @typedef {{method: string, path: string, headers: string[][], body: ArrayBuffer}} Question
 * @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Answer
 * @typedef {{name: string, message: string}} Failure
 */

/** The address of the build's folder, which may have a prefix, stands for the server's. */
const ROOT = new URL("..", import.meta.url).pathname;
/** Starting Python again takes longer than most requests do, so an aborted one may first finish. */
const GRACE_MS = 500;

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} The worker is free once this has settled. */
let lastTurn = Promise.resolve();

/**
 * @param {RequestInfo | URL} input
 * @param {RequestInit} [init]
 * @returns {Promise<Response>}
 */
export async function fetch(input, init) {
  const request = new Request(input, init);
  const { method, signal } = request;
  const { pathname, search } = new URL(request.url);
  const path = pathname.startsWith(ROOT) ? pathname.slice(ROOT.length - 1) : pathname;
  const body = await request.arrayBuffer();
  signal.throwIfAborted();
  const question = { method, path: path + search, headers: [...request.headers], body };
  const turn = lastTurn.then(() => ask(question, signal));
  lastTurn = turn.catch(() => {});
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    turn.then(resolve, reject);
  });
}

/**
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
function ask(question, signal) {
  signal.throwIfAborted();
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const asked = worker;
  return new Promise((resolve, reject) => {
    let isOver = false;
    // Nothing else interrupts Python. The service keeps nothing, so a new worker is as good.
    const giveUp = (/** @type {unknown} */ cause) => {
      if (isOver) return;
      isOver = true;
      asked.terminate();
      worker = undefined;
      reject(new TypeError("The referee on this device has not answered.", { cause }));
    };
    signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MS, signal.reason));
    asked.onerror = giveUp;
    asked.onmessage = (/** @type {MessageEvent<Answer | Failure>} */ { data }) => {
      if (!("status" in data)) return giveUp(data);
      isOver = true;
      resolve(new Response(data.body.length > 0 ? data.body : null, data));
    };
    asked.postMessage(question, [question.body]);
  });
}
