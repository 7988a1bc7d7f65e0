// The referee's drawing, laid out for the screen, with its pieces made clickable.

import { el } from "./dom.js";
import { parseSvg } from "./pictures.js";

export const matches = (move, part) => Object.entries(part).every(([name, value]) => move[name] === value);

const partOf = (target) => JSON.parse(target.dataset.move);

/** The shared panels come first, and then one for each player. Those that matter now are marked. */
export function drawBoard({ svg, state, legal_moves, blocked = [] }) {
  const drawing = parseSvg(svg);
  const panels = [...drawing.querySelectorAll(":scope > svg")];
  for (const panel of panels) {
    for (const name of ["x", "y", "width", "height"]) panel.removeAttribute(name);
    panel.setAttribute("font-family", drawing.getAttribute("font-family"));
  }
  // Or else the texts of a target would be read as one word.
  for (const part of drawing.querySelectorAll("text, g")) part.after(" ");
  const shared = panels.slice(0, -state.players.length);
  const tried = [...legal_moves, ...blocked.map(({ move }) => move)];
  const isLive = (target) => tried.some((move) => matches(move, partOf(target)));
  (shared.findLast((panel) => [...panel.querySelectorAll("[data-move]")].some(isLive)) ?? shared.at(-1))?.classList.add("current");
  panels.slice(shared.length)[state.players.findIndex(({ name }) => name === state.to_move)]?.classList.add("mine");
  // What is left of the drawing holds its icons, and speaks for it to a screen reader.
  drawing.classList.add("unseen");
  return { node: el("div", { class: "board" }, drawing, panels), title: drawing.querySelector(":scope > text").textContent };
}

/** Marks what can be clicked next, given the part of a move that is picked so far. */
export function offerTargets(board, { choices, blocked, picked, hinted }, onPick) {
  for (const target of board.querySelectorAll("[data-move]")) {
    const part = partOf(target);
    const fitting = (entries) => entries.filter(({ move }) => matches(move, part));
    const [legal, refused] = [fitting(choices), fitting(blocked)];
    const live = legal.length + refused.length > 0;
    const chosen = live && matches(picked, part);
    const open = !chosen && legal.some(({ move }) => matches(move, picked));
    const marks = { target: live, picked: chosen, open, hinted: hinted && matches(hinted, part) };
    target.setAttribute("class", Object.keys(marks).filter((name) => marks[name]).join(" "));
    // The name ends with the words that are seen, for those who say what they want clicked.
    const seen = [...target.querySelectorAll("text")].map((it) => it.textContent).join(" ");
    const name = [...(legal.length ? legal : refused.slice(0, 1)).map(({ text }) => text), seen].filter(Boolean).join("; ");
    const attributes = { tabindex: "0", role: "button", "aria-label": name };
    // A button within a button cannot be reached by a screen reader, so only the inner one is one.
    const isButton = live && ![...target.querySelectorAll("[data-move]")].some((inner) => choices.concat(blocked).some(({ move }) => matches(move, partOf(inner))));
    for (const [attribute, value] of Object.entries(attributes)) {
      if (isButton) target.setAttribute(attribute, value);
      else target.removeAttribute(attribute);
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
