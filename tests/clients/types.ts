// What the types that are generated from `openapi.yaml` must allow, and what they must catch.

import { ask, referee, type Schemas } from "./api.js";

function has<T>(_value: T): void {}

export function events(zoo: Schemas["ZoolorettoJuniorEvent"], wild: Schemas["WildtasticFiveEvent"]) {
  has<string[]>([zoo.type, zoo.text, zoo.key, wild.type, wild.text, wild.key]);
  if (zoo.type === "drawn") {
    has<Schemas["ZoolorettoJuniorTile"]>(zoo.tile);
    // @ts-expect-error: Only other events have a truck.
    zoo.truck;
  }
  if (wild.type === "paid") has<[string, number]>([wild.seller, wild.count]);
  // @ts-expect-error: Only one of the reasons for a skip gives the supply.
  if (wild.type === "skipped") has<number>(wild.supply);
  // @ts-expect-error: It is misspelt.
  zoo.type === "drwan";
  // @ts-expect-error: It belongs to the other game.
  wild.type === "drawn";
  switch (wild.type) {
    case "rolled":
      return has<number[]>(wild.dice);
    // @ts-expect-error: It is misspelt.
    case "buoght":
      return;
    default:
      has<string>(wild.text);
  }
}

export function picked(event: Extract<Schemas["ZoolorettoJuniorEvent"], { type: "loaded" }>) {
  has<number>(event.truck);
}

export function codes(problem: Schemas["Problem"] | Schemas["WildtasticFiveProblem"]) {
  has<Schemas["RefusalCode"]>("illegal_move");
  problem.code === "illegal_move";
  // @ts-expect-error: It is misspelt.
  problem.code === "ilegal_move";
}

export function verdicts(
  report: Schemas["ZoolorettoJuniorReport"] | Schemas["WildtasticFiveReview"] | Schemas["AuditReport"],
) {
  has<"valid" | "unverified" | "incomplete" | "wrong_result" | "illegal" | "unreadable">(report.verdict);
  report.verdict === "wrong_result";
  // @ts-expect-error: It is misspelt.
  report.verdict === "wrong-result";
}

export async function components() {
  const zoo = (await ask(referee.GET("/v1/games/zooloretto-junior"))).components;
  const wild = (await ask(referee.GET("/v1/games/wildtastic-five"))).components;
  has<number[]>([zoo.enclosure_size, zoo.enclosure_points[6], wild.animals.fish.value]);
  // @ts-expect-error: It is misspelt.
  zoo.enclosure_sise;
  // @ts-expect-error: It belongs to the other game.
  wild.animals.llama;
}

export async function zooStates({ state, move, legal_moves }: Schemas["ZoolorettoJuniorPlayed"]) {
  const root = "/v1/games/zooloretto-junior";
  has<number[]>([state.move_number, state.round, state.bonuses, state.removed.length]);
  has<string[]>([state.options.dealer, state.options.bonus]);
  has<(string | null)[]>([state.to_move, state.drawn, state.trucks[0].taken_by]);
  has<(string | null)[]>(state.trucks.map((truck) => truck.taken_by));
  for (const truck of state.trucks) has<string | null>(truck.taken_by);
  // @ts-expect-error: A real table may not have shown its species yet.
  state.options.species.length;
  if (move.type === "draw") has<string>(move.tile);
  // @ts-expect-error: It is misspelt.
  move.type === "drow";

  await referee.POST(`${root}/play`, { body: { state, move } });
  await referee.POST(`${root}/advance`, { body: { state, moves: legal_moves } });
  await referee.POST(`${root}/inspect`, { body: { state } });
  await referee.POST(`${root}/score`, { body: { players: state.players } });
  const log = { game: state.game, players: [], options: state.options, start: state, moves: [move] };
  await referee.POST(`${root}/replay`, { body: log });

  const { game, version, phase, players, trucks } = state;
  await referee.POST(`${root}/hint`, { body: { state: { game, version, phase, players, trucks } } });
}

export async function wildStates({ state, move }: Schemas["WildtasticFiveStep"]) {
  const root = "/v1/games/wildtastic-five";
  has<number[]>([state.move_number, state.round, state.options.sets]);
  has<(number | null)[]>(state.players.map((player) => player.die));
  if (move.type === "roll") has<number[]>(move.dice);
  await referee.POST(`${root}/play`, { body: { state, move } });
  await referee.POST(`${root}/inspect`, { body: { state } });
  await referee.POST(`${root}/score`, { body: { players: state.players } });
}
