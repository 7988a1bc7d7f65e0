// Each game's requests and its board. All sizes and prices come from the referee.

import { ask, referee, type Schemas } from "./api.js";
import { element, row } from "./view.js";

const players = ["Ana", "Bot"];
const bots: Record<string, Schemas["Level"]> = { Bot: "greedy" };

export async function zoolorettoJunior() {
  const root = "/v1/games/zooloretto-junior";
  const { components, pieces } = await ask(referee.GET(root));
  const { state } = await ask(referee.POST(`${root}/new`, { body: { players } }));
  const names = (tiles: string[]) => tiles.map((tile) => pieces[tile]);
  type State = typeof state;

  return {
    start: state,
    advance: (state: State, moves: Schemas["ZoolorettoJuniorMove"][]) =>
      ask(referee.POST(`${root}/advance`, { body: { state, moves, bots, explain: true } })),
    draw: (state: State) => [
      row("Drawn", names(state.drawn ? [state.drawn] : []), 1),
      ...state.trucks.map(({ tiles, capacity, taken_by }, at) =>
        row(`Truck ${at + 1}${taken_by ? ` (${taken_by})` : ""}`, names(tiles), capacity),
      ),
      ...state.players.flatMap(({ name, enclosures, barn }) => [
        element("h3", name),
        ...enclosures.map((tiles, at) =>
          row(`Enclosure ${at + 1}`, names(tiles), components.enclosure_size),
        ),
        row("Barn", names(barn)),
      ]),
    ],
  };
}

export async function wildtasticFive() {
  const root = "/v1/games/wildtastic-five";
  const { components, pieces } = await ask(referee.GET(root));
  const { state } = await ask(referee.POST(`${root}/new`, { body: { players } }));
  const zones = (park: Record<string, number>) =>
    Object.entries(components.animals).map(([animal, { zone, spaces, value }]) => {
      const placed = Array.from({ length: park[animal] }, () => pieces[animal]);
      return row(`${zone}, price ${value}`, placed, spaces);
    });
  type State = typeof state;

  return {
    start: state,
    advance: (state: State, moves: Schemas["WildtasticFiveMove"][]) =>
      ask(referee.POST(`${root}/advance`, { body: { state, moves, bots, explain: true } })),
    draw: (state: State) => [
      row("Dice", state.dice),
      row("On offer", state.offer.map((animal) => pieces[animal])),
      ...state.players.flatMap(({ name, supply, park }) => [
        element("h3", name),
        row("Face-down tokens", [supply]),
        ...zones(park),
      ]),
    ],
  };
}
