// Each piece's picture, as the referee draws it.

import { call } from "./api.js";
import { el, fill } from "./dom.js";

const sheets = el("div", { class: "unseen", "aria-hidden": "true" });
document.body.append(sheets);

export const parseSvg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

export async function loadPictures(games) {
  const load = async ({ id }) => (await call(`/v1/games/${id}/pieces`, { type: "image/svg+xml" })).body.text();
  fill(sheets, (await Promise.all(games.map(load))).map(parseSvg));
}

export function picture(game, piece) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "picture");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${game.id}-${piece}`);
  return fill(svg, use);
}
