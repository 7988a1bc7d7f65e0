// A tap counts only on what the person saw. This is the page's only guard, for dialogs too.
//
// A control is held for a moment after it appears, moves, is uncovered, changes its words, or is
// tapped, and looks faded meanwhile. All others answer at once. Views steer this with attributes:
//
// - `data-scene` names what the controls inside it act on. When that changes, so does their meaning.
// - `data-repeats` marks a control that is meant to be tapped quickly again, such as a plus.
// - `aria-busy="true"` holds all the controls inside it, as `aria-disabled="true"` holds one.

/** Longer than the gap within a double tap, and about the time it takes to react to a change. */
const HOLD_MS = 280;
const SLACK_PX = 4;

const TAPPED = "a, button, summary, [type=checkbox], [type=radio], [data-move]";
const CONTROLS = `${TAPPED}, input, select, textarea`;
const HELD = "data-held";

/** @typedef {{meaning: string, box: DOMRect}} Look */

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {WeakMap<Element, number>} When each control's last hold ended. */
const freedAt = new WeakMap();
/** When the last tap that counted began. */
let tappedAt = -Infinity;
/** @type {number | undefined} When the finger came down whose click is still to come. */
let pressedAt;

/** The dialog in front, or else the page. */
export const topLayer = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

/**
 * Changes the screen, and holds each control that is no longer what it was.
 * @param {() => void} change
 */
export function guarded(change) {
  const before = looks();
  change();
  for (const [control, look] of looks()) {
    const old = before.get(control);
    if (!old || old.meaning !== look.meaning || hasMoved(old.box, look.box)) hold(control);
  }
}

/**
 * Starts to drop the taps and keys that do not count.
 * @param {() => boolean} isOutOfDate whether the screen has fallen behind another tab
 */
export function guardTaps(isOutOfDate) {
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", (event) => onClick(event, isOutOfDate), true);
  addEventListener("keydown", onKey, true);
}

function onPress() {
  pressedAt = performance.now();
}

/**
 * A tap is judged by the moment when it began. A click that a key made has no `detail`.
 * @param {MouseEvent} event
 * @param {() => boolean} isOutOfDate
 */
function onClick(event, isOutOfDate) {
  const began = (event.detail && pressedAt) || performance.now();
  pressedAt = undefined;
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  const isHeld = control.hasAttribute(HELD) || began < (freedAt.get(control) ?? 0);
  const isOff = control.matches("[aria-disabled=true], [aria-busy=true] *");
  if (isHeld || isOff || isOutOfDate()) return drop(event);
  tappedAt = began;
  if (control.matches(TAPPED) && !control.hasAttribute("data-repeats")) hold(control);
}

/**
 * A key that is kept down presses nothing again. It may still type, scroll or move the focus.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const types = target.matches("input, select, textarea") && !target.matches(TAPPED);
  const scrolls = event.key === " " && !target.matches(TAPPED);
  const presses = event.key.length === 1 ? !(types || scrolls) : event.key === "Escape";
  const submits = event.key === "Enter" && !target.matches("textarea");
  if (event.repeat && (presses || submits)) drop(event);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A change that follows a tap at once is expected, and is held only against a double tap.
 * The later a change comes, the more of a surprise it is, and the longer it takes to notice.
 * @param {Element} control
 */
function hold(control) {
  const waited = performance.now() - tappedAt;
  const span = Math.max(HOLD_MS - waited, Math.min(waited / 2, HOLD_MS));
  const free = () => {
    control.removeAttribute(HELD);
    freedAt.set(control, performance.now());
  };
  control.setAttribute(HELD, "");
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(free, span));
}

/** @returns {Map<Element, Look>} */
function looks() {
  const controls = [...topLayer().querySelectorAll(CONTROLS)];
  return new Map(
    controls.map((control) => [
      control,
      { meaning: meaningOf(control), box: control.getBoundingClientRect() },
    ]),
  );
}

/** @param {Element} control */
function meaningOf(control) {
  const scene = control.closest("[data-scene]")?.getAttribute("data-scene");
  return `${scene} ${control.getAttribute("aria-label") ?? control.textContent}`;
}

/**
 * Whether a control now takes taps where it took none before.
 * @param {DOMRect} old
 * @param {DOMRect} now
 */
function hasMoved(old, now) {
  const gains = [
    old.left - now.left,
    old.top - now.top,
    now.right - old.right,
    now.bottom - old.bottom,
  ];
  return Math.max(...gains) > SLACK_PX;
}
