// Draws a game from what its GameView knows.

import { h } from "../shell/dom.js";
import { topLayer } from "../shell/guard.js";
import { button, complaint, heading } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { descriptionOf, drawBoard, matches, titleOf } from "./board.js";
import { historyCard } from "./history.js";
import { face, outcomePicker } from "./outcome.js";
import { outcomeOf, told } from "./played.js";
import { showReview } from "./review.js";
import { ruleLink, showBlocked, showRules } from "./rules.js";
import { botsOf, saveLog } from "./saved.js";
import { scoreTable, victory } from "./scores.js";

/** @import { Choice, Drawn, Game, Log, Move, Part, Step } from "../types.js" */
/** @import { Played } from "./played.js" */
/** @import { GameView } from "./view.js" */

const NUMBERED_MOVES = 9;

/**
 * @param {GameView} view
 * @param {Played} played
 */
export function gameScreen(view, played) {
  const { position, steps } = view.playback.frame ?? played;
  const isWatching = view.isBotsTurn || view.playback.frame !== null;
  const isOver = !isWatching && position.scoring.final;
  // While an outcome is being entered, a tap on the board can only be a stray one.
  const onTap = view.entry ? undefined : view.tap.bind(view);
  const marks = isWatching
    ? { player: steps.at(-1)?.move.player }
    : { hinted: view.hint?.move, picked: view.picked, onTap };
  const bots = botsOf(played.log);
  const sight = { id: view.shelf.openId, position, moves: steps.map(({ move }) => move) };
  const moved = view.playback.lastMove.follow(sight);
  // Moves and pieces are made anew for each position, so the focus never stays on one that is new.
  const key = isWatching ? "watching" : view.scene;
  const side = [
    turnBox(view, position, steps),
    h(
      "div",
      { key, class: "choices", role: "group", "aria-label": say("your_moves") },
      isWatching ? skipButton(view) : [isOver ? ending(view, played) : moves(view, position)],
      !isWatching && doubts(view, position),
    ),
    toolbox(view, played.log, !isWatching && !isOver),
    !isOver && h("div", { class: "card standing" }, scoreTable(position.scoring, { bots })),
    historyCard(view, steps),
    inWords(position),
  ];
  const props = {
    key: `game ${view.shelf.openId}`,
    class: ["game", isOver && "over", view.isAtTable && "real"].filter(Boolean).join(" "),
    "aria-busy": view.action.isBusy || view.opening.isWaiting,
    "data-scene": view.scene,
  };
  const board = h("div", { key, class: "board" }, drawBoard(position, { ...marks, bots, moved }));
  return h("section", props, h("div", { class: "side" }, side), board);
}

/**
 * The words in a drawing can grow only as far as the screen is wide. These grow like any text.
 * @param {Drawn} position
 */
function inWords(position) {
  const content = [h("summary", {}, say("in_words")), h("p", {}, descriptionOf(position))];
  return h("details", { class: "card in-words" }, content);
}

/**
 * For a stored game that the referee has not been able to tell.
 * @param {GameView} view
 * @param {Log} log
 */
export function unopenedScreen(view, log) {
  const tools = [
    button(say("save_log"), () => saveLog(log)),
    button(say("new_game"), () => view.newGame()),
  ];
  const content = [heading(say("unopened")), complaint(view.opening)];
  return h(
    "section",
    { key: "unopened", class: "card" },
    content,
    h("div", { class: "tools" }, tools),
  );
}

/**
 * A notice takes the place of the news, so it covers no button and no piece.
 * @param {GameView} view
 * @param {Drawn} position
 * @param {Step[]} steps
 */
function turnBox(view, position, steps) {
  const botsFailure = { failure: view.botsTurn.failure, retry: () => view.retryBots() };
  const last = steps.at(-1);
  return h(
    "div",
    { class: "turn", onclick: skipFromTurnBox },
    h("p", { class: "title" }, titleOf(position)),
    heading(position.summary.prompt.text, { class: "prompt", "aria-live": "polite" }),
    h("p", { class: "news", "aria-live": "polite" }, last && told(last)),
    last && turnedUp(view.game, last.move),
    complaint(view.action) ?? complaint(botsFailure) ?? notice(view),
  );
}

/** On a phone it floats above the skip button's reach, so it passes the tap on. */
function skipFromTurnBox() {
  /** @type {HTMLElement | null} */ (document.querySelector(".skip"))?.click();
}

/**
 * The one piece that a move turned up, if it did. A small screen has no room for its pile.
 * @param {Game} game
 * @param {Move} move
 */
function turnedUp(game, move) {
  const member = outcomeOf(game, move);
  const piece = member?.depth === 0 && String(move[member.name]);
  return piece && h("div", { class: "turned-up" }, face(game, piece));
}

