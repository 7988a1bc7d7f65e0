// Draws a game from the state of its PlayView. The frame is made once, so that nothing jumps.

import { drawBoard, matches, offerTargets } from "./board.js";
import { alertBox, button, el, fill, redraw } from "./dom.js";
import { botsOf } from "./game.js";
import { historyList } from "./history.js";
import { outcomeOf, outcomePicker } from "./outcome.js";
import { ruleLink, showRules } from "./rules.js";
import { scoreTable } from "./scores.js";
import { say } from "./words.js";

export class Screen {
  #title = el("p", { class: "title" });
  #prompt = el("h2", { class: "prompt", tabIndex: -1 });
  #news = el("div", { class: "news" });
  #board = el("div", { class: "board" });
  #choices = el("div", { class: "choices" });
  #tools = el("div", { class: "tools" });
  #scores = el("div", { class: "card standing" });
  #story = el("div", { class: "card story" });
  #alert = alertBox();
  #drawn = {};

  constructor(view) {
    this.view = view;
    const turn = el("div", { class: "turn" }, this.#title, el("div", { "aria-live": "polite" }, this.#prompt, this.#news));
    const tools = el("div", { class: "card toolbox" }, this.#tools, el("small", { class: "keys" }, say("keys")));
    const side = el("div", { class: "side" }, turn, this.#choices, tools, this.#scores, this.#story);
    this.#alert.classList.add("toast");
    this.#choices.role = "group";
    this.#choices.ariaLabel = say("your_moves");
    fill(view.node, el("div", { class: "game" }, side, this.#board), this.#alert);
  }

  /** Each part is drawn again only if what it shows has changed. */
  draw() {
    const { state } = this.view;
    const before = this.#drawn;
    const changed = (...names) => names.some((name) => state[name] !== before[name]);
    this.#drawn = { ...state };
    const hadFocus = document.activeElement === document.body || [this.#board, this.#choices].some((it) => it.contains(document.activeElement));
    if (changed("position")) this.#drawPosition(!before.position);
    if (changed("position", "picked", "entry", "hint")) this.#drawChoices();
    if (changed("position", "undone", "corrected")) this.#drawTools();
    if (changed("notice")) this.#drawNotice();
    // Never on a move's button: a second Enter would play it.
    if (hadFocus && before.position && document.activeElement === document.body) this.#prompt.focus({ preventScroll: true });
  }

  #drawPosition(isFirst) {
    const { view } = this;
    const { saved, position } = view.state;
    if (!position) return [this.#board, this.#prompt, this.#news].forEach((node) => fill(node));
    const { node, title } = drawBoard(position);
    fill(this.#board, [...node.children]);
    fill(this.#title, title);
    fill(this.#prompt, position.summary.prompt.text);
    const since = Object.keys(botsOf(saved)).length && view.undoPoint >= 0 ? view.undoPoint : -1;
    const news = saved.steps.slice(since).flatMap(({ events }) => events).slice(-40);
    fill(this.#news, el("p", {}, position.scoring.tie_break?.text ?? news.map(({ text }) => text).join(" ")));
    fill(this.#scores, scoreTable(position.scoring, position.scoring.final));
    const list = historyList(saved.steps, view.atTable && ((at) => view.correct(at)));
    const help = view.atTable && saved.steps.length > 0 && el("small", {}, say("tap_to_correct"));
    redraw(this.#story, el("h3", {}, say("history")), help, el("div", { tabIndex: 0, role: "group", "aria-label": say("history") }, list));
    view.node.classList.toggle("over", !position.state.to_move);
    // On a phone, the page's header would push the moves off the screen.
    if (isFirst && matchMedia("(max-width: 44rem)").matches) view.node.scrollIntoView();
  }

  #drawChoices() {
    const { view } = this;
    const { position, picked, entry, hint } = view.state;
    if (!position) return fill(this.#choices);
    const [choices, blocked] = view.isBotsTurn ? [[], []] : [position.choices, position.blocked];
    offerTargets(this.#board, { choices, blocked, picked, hinted: hint?.move }, (part) => view.click(part));
    if (view.isBotsTurn) return fill(this.#choices, el("p", { class: "quiet" }, say("bots_playing")));
    if (!position.state.to_move) return fill(this.#choices, el("div", { class: "ending" }, button(say("rematch"), () => view.rematch(), { class: "primary" })));
    if (entry) {
      const actions = { onChange: (next) => view.enter(next), onDone: (move) => view.play(move) };
      return redraw(this.#choices, outcomePicker(view.game, position.summary, entry, actions));
    }
    const buttons = choices.filter(({ move }) => matches(move, picked)).map((choice, index) => {
      const preview = position.previews.find(({ move }) => matches(move, choice.move));
      const isHinted = hint && matches(hint.move, choice.move);
      const why = isHinted && el("small", { class: "why" }, say("hint_reason", { why: hint.text }));
      const title = preview?.events.map(({ text }) => text).join(" ") ?? "";
      return button([index < 9 && el("kbd", {}, index + 1), choice.text, why], () => view.choose(choice), { title, class: isHinted ? "hinted" : "" });
    });
    const back = Object.keys(picked).length > 0 && button(say("back"), () => view.pick({}), { class: "plain" });
    fill(this.#choices, el("div", { class: "moves" }, buttons, back));
  }

  #drawTools() {
    const { view } = this;
    const { position, undone, corrected } = view.state;
    // `disabled` would drop the focus.
    const tool = (id, action, enabled = true, key = "") =>
      button(say(id), () => enabled && action(), { "aria-disabled": !enabled, "data-key": id, ...(key && { "aria-keyshortcuts": key }) });
    redraw(this.#tools, [
      tool("hint", () => view.hint(), Boolean(position?.state.to_move) && !view.isBotsTurn, "h"),
      tool("undo", () => view.undo(), Boolean(corrected) || view.undoPoint >= 0, "u"),
      tool("redo", () => view.redo(), undone.length > 0, "r"),
      tool("rules", () => showRules(view.game)),
      tool("save_log", () => view.saveLog()),
      tool("new_game", () => view.newGame()),
    ]);
  }

  #drawNotice() {
    const { view } = this;
    if (!view.state.notice) return fill(this.#alert);
    const { text, rule, retry, move } = view.state.notice;
    const isWhole = move && (!outcomeOf(view.game, move) || outcomeOf(view.game, move).name in move);
    fill(
      this.#alert,
      el("p", {}, text),
      ruleLink(view.game, rule),
      view.atTable && rule && isWhole && button(say("find_slip"), () => view.findSlip(move), { class: "plain" }),
      retry ? button(say("again"), retry) : button(say("close"), () => view.pick(view.state.picked), { class: "plain" }),
    );
  }
}
