/**
 * Answers as a Referee server would, from a Web Worker on this device. It sends nothing anywhere.
 *
 * Only the path and the query of the address count, as in `/v1/games?lang=de`. The first call starts
 * Python, and requests are answered one at a time. An aborted signal ends a job that is running.
 * If Python cannot start, the promise is rejected with a `TypeError`, as when a network fails.
 */
export function fetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response>;
