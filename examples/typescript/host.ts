// A game host with no rule in it. Run it as: node build/host.js [the referee's address]

import createClient from "openapi-fetch";
import type { components, paths } from "./referee.js";

type Move = components["schemas"]["ZoolorettoJuniorMove"];
type Position = components["schemas"]["ZoolorettoJuniorPosition"];
type Event = components["schemas"]["ZoolorettoJuniorEvent"];

const referee = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

/** The host owns the state and the secret. Players see the position, and send only moves. */
class Host {
  #secret = "";

  private constructor(public position: Position) {}

  static async start(players: string[]): Promise<Host> {
    const { data, error, response } = await referee.POST("/v1/games/zooloretto-junior/new", {
      body: { players, options: { dealer: "seeded" } },
    });
    if (!data) throw new Error(error.detail);
    const host = new Host(data);
    host.#secret = response.headers.get("Referee-Secret") ?? "";
    return host;
  }

  /** `sender` is who the host knows the message to be from, whatever the move claims. */
  async submit(sender: string, move: Move): Promise<Event[] | { refused: string }> {
    const { data, error, response } = await referee.POST("/v1/games/zooloretto-junior/play", {
      params: { header: { "Referee-Secret": this.#secret } },
      body: { state: this.position.state, move: { ...move, player: sender } },
    });
    if (!data) return { refused: error.detail };
    this.position = data;
    this.#secret = response.headers.get("Referee-Secret") ?? "";
    return data.events;
  }
}

const host = await Host.start(["Ana", "Ben"]);

// Ben tries to move as Ana, and Ana tries to choose her tile.
console.log(await host.submit("Ben", { player: "Ana", type: "draw" }));
console.log(await host.submit("Ana", { player: "Ana", type: "draw", tile: "pond" }));

while (host.position.state.to_move) {
  const { legal_moves, state } = host.position;
  const answer = await host.submit(state.to_move!, legal_moves[Math.floor(Math.random() * legal_moves.length)]);
  if ("refused" in answer) throw new Error(answer.refused);
  for (const event of answer) console.log(event.text);
}
