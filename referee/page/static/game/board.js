// The referee's drawing, laid out for the screen, with its pieces made tappable.

import { parseSvg } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { ROBOT } from "./bots.js";

/** @import { Drawn, Move, Part, Told } from "../types.js" */
/** @import { Child, VNode } from "../shell/dom.js" */

/**
 * @typedef {object} Marks
 * @property {string} [player] whose panel matters most, if not that of the player to move
 * @property {Record<string, string>} [bots] each one's level, by name
 * @property {VNode[]} [moved] the parts of the drawing that show the last move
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

/** All that the drawing shows, in sentences. */
export const descriptionOf = (/** @type {Drawn} */ position) =>
  elementsIn(drawingOf(position)).find(({ tag }) => tag === "desc")?.children;

/** The shared panels come first, and then one for each player. */
export const panelsOf = (/** @type {Drawn} */ position) =>
  elementsIn(drawingOf(position)).filter(({ tag }) => tag === "svg");

/**
 * The two panels that matter now are marked.
 * @param {Drawn} position
 * @param {Marks} [marks]
 */
export function drawBoard(position, marks = {}) {
  const { state, legal_moves, blocked } = position;
  const drawing = drawingOf(position);
  const panels = panelsOf(position);
  const shared = panels.slice(0, -state.players.length);
  const tried = [...legal_moves, ...blocked.map(({ move }) => move)];
  const current = shared.filter((panel) => hasTarget(panel, tried)).pop() ?? shared.at(-1);
  const seat = state.players.findIndex(({ name }) => name === (marks.player ?? state.to_move));
  const mine = panels.slice(shared.length)[seat];
  const laidOut = panels.map((panel, at) => {
    const props = {
      viewBox: panel.props.viewBox,
      "font-family": drawing.props["font-family"],
      class: panel === current ? "current" : panel === mine && "mine",
    };
    const owner = state.players[at - shared.length];
    const isBots = owner && Object.hasOwn(marks.bots ?? {}, owner.name);
    return h("svg", props, marked(isBots ? withRobot(panel) : panel, position, marks).children);
  });
  // What is left of the drawing holds its icons, and speaks for it to a screen reader.
  const unseen = elementsIn(drawing).filter(({ tag }) => ["title", "desc", "defs"].includes(tag));
  return [h("svg", { class: "unseen", role: "img" }, unseen), laidOut];
}

/**
 * A player's panel begins with their name, which shrinks a little to make room.
 * @param {VNode} panel
 */
function withRobot(panel) {
  const name = elementsIn(panel).find(({ tag }) => tag === "text");
  const plate = [
    h("g", { transform: "translate(12 9)" }, ROBOT),
    h("g", { transform: "translate(25 3) scale(.87)" }, name),
  ];
  const children = panel.children.flatMap((child) => (child === name ? plate : [child]));
  return { ...panel, children };
}

/** @param {Drawn} position */
function drawingOf(position) {
  const drawing = drawings.get(position) ?? parseSvg(position.svg);
  drawings.set(position, drawing);
  return drawing;
}

/** @type {(child: Child) => child is VNode} */
const isElement = (child) => typeof child === "object" && child !== null && "tag" in child;

export const elementsIn = (/** @type {VNode} */ node) => node.children.filter(isElement);

/** @type {(node: VNode) => Part | undefined} */
export const partOf = ({ props }) =>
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
  const target = part && targetProps(node, part, position, marks);
  const props = { ...node.props, ...target, "data-moved": marks.moved?.includes(node) };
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
