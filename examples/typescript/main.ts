// Plays either game against a bot. It knows no rule: it offers the moves that the referee lists.

import type { Schemas } from "./api.js";
import { wildtasticFive, zoolorettoJunior } from "./games.js";
import { element } from "./view.js";

type Event = Schemas["ZoolorettoJuniorEvent"] | Schemas["WildtasticFiveEvent"];

/** What this client reads of an answer from `advance`, in any game. */
interface Position<State, Move> {
  state: State;
  steps: { events: Event[] }[];
  out_of_steps?: boolean;
  summary: { prompt: { text: string } };
  scoring: { players: { name: string; score: number }[] };
  choices?: { move: Move; text: string }[];
  blocked?: { move: Move }[];
}

interface Game<State, Move> {
  start: State;
  advance(state: State, moves: Move[]): Promise<Position<State, Move>>;
  draw(state: State): Node[];
}

const table = element("main");
const refusal = element("p");
refusal.role = "alert";

function button(label: string, action: () => Promise<void>) {
  const made = element("button", label);
  made.onclick = async () => {
    refusal.textContent = "";
    document.body.inert = true; // A second click would send a move for a state that has passed.
    await action().catch((error: Error) => refusal.append(error.message));
    document.body.inert = false;
  };
  return made;
}

/** Every event has a `text`, so this also tells one whose type is added later. */
function tell(event: Event) {
  const gains = event.type === "score_changed" && event.points > 0;
  return element("li", gains ? element("strong", event.text) : event.text);
}

async function play<State, Move extends object>(game: Game<State, Move>) {
  const events = element("ol");
  events.toggleAttribute("reversed");

  async function advance(state: State, moves: Move[]): Promise<void> {
    const now = await game.advance(state, moves);
    for (const event of now.steps.flatMap((step) => step.events)) events.prepend(tell(event));
    if (now.out_of_steps) return advance(now.state, []);

    const { choices = [], blocked = [], scoring, summary } = now;
    const offer = (label: string, move: Move) => button(label, () => advance(now.state, [move]));
    const refused = blocked.map(({ move }) => offer(Object.values(move).join(" "), move));
    table.replaceChildren(
      element("h2", summary.prompt.text),
      element("output", scoring.players.map(({ name, score }) => `${name}: ${score}`).join(", ")),
      element("section", ...choices.map(({ text, move }) => offer(text, move))),
      element("details", element("summary", "Try a move that is not allowed"), ...refused),
      ...game.draw(now.state),
      element("h3", "Events"),
      events,
    );
  }

  await advance(game.start, []);
}

const menu = element(
  "nav",
  button("Zooloretto Junior", async () => play(await zoolorettoJunior())),
  button("Wildtastic Five", async () => play(await wildtasticFive())),
);
document.body.append(menu, refusal, table);
