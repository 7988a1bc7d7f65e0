// A game host with no rule in it. Run it as: node build/host.js [the referee's address]

import createClient from "openapi-fetch";
import type { components, paths } from "./referee.js";

type Move = components["schemas"]["ZoolorettoJuniorMove"];
type Position = components["schemas"]["ZoolorettoJuniorPosition"];
type Event = components["schemas"]["ZoolorettoJuniorEvent"];
type Answer = Event[] | { refused: string };

const referee = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

/** The host owns the state and the secret. Players see the position, and send only moves. */
class Host {
  #secret = "";
  #bots: Record<string, "random" | "easy" | "greedy" | "search"> = {};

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
  submit(sender: string, move: Move): Promise<Answer> {
    return this.#advance([{ ...move, player: sender }]);
  }

  /** A bot takes the seat under the same name, and moves at once if it is to move. */
  replaceWithBot(name: string): Promise<Answer> {
    this.#bots[name] = "greedy";
    return this.#advance([]);
  }

  async #advance(moves: Move[]): Promise<Answer> {
    const { data, error, response } = await referee.POST("/v1/games/zooloretto-junior/advance", {
      params: { header: { "Referee-Secret": this.#secret } },
      body: { state: this.position.state, moves, bots: this.#bots },
    });
    if (!data) return { refused: error.detail };
    this.position = data;
    this.#secret = response.headers.get("Referee-Secret") ?? "";
    const events = data.steps.flatMap((step) => step.events);
    const more = data.out_of_steps ? await this.#advance([]) : [];
    return "refused" in more ? more : [...events, ...more];
  }
}

function tell(answer: Answer): void {
  if ("refused" in answer) throw new Error(answer.refused);
  for (const event of answer) console.log(event.text);
}

const host = await Host.start(["Ana", "Ben", "Cleo"]);

// Ben tries to move as Ana, and Ana tries to choose her tile.
console.log(await host.submit("Ben", { player: "Ana", type: "draw" }));
console.log(await host.submit("Ana", { player: "Ana", type: "draw", tile: "pond" }));

// Ben and Cleo leave. Each of Ana's moves is then one request, which plays their turns too.
tell(await host.replaceWithBot("Ben"));
tell(await host.replaceWithBot("Cleo"));
while (host.position.state.move_number! < 30) {
  const { legal_moves } = host.position;
  tell(await host.submit("Ana", legal_moves[Math.floor(Math.random() * legal_moves.length)]));
}

// Ana leaves too, and the bots finish the game.
tell(await host.replaceWithBot("Ana"));
