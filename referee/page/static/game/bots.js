// The mark beside a bot's name.

import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { offeredLevel } from "./saved.js";

/** A robot's head, 20 units square. */
export const ROBOT = h("path", {
  class: "robot",
  d: "M9 1h2v4h4q2 0 2 2v2h2v5h-2v2q0 2-2 2H5q-2 0-2-2v-2H1V9h2V7q0-2 2-2h4zM6 8v3h3V8zm5 0v3h3V8zm-4 6v1.5h6V14z",
});

/**
 * @param {Record<string, string>} bots each one's level, by name
 * @param {string} name
 */
export function botMark(bots, name) {
  if (!Object.hasOwn(bots, name)) return null;
  const icon = h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, ROBOT);
  return [" ", h("small", { class: "bot" }, icon, say(`level_${offeredLevel(bots[name])}`))];
}
