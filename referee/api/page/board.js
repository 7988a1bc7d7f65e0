// The referee's drawing, laid out for the screen, with its pieces made clickable.

import { post } from "./api.js";
import { el } from "./dom.js";

export const matches = (move, part) => Object.entries(part).every(([name, value]) => move[name] === value);

export async function drawBoard(state) {
  const { body } = await post(state.game, "render", { state }, { incidental: true });
  const drawing = new DOMParser().parseFromString(body, "image/svg+xml").documentElement;
  const panels = [...drawing.querySelectorAll(":scope > svg")];
  for (const panel of panels) {
    for (const name of ["x", "y", "width", "height"]) panel.removeAttribute(name);
    panel.setAttribute("font-family", drawing.getAttribute("font-family"));
  }
  // What is left of the drawing holds its icons, and speaks for it to a screen reader.
  drawing.classList.add("unseen");
  return el("div", { class: "board" }, drawing, panels);
}

/** Marks what can be clicked next, given the part of a move that is picked so far. */
export function offerTargets(board, { legal, blocked, picked, label }, onPick) {
  for (const target of board.querySelectorAll("[data-move]")) {
    const part = JSON.parse(target.dataset.move);
    const fitting = (moves) => moves.filter((move) => matches(move, part));
    const live = fitting([...legal, ...blocked]).length > 0;
    const chosen = live && matches(picked, part);
    const open = !chosen && fitting(legal).some((move) => matches(move, picked));
    target.setAttribute("class", chosen ? "target picked" : open ? "target open" : live ? "target" : "");
    const attributes = { tabindex: "0", role: "button", "aria-label": label(part) };
    for (const [name, value] of Object.entries(attributes)) {
      if (live) target.setAttribute(name, value);
      else target.removeAttribute(name);
    }
    const pick = (event) => {
      if (event.key && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      onPick(part);
    };
    target.onclick = target.onkeydown = live ? pick : null;
  }
}
