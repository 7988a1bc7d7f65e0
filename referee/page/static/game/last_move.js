// Finds the last move on the board by comparing two drawings, and lets its pieces travel.

import { same } from "../shell/store.js";
import { elementsIn, matches, panelsOf, partOf } from "./board.js";

/** @import { Drawn, Move, VNode } from "../types.js" */

/**
 * @typedef {{id: string, position: Drawn, moves: Move[]}} Sight A game as it was on the screen.
 * @typedef {object} Piece One in a drawing, which may stand for a pile.
 * @property {VNode} node
 * @property {number} index among the drawing's pieces
 * @property {string} name
 * @property {string} place
 * @property {number} count
 */

const FACE_DOWN = "face-down";
const TRAVEL = { duration: 350, easing: "ease-in-out" };

export class LastMove {
  /** @type {Sight | undefined} */
  #shown;
  /** @type {Sight | undefined} The last one with fewer moves. */
  #before;

  /**
   * Call it as the game is drawn. Moves that were skipped count as part of the last.
   * @param {Sight} sight
   * @returns {VNode[]} the parts of its drawing to mark
   */
  follow(sight) {
    const hasGoneOn = this.#shown && leadsTo(this.#shown, sight);
    if (hasGoneOn) this.#before = this.#shown;
    this.#shown = sight;
    if (!this.#before || !leadsTo(this.#before, sight)) {
      this.#before = undefined;
      return [];
    }
    const [old, now] = [this.#before, sight].map(({ position }) => piecesOf(position));
    const arrived = surplus(now, old);
    if (hasGoneOn) travel(arrived, surplus(old, now));
    return arrived.length ? arrived.map(({ node }) => node) : placesNamed(sight);
  }
}

/** @type {(earlier: Sight, later: Sight) => boolean} */
const leadsTo = ({ id, moves }, later) =>
  id === later.id &&
  moves.length < later.moves.length &&
  same(moves, later.moves.slice(0, moves.length));

/** @type {(node: VNode) => VNode[]} */
const withAllInside = (node) => [node, ...elementsIn(node).flatMap(withAllInside)];

/**
 * @param {Drawn} position
 * @returns {Piece[]}
 */
function piecesOf(position) {
  const pieces = panelsOf(position).flatMap((panel, at) =>
    elementsIn(panel).flatMap((group) =>
      withAllInside(group)
        .filter(({ props }) => "data-piece" in props)
        .map((node) => ({
          node,
          name: String(node.props["data-piece"]),
          place: node === group ? `${at}` : `${at} ${group.props.transform}`,
          count: Number(node.props["data-count"] ?? 1),
        })),
    ),
  );
  return pieces.map((piece, index) => ({ ...piece, index }));
}

/**
 * The pieces that a place has more of in one drawing than in the other.
 * @param {Piece[]} pieces
 * @param {Piece[]} others
 */
function surplus(pieces, others) {
  /** @type {(among: Piece[], piece: Piece) => number} */
  const countLike = (among, { name, place }) =>
    among
      .filter((each) => each.name === name && each.place === place)
      .reduce((sum, { count }) => sum + count, 0);
  return pieces.filter(
    (piece, at) => countLike(pieces.slice(0, at + 1), piece) > countLike(others, piece),
  );
}

/**
 * For a move that shifts no piece: the shared places that it names.
 * @param {Sight} sight
 */
function placesNamed({ position, moves }) {
  const shared = panelsOf(position).slice(0, -position.state.players.length);
  return shared.flatMap(withAllInside).filter((node) => {
    const part = partOf(node);
    return part && matches(moves[moves.length - 1], part);
  });
}

/**
 * Measures the old board, which is still on the screen, and sets off once the new one is drawn.
 * @param {Piece[]} arrived
 * @param {Piece[]} left
 */
function travel(arrived, left) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const onScreen = () => [...document.querySelectorAll(".game .board [data-piece]")];
  const boxes = onScreen().map((element) => element.getBoundingClientRect());
  queueMicrotask(() => {
    const elements = onScreen();
    for (const { name, index } of arrived) {
      const origin =
        left.find((piece) => piece.name === name) ??
        left.find((piece) => [piece.name, name].includes(FACE_DOWN));
      const element = /** @type {SVGGElement} */ (elements[index]);
      const from = origin && boxes[origin.index];
      element.animate(from ? journey(element, from) : { opacity: [0, 1] }, TRAVEL);
    }
  });
}

/**
 * A piece takes no taps on its way, since it passes over other places.
 * @param {SVGGElement} element
 * @param {DOMRect} from
 */
function journey(element, from) {
  const to = element.getBoundingClientRect();
  const scale = /** @type {SVGGElement} */ (element.parentNode).getScreenCTM()?.a ?? 1;
  const offset = `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;
  return { translate: [offset, "0 0"], pointerEvents: ["none", "none"] };
}
