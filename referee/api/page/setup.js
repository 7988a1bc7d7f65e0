// The form that starts a game. Its fields come from the catalogue, and what is chosen is kept.

import { alertBox, button, chooser, complaint, el, field, fill, range, redraw, select, stored } from "./dom.js";
import { overview, showRules } from "./rules.js";
import { capital, nameOf, say } from "./words.js";

export const NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal"];
const LEVELS = ["", "easy", "greedy", "search"];
const store = stored("setup");

/** The game and the number of players that `chosen` has, or the nearest that can be. */
export function chosenTable(games, chosen) {
  const game = games.find(({ id }) => id === chosen.game) ?? games[0];
  return [game, Math.min(Math.max(chosen.count ?? 0, game.min_players), game.max_players)];
}

export function gameAndCount(games, chosen, onChange) {
  const [game, count] = chosenTable(games, chosen);
  const menu = (name, choices, value, read) =>
    select(choices, value, { name, "data-key": name, onchange: ({ target }) => onChange((chosen[name] = read(target.value))) });
  return el(
    "div",
    { class: "row" },
    field(say("game"), menu("game", games.map(({ id, name }) => [id, name]), game.id, String)),
    field(say("players"), menu("count", range(game.min_players, game.max_players).map((n) => [n, n]), count, Number)),
  );
}

export function setupForm(games, atTable, { start, load }) {
  const chosen = store.get() ?? { names: [], levels: [], options: {}, seed: "" };
  // Earlier releases saved the easiest bot as `random`.
  chosen.levels = chosen.levels.map((level) => (level === "random" ? "easy" : level));
  const fields = el("div", { class: "fields" });
  const about = el("div", { class: "card" });
  const alert = alertBox();
  const keep = (holder, key, read = (it) => it.value) => ({ target }) => {
    holder[key] = read(target);
    store.set(chosen);
  };
  const nameAt = (seat) => chosen.names[seat] ?? NAMES[seat] ?? "";
  const levelAt = (seat) => (atTable ? "" : (chosen.levels[seat] ?? (seat ? "greedy" : "")));
  let options;

  const draw = () => {
    store.set(chosen);
    const [game, count] = chosenTable(games, chosen);
    const chair = (seat) => {
      const label = say("seat_name", { seat: seat + 1 });
      const name = el("input", { value: nameAt(seat), "aria-label": label, "data-at": `/players/${seat}`, oninput: keep(chosen.names, seat) });
      const levels = LEVELS.map((level) => [level, say(`level_${level || "person"}`)]);
      const level = select(levels, levelAt(seat), { "aria-label": say("seat_level", { seat: seat + 1 }), onchange: keep(chosen.levels, seat) });
      return el("div", { class: "row" }, name, !atTable && level);
    };
    const own = (chosen.options[game.id] ??= {});
    options = game.options.filter(({ name }) => name !== "dealer").map((it) => optionField(game, it, count, own[it.name], atTable, (read) => keep(own, it.name, read)));
    const seed = el("input", { name: "seed", value: chosen.seed, placeholder: say("seed_blank"), "aria-label": say("seed"), "data-at": "/seed", oninput: keep(chosen, "seed") });
    redraw(fields, gameAndCount(games, chosen, draw), range(0, count - 1).map(chair), options.map(({ node }) => node), !atTable && field(say("seed"), seed));
    fill(about, el("h2", {}, say("how_to_play", { game: game.name })), overview(game), button(say("all_rules"), () => showRules(game)));
    fill(alert);
  };

  /** Marks each field that a fault points at, and names it. */
  const blame = (faults) => {
    const lines = faults.map(({ pointer, detail }) => {
      const control = [...fields.querySelectorAll("[data-at]")].find(({ dataset }) => `${pointer}/`.startsWith(`${dataset.at}/`));
      control?.setAttribute("aria-invalid", true);
      return el("p", {}, control ? `${control.getAttribute("aria-label")}: ${detail}` : detail);
    });
    fill(alert, lines);
    fields.querySelector("[aria-invalid]")?.focus();
  };

  const attempt = async (action) => {
    if (form.ariaBusy === "true") return;
    for (const control of fields.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
    form.ariaBusy = true;
    await action().catch((error) => (error.problem?.errors ? blame(error.problem.errors) : fill(alert, el("p", {}, error.message || say("no_moves")))));
    form.ariaBusy = false;
  };

  const submit = async () => {
    const [game, count] = chosenTable(games, chosen);
    const seats = range(0, count - 1);
    const unsaid = options.filter(({ isAsked, value }) => isAsked && value() === undefined);
    if (unsaid.length) return blame(unsaid.map(({ name }) => ({ pointer: `/options/${name}`, detail: say("must_say") })));
    const given = Object.fromEntries(options.map(({ name, value }) => [name, value()]));
    const request = {
      players: seats.map((seat) => nameAt(seat).trim() || " "),
      options: { ...given, ...(atTable && { dealer: "table" }) },
      ...(!atTable && chosen.seed && { seed: chosen.seed }),
    };
    await start({ game: game.id, request, levels: seats.map(levelAt) });
  };

  const form = el(
    "form",
    { class: "card setup", onsubmit: (event) => attempt(submit, event.preventDefault()) },
    el("h2", {}, say(atTable ? "setup_table" : "setup_play")),
    el("p", { class: "quiet" }, say(atTable ? "setup_table_about" : "setup_play_about")),
    fields,
    alert,
    el("div", { class: "tools" }, el("button", { class: "primary" }, say("start")), atTable && chooser(say("load_log"), ([file]) => attempt(() => load(file)))),
  );
  draw();
  return el("div", { class: "halves" }, form, about);
}

/** At a real table, an option that says what is in play is asked for, and has no default. */
function optionField(game, { name, description, depth, choices, values }, players, kept, atTable, keep) {
  const isAsked = atTable && Boolean(depth || values);
  const title = capital(nameOf(game, name));
  const marks = { "data-at": `/options/${name}`, "aria-label": title };
  const about = el("small", {}, isAsked ? say("as_on_table") : description);
  if (depth) {
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const boxes = choices.map((value) => el("input", { type: "checkbox", name, value, checked: kept?.includes(value) ?? false, onchange: keep(ticked) }));
    const labels = boxes.map((box) => el("label", {}, box, ` ${nameOf(game, box.value)}`));
    const node = el("fieldset", { ...marks, tabIndex: -1 }, el("legend", {}, title), el("div", { class: "ticks" }, labels), about);
    return { name, node, isAsked, value: () => (ticked().length ? ticked() : undefined) };
  }
  const offered = values?.filter((each) => each.players === players).map(({ value, label }) => [value, label]);
  const pairs = offered ?? choices?.map((choice) => [choice, nameOf(game, choice)]);
  const properties = { ...marks, name, onchange: keep() };
  const control = pairs ? select(isAsked ? [["", say("choose")], ...pairs] : pairs, kept, properties) : el("input", { type: "number", value: kept ?? "", ...properties });
  const value = () => (control.value === "" ? undefined : choices ? control.value : Number(control.value));
  return { name, node: field(title, control, about), isAsked, value };
}
