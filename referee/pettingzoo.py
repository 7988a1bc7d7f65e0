"""The games as PettingZoo environments. Only `env` is public."""

from collections.abc import Mapping
from numbers import Integral
from random import Random
from typing import Any, Literal

from referee import library
from referee.core.messages import GAME_OVER
from referee.core.model import Move
from referee.core.phrases import Json, Message
from referee.core.play import check, play, start, without_outcome
from referee.core.position import winners
from referee.core.refusal import Refusal
from referee.core.secret import seal
from referee.games import GAMES
from referee.language import ENGLISH
from referee.library.calls import as_request, speaking
from referee.service.document import document
from referee.wire import messages as say
from referee.wire.contract import invalid
from referee.wire.decoding import as_json
from referee.wire.envelopes import prefix
from referee.wire.game import ServedGame, read_move
from referee.wire.parts import MAX_SEATS

try:
    import numpy as np
    from gymnasium.spaces import Box, Dict, Discrete, Space
    from numpy.typing import NDArray
    from pettingzoo.utils.env import AECEnv
except ModuleNotFoundError as error:
    advice = 'referee.pettingzoo needs its extra. In a clone, run: pip install ".[pettingzoo]"'
    raise ModuleNotFoundError(advice, name=error.name) from error

__all__ = ["env"]

Observation = dict[str, NDArray[np.int8]]


def env(
    game: str,
    players: int = 2,
    *,
    options: Mapping[str, Any] | None = None,
    max_moves: int = 10_000,
    render_mode: Literal["svg"] | None = None,
) -> "Environment":
    """A table of `player_0`, `player_1` and so on. An episode is truncated at `max_moves`."""
    names = [f"player_{seat}" for seat in range(_integer("/players", players, 1, MAX_SEATS))]
    settled = library.new(game, names, options=options, seed="0").state["options"]
    if not GAMES[game].encoding:
        encoded = [name for name, served in GAMES.items() if served.encoding]
        raise _invalid("/game", say.NO_CHOICE(choices=encoded, found=game))
    if render_mode not in ("svg", None):
        raise _invalid("/render_mode", say.NO_CHOICE(choices=["svg"], found=repr(render_mode)))
    return Environment(game, names, settled, _integer("/max_moves", max_moves, 1), render_mode)