/** @param {GameView} view */
function notice(view) {
  if (!view.notice) return null;
  const { text, rule, refused } = view.notice;
  return h(
    "div",
    { class: rule ? "alert" : "warning", role: "alert" },
    h("p", {}, text),
    ruleLink(view.game, rule),
    refused && reallyHappened(view, refused),
    button(say("close"), () => view.pick(view.picked), { class: "plain" }),
  );
}

/** @type {(view: GameView, move: Part, label?: string) => import("../shell/dom.js").Child} */
const reallyHappened = (view, move, label = say("really_happened")) =>
  view.isAtTable && button(label, () => view.correction().addTrueMove(move), { class: "plain" });

/** Its style spreads it over the board, so that a tap anywhere there skips. */
const skipButton = (/** @type {GameView} */ view) =>
  button([say("bots_playing"), " ", h("b", {}, say("skip"))], () => view.skipBots(), {
    class: "skip",
    "aria-keyshortcuts": "Escape",
  });

/**
 * @param {GameView} view
 * @param {Drawn} position
 */
function moves(view, position) {
  const { entry, picked } = view;
  if (entry) {
    const actions = { onChange: view.enter.bind(view), onDone: view.play.bind(view) };
    return outcomePicker(view.game, position, entry, actions);
  }
  const offered = position.choices.filter(({ move }) => matches(move, picked));
  const isPicking = Object.keys(picked).length > 0;
  return h(
    "div",
    { key: JSON.stringify(picked), class: "moves" },
    offered.map((choice, at) => moveButton(view, position, choice, at + 1)),
    isPicking && button(say("back"), () => view.pick({}), { "aria-keyshortcuts": "Escape" }),
  );
}

/**
 * @param {GameView} view
 * @param {Drawn} position
 * @param {Choice} choice
 * @param {number} number
 */
function moveButton(view, { previews }, { move, text }, number) {
  const preview = previews.find((each) => matches(each.move, move));
  const hint = view.hint && matches(view.hint.move, move) && view.hint;
  const why = hint && h("small", { class: "why" }, say("hint_reason", { why: hint.text }));
  const key = number <= NUMBERED_MOVES && number;
  const props = { title: preview && told(preview), class: hint && "hinted", "data-key": key };
  return button([key && h("kbd", {}, key), text, why], () => view.choose(move), props);
}

/**
 * For the move that is not among the buttons.
 * @param {GameView} view
 * @param {Drawn} position
 */
function doubts(view, { blocked, state }) {
  const explain = () => showBlocked(view.game, blocked, (move) => reallyHappened(view, move));
  return h(
    "div",
    { class: "doubts" },
    blocked.length > 0 && button(say("why_not"), explain, { class: "plain" }),
    reallyHappened(view, state.to_move ? { player: state.to_move } : {}, say("other_move")),
  );
}

/**
 * @param {GameView} view
 * @param {Played} played
 */
function ending(view, { log, position }) {
  const tools = [
    button(say("review"), () => showReview(log), { class: "primary" }),
    button(say("rematch"), () => view.rematch()),
  ];
  return h(
    "div",
    { class: "ending" },
    victory(position.scoring.winners),
    scoreTable(position.scoring, { bots: botsOf(log) }),
    h("div", { class: "tools" }, tools),
  );
}

/**
 * @param {GameView} view
 * @param {Log} log
 * @param {boolean} isToMove
 */
function toolbox(view, log, isToMove) {
  /** @type {(id: string, action: () => unknown, isOn?: boolean, key?: string) => import("../shell/dom.js").Child} */
  const tool = (id, action, isOn = true, key = undefined) =>
    button(say(id), action, { "aria-disabled": !isOn, "aria-keyshortcuts": key });
  const forTheTurn = [
    tool("hint", () => view.askForHint(), isToMove && !view.entry, "h"),
    tool("undo", () => view.undo(), view.canUndo, "u"),
    tool("redo", () => view.redo(), view.record.canRedo, "r"),
    tool("rules", () => showRules(view.game)),
  ];
  const forTheGame = [
    tool("save_log", () => saveLog(log)),
    tool("new_game", () => view.newGame()),
    tool("your_games", () => view.listGames()),
  ];
  const keys = h("small", { class: "keys" }, say("keys"));
  const rows = [forTheTurn, forTheGame].map((tools) => h("div", { class: "tools" }, tools));
  return h("div", { class: "card toolbox" }, rows, keys);
}

// A shortcut clicks its button, so it is guarded like a tap.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const isTyping = target instanceof Element && target.closest("input, select, textarea");
  if (ctrlKey || metaKey || altKey || isTyping) return;
  const name = CSS.escape(key);
  const selector = `.game :is([data-key="${name}"], [aria-keyshortcuts="${name}" i])`;
  /** @type {HTMLElement | null} */ (topLayer().querySelector(selector))?.click();
});
