// The referee's drawing, laid out for the screen, with its pieces made tappable.

import { parseSvg } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";

/** @import { Drawn, Move, Part, Told } from "../types.js" */
/** @import { Child, VNode } from "../shell/dom.js" */

/**
 * @typedef {object} Marks
 * @property {string} [player] whose panel matters most, if not that of the player to move
 * @property {Move} [hinted]
 * @property {Part} [picked] the part of a move that has been tapped so far
 * @property {(part: Part) => unknown} [onTap] without it, nothing can be tapped
 */

/** @type {WeakMap<Drawn, VNode>} */
const drawings = new WeakMap();

/** @type {(move: Part, part: Part) => boolean} */
export const matches = (move, part) =>
  Object.entries(part).every(([name, value]) => move[name] === value);

/** The game and the round, as the drawing's banner has them. */
export const titleOf = (/** @type {Drawn} */ position) =>
  wordsIn(elementsIn(drawingOf(position)).find(({ tag }) => tag === "text"));

/**
 * The shared panels come first, and then one for each player. The two that matter now are marked.
 * @param {Drawn} position
 * @param {Marks} [marks]
 */
export function drawBoard(position, marks = {}) {
  const { state, legal_moves, blocked } = position;
  const drawing = drawingOf(position);
  const parts = elementsIn(drawing);
  const panels = parts.filter(({ tag }) => tag === "svg");
  const shared = panels.slice(0, -state.players.length);
  const tried = [...legal_moves, ...blocked.map(({ move }) => move)];
  const current = shared.filter((panel) => hasTarget(panel, tried)).pop() ?? shared.at(-1);
  const seat = state.players.findIndex(({ name }) => name === (marks.player ?? state.to_move));
  const mine = panels.slice(shared.length)[seat];
  const laidOut = panels.map((panel) => {
    const props = {
      viewBox: panel.props.viewBox,
      "font-family": drawing.props["font-family"],
      class: panel === current ? "current" : panel === mine && "mine",
    };
    return h("svg", props, marked(panel, position, marks).children);
  });
  // What is left of the drawing holds its icons, and speaks for it to a screen reader.
  const unseen = parts.filter(({ tag }) => ["title", "desc", "defs"].includes(tag));
  return [h("svg", { class: "unseen", role: "img" }, unseen), laidOut];
}

/** @param {Drawn} position */
function drawingOf(position) {
  const drawing = drawings.get(position) ?? parseSvg(position.svg);
  drawings.set(position, drawing);
  return drawing;
}

/** @type {(child: Child) => child is VNode} */
const isElement = (child) => typeof child === "object" && child !== null && "tag" in child;

const elementsIn = (/** @type {VNode} */ node) => node.children.filter(isElement);

/** @type {(node: VNode) => Part | undefined} */
const partOf = ({ props }) =>
  props["data-move"] ? JSON.parse(String(props["data-move"])) : undefined;

/**
 * @param {VNode | undefined} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!node) return "";
  if (node.tag === "text") return node.children.join("");
  return elementsIn(node).map(wordsIn).filter(Boolean).join(" ");
}

/**
 * Whether something inside the node stands for one of these moves.
 * @param {VNode} node
 * @param {Move[]} moves
 * @returns {boolean}
 */
function hasTarget(node, moves) {
  return elementsIn(node).some((child) => {
    const part = partOf(child);
    return (part && moves.some((move) => matches(move, part))) || hasTarget(child, moves);
  });
}

/**
 * @param {VNode} node
 * @param {Drawn} position
 * @param {Marks} marks
 * @returns {VNode}
 */
function marked(node, position, marks) {
  // Without the space, the texts of a target would be read as one word.
  const children = node.children.map((child) =>
    isElement(child) ? [marked(child, position, marks), " "] : child,
  );
  const part = partOf(node);
  const props = part ? { ...node.props, ...targetProps(node, part, position, marks) } : node.props;
  return h(node.tag, props, ...children);
}

/**
 * @param {VNode} node
 * @param {Part} part
 * @param {Drawn} position
 * @param {Marks} marks
 */
function targetProps(node, part, { choices, blocked }, { hinted, picked = {}, onTap }) {
  const isHinted = hinted && matches(hinted, part);
  const legal = choices.filter(({ move }) => matches(move, part));
  const refused = blocked.filter(({ move }) => matches(move, part));
  if (!onTap || !(legal.length || refused.length)) return { class: isHinted && "hinted" };

  const isPicked = matches(picked, part);
  const isOpen = !isPicked && legal.some(({ move }) => matches(move, picked));
  const classes = ["target", isPicked && "picked", isOpen && "open", isHinted && "hinted"];
  const onclick = (/** @type {Event} */ event) => {
    event.stopPropagation();
    return onTap(part);
  };
  const props = { class: classes.filter(Boolean).join(" "), onclick };
  // A button within a button cannot be reached by a screen reader, so only the inner one is one.
  const tried = [...choices, ...blocked].map(({ move }) => move);
  if (hasTarget(node, tried)) return props;
  const name = nameFor(legal.length ? legal : refused.slice(0, 1), node);
  return { ...props, role: "button", tabindex: 0, "aria-label": name, onkeydown: clickByKey };
}

/**
 * The name ends with the words that are seen, for those who say what they want clicked.
 * @param {Told[]} moves
 * @param {VNode} node
 */
const nameFor = (moves, node) =>
  [...moves.map(({ text }) => text), wordsIn(node)].filter(Boolean).join("; ");

/** @param {KeyboardEvent} event */
function clickByKey(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}