class Environment(AECEnv[str, Observation, Any]):
    """One seeded game at a time. It holds the game's id, so that it can be copied and pickled."""

    def __init__(
        self, game: str, names: list[str], options: Json, max_moves: int, render_mode: str | None
    ) -> None:
        self.metadata = {"name": game, "render_modes": ["svg"], "is_parallelizable": False}
        self.possible_agents, self.render_mode = names, render_mode
        self._id, self._options, self._max_moves = game, options, max_moves
        self._seeds = Random()
        self.reset()

        encoding = GAMES[game].encoding
        assert encoding
        self._moves: dict[str, list[Move]] = {
            name: encoding.actions(self._step.state, seat) for seat, name in enumerate(names)
        }
        self._actions = {move: at for row in self._moves.values() for at, move in enumerate(row)}
        seen = self.observe(names[0])
        self.action_spaces = {name: Discrete(len(self._moves[name])) for name in names}
        self.observation_spaces = {name: _space_of(seen) for name in names}

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """A seed also fixes the episodes that follow. A game's options belong to `env`."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            seed = _integer("/seed", seed, 0)
            self._seeds.seed(seed)
        self.agents = list(self.possible_agents)
        self._seed = str(seed)
        self._step = start(GAMES[self._id], self.agents, self._options, self._seed)
        self._played: list[Move | None] = []
        self.agent_selection = self._step.state.to_move or self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def step(self, action: Any) -> None:
        game, agent = GAMES[self._id], self.agent_selection
        if not self.agents or self.terminations[agent] or self.truncations[agent]:
            if action is not None or not self.agents:
                raise _worded(Refusal("illegal_move", GAME_OVER(player=agent)))
            self._was_dead_step(None)
            return
        move = self._move(action)
        try:
            self._step = play(game, self._step, move)
        except Refusal as refusal:
            raise _worded(refusal) from None
        self._played.append(self._step.move)
        state = self._step.state
        if state.to_move is None:
            won = winners(game, state)
            self.rewards |= dict.fromkeys(won, 1 / len(won))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif state.move_number >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = state.to_move or agent

    def observe(self, agent: str) -> Observation:
        """What an agent sees: the public state alone, with the seats counted from its own."""
        game, state, names = GAMES[self._id], self._step.state, self.possible_agents
        if agent not in names:
            raise _invalid("/agent", say.NO_CHOICE(choices=names, found=repr(agent)))
        assert game.encoding
        seat = names.index(agent)
        numbers = bytearray([phase == state.phase for phase in game.info.phases])
        numbers.extend([name == state.to_move for name in names[seat:] + names[:seat]])
        numbers += game.encoding.observe(state, seat)
        mask = bytearray(len(self._moves[agent]))
        if agent == state.to_move:
            for move in game.legal_moves(state):
                mask[self._actions[move]] = 1
        return {
            "observation": np.frombuffer(numbers, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        return self.position().render() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever `render` is."""

    # Between actions and episodes, and the moves and logs of the rest of the Python API

    def move(self, action: int) -> Json:
        """The JSON move that an action stands for, when the selected agent takes it."""
        move: Json = as_json(self._move(action))
        return move

    def action(self, move: Json) -> int:
        """The action that stands for a JSON move of the selected agent. Any outcome is ignored."""
        game, agent = GAMES[self._id], self.agent_selection
        chosen = _read_choice(game, move)
        if chosen.player == agent and chosen in self._actions:
            return self._actions[chosen]
        # Every legal move has an action, so the rules can say what is wrong with this one.
        fault = check(game, self._step.state, chosen) or GAME_OVER(player=chosen.player)
        raise _worded(Refusal("illegal_move", fault))

    def position(self) -> library.Position:
        state = self._step.state
        return library.inspect(as_json(state), secret=seal(state, self._step.secret))

    def log(self) -> Json:
        """The episode so far, as `referee.replay` takes it."""
        setup = {"game": self._id, "players": self.possible_agents, "options": self._options}
        log: Json = as_json(setup | {"seed": self._seed, "moves": self._played})
        return log

    def _move(self, action: object) -> Move:
        moves = self._moves[self.agent_selection]
        return moves[_integer("/action", action, 0, len(moves) - 1)]


def _space_of(seen: Observation) -> Space[Any]:
    return Dict(
        observation=Box(0, 127, seen["observation"].shape, np.int8),
        action_mask=Box(0, 1, seen["action_mask"].shape, np.int8),
    )


def _read_choice(game: ServedGame, data: Json) -> Move:
    """The move without its outcome, if the data fits the game's schema."""
    with speaking("en"):
        sent = as_request({"move": data}).get("move")
        move = read_move(game, document().contract.check(f"{prefix(game)}Move", sent))
    return without_outcome(move)


def _integer(pointer: str, value: object, least: int, most: int = 2**64 - 1) -> int:
    if isinstance(value, np.ndarray) and not value.shape:  # as many policies return an action
        value = value.item()
    if not isinstance(value, int | Integral) or isinstance(value, bool):
        raise _invalid(pointer, say.OTHER_TYPE(types=["integer"], found=repr(value)))
    number = int(value)
    if not least <= number <= most:
        bound, limit = ("minimum", least) if number < least else ("maximum", most)
        raise _invalid(pointer, say.BOUNDS[bound](limit=limit, found=number))
    return number


def _invalid(pointer: str, reason: Message) -> Refusal:
    return _worded(invalid([(pointer, reason)]))


def _worded(refusal: Refusal) -> Refusal:
    refusal.problem = ENGLISH.plain(refusal.problem)
    return refusal
