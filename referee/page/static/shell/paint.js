// The one place where the screen changes. Anything that changes what a view knows calls `repaint`.

import { guarded, topLayer } from "./guard.js";

/** A press that is never released, as when a menu opens under it, holds the screen only so long. */
const LONGEST_PRESS_MS = 1000;

let draw = () => {};
let isDue = false;
let isPressed = false;
let pressTimer = 0;

/** @param {() => void} drawPage */
export function paintWith(drawPage) {
  draw = drawPage;
  repaint();
}

/** Draws the page once the running code is done. */
export function repaint() {
  isDue = true;
  queueMicrotask(paint);
}

function paint() {
  if (!isDue || isPressed) return;
  isDue = false;
  const focused = document.activeElement;
  const layer = topLayer();
  guarded(draw);
  const wasInUse = focused !== document.body || layer !== topLayer();
  if (wasInUse && document.activeElement === document.body) focusStart();
}

/** Each view and dialog marks a heading with `data-start`. A second Enter does nothing there. */
export function focusStart() {
  const start = topLayer().querySelector("[data-start]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/** @param {number} delay */
function release(delay) {
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    isPressed = false;
    paint();
  }, delay);
}

// Nothing moves between a press and its click, or leaving a field could take the button away.
addEventListener("mousedown", ({ target }) => {
  isPressed = !(target instanceof HTMLSelectElement);
  release(LONGEST_PRESS_MS);
});
addEventListener("mouseup", () => release(0));
