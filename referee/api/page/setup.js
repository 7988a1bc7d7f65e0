// The form that starts a game. Its fields come from the catalogue.

import { alertBox, capital, complain, el, field, fill, range, select, words } from "./dom.js";

export const NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal"];
const SEATS = [["", "Person"], ["random", "Random bot"], ["greedy", "Greedy bot"], ["search", "Searching bot"]];

/** Two selects that keep each other right. `onChange` gets the game and the number of players. */
export function gameAndCount(games, onChange, chosen = {}) {
  const which = select(games.map((game) => [game.id, game.name]), chosen.game, { name: "game" });
  const count = el("select", { name: "count" });
  const update = () => {
    const game = games.find(({ id }) => id === which.value);
    const wanted = Math.min(Math.max(Number(count.value || chosen.count || 0), game.min_players), game.max_players);
    fill(count, range(game.min_players, game.max_players).map((n) => el("option", { selected: n === wanted }, n)));
    onChange(game, wanted);
  };
  which.onchange = count.onchange = update;
  update();
  return el("div", { class: "row" }, field("Game", which), field("Players", count));
}

export function setupForm(games, atTable, start) {
  const seats = el("div", { class: "seats" });
  const extras = el("div", { class: "options" });
  const seed = el("input", { name: "seed", placeholder: "Leave blank for a random deal" });
  const alert = alertBox();
  const chairs = [];
  let game, options;

  const chair = (seat) => ({
    name: el("input", { value: NAMES[seat] ?? "", required: true, "aria-label": `Name in seat ${seat + 1}` }),
    level: select(SEATS, seat && !atTable ? "greedy" : "", { "aria-label": `Who plays seat ${seat + 1}` }),
  });
  const heading = gameAndCount(games, (chosen, count) => {
    game = chosen;
    chairs.splice(0, chairs.length, ...range(0, count - 1).map((seat) => chairs[seat] ?? chair(seat)));
    fill(seats, chairs.map(({ name, level }) => el("div", { class: "row" }, name, !atTable && level)));
    options = game.options.filter(({ name }) => name !== "dealer").map((option) => optionField(option, count));
    fill(extras, options.map(({ node }) => node));
  });

  const onsubmit = (event) => {
    event.preventDefault();
    const given = options.map(({ name, value }) => [name, value()]).filter(([, value]) => value !== undefined);
    const request = {
      players: chairs.map(({ name }) => name.value.trim()),
      options: { ...Object.fromEntries(given), ...(atTable && { dealer: "table" }) },
      ...(seed.value && { seed: seed.value }),
    };
    start(game.id, request, chairs.map(({ level }) => level.value)).catch((error) => complain(alert, error));
  };
  return el(
    "form",
    { class: "card narrow", onsubmit },
    el("h2", {}, atTable ? "Referee a real game" : "Start a game"),
    el("p", { class: "quiet" }, atTable ? "You enter the dice and tiles as they turn up." : "People and bots may take any seat.", " The first listed starts."),
    heading,
    seats,
    extras,
    !atTable && field("Seed", seed),
    alert,
    el("button", { class: "primary" }, "Start"),
  );
}

function optionField({ name, description, depth, choices, values }, players) {
  const about = el("small", {}, description);
  if (depth) {
    const boxes = choices.map((value) => el("input", { type: "checkbox", name, value }));
    const labels = boxes.map((box) => el("label", {}, box, ` ${box.value}`));
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const node = el("fieldset", {}, el("legend", {}, capital(name)), el("div", { class: "ticks" }, labels), about);
    return { name, node, value: () => (ticked().length ? ticked() : undefined) };
  }
  const offered = values?.filter((each) => each.players === players).map(({ value, label }) => [value, label]);
  const pairs = offered ?? choices?.map((choice) => [choice, words(choice)]);
  const control = pairs ? select(pairs, undefined, { name }) : el("input", { type: "number", name });
  const value = () => (control.value === "" ? undefined : choices ? control.value : Number(control.value));
  return { name, node: field(capital(name), control, about), value };
}
