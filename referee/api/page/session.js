// A game in progress: what the host keeps, and the calls that change it.

import { post } from "./api.js";
import { stored } from "./dom.js";

export class Session {
  constructor(name) {
    this.store = stored(name);
    this.data = this.store.get();
  }

  #save(data) {
    this.store.set((this.data = data));
  }

  end() {
    this.#save(null);
  }

  async start(game, request, levels) {
    const { body, secret } = await post(game, "new", request);
    const { players, seed } = request;
    this.#save({ game, players, seed, levels, state: body.state, secret, steps: [] });
  }

  /** The bot's level, if a bot has that player's seat. */
  levelOf(player) {
    return this.data.levels[this.data.players.indexOf(player)];
  }

  async inspect() {
    const { game, state } = this.data;
    return (await post(game, "inspect", { state, explain: true }, { incidental: true })).body;
  }

  async hints(level, incidental = false) {
    const { game, state } = this.data;
    return (await post(game, "hint", { state, level }, { incidental })).body.moves;
  }

  async play(move) {
    const { game, state, steps } = this.data;
    const { body, secret } = await post(game, "play", { state, move }, { secret: this.data.secret });
    const step = { move: body.move, events: body.events.map(({ text }) => ({ text })) };
    this.#save({ ...this.data, state: body.state, secret, steps: [...steps, step] });
  }

  /** How many moves came before the last one by a person; -1 if there is none. */
  get undoPoint() {
    return this.data.steps.findLastIndex(({ move }) => !this.levelOf(move.player));
  }

  async undo() {
    const until = this.undoPoint;
    const { body, secret } = await post(this.data.game, "replay", { ...this.log(), until });
    this.#save({ ...this.data, state: body.position.state, secret, steps: this.data.steps.slice(0, until) });
  }

  log() {
    const { game, players, seed, state, steps } = this.data;
    return { game, version: state.version, players, options: state.options, seed, moves: steps.map(({ move }) => move) };
  }
}
