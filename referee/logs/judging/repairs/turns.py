"""The slips of a family with an app: a whole turn is forgotten, or entered twice."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log

from msgspec.structs import replace

from referee.core.model import Move, Pass
from referee.core.play import Step, advance
from referee.logs.judging.repairs.slips import Edit, Moves, Slip, with_plain_outcomes
from referee.logs.judging.replay import passes
from referee.wire.game import ServedGame

DOUBLED_TURN = 0.5
FORGOTTEN_TURN = 1.0
# Times the logarithm of the number of choices at each move of a forgotten turn. It is below 1
# since many guesses at one turn are alike, and share their likelihood.
CHOICE = 0.4
MOST_GUESSES = 150  # at a forgotten turn, for each move that may begin it
LONGEST_TURN = 16  # entries, with passes


def begins_turn(game: ServedGame, move: Move | None) -> bool:
    return move is not None and game.info.begins_turn(type(move))


def doubled_turns(game: ServedGame, moves: Moves, at: int) -> Iterator[Slip]:
    """If the turn that begins at this entry is repeated by the next, either may go."""
    first = _turn_at(game, moves, at)
    second = _turn_at(game, moves, first.stop)
    if first and second and _deeds(moves, first) == _deeds(moves, second):
        for turn in (second, first):
            yield Slip(DOUBLED_TURN, tuple(Edit(index, None) for index in turn))


def _turn_at(game: ServedGame, moves: Moves, at: int) -> range:
    """The indexes of the turn that begins at this entry; empty if none does."""
    if at >= len(moves) or not begins_turn(game, moves[at]):
        return range(at, at)
    limit = min(at + LONGEST_TURN, len(moves))
    ends = (index for index in range(at + 1, limit) if begins_turn(game, moves[index]))
    return range(at, next(ends, limit))


def _deeds(moves: Moves, turn: range) -> list[Move | None]:
    """What was done in a turn, whoever did it."""
    done = [moves[index] for index in turn if not isinstance(moves[index], Pass)]
    return [move and replace(move, player="") for move in done]


class ForgottenTurns:
    """The turns that may be missing before one entry."""

    def __init__(self, game: ServedGame, at: int) -> None:
        self.steps = 0  # the moves made to list them
        self._game = game
        self._at = at
        self._seen: set[str] = set()

    def slips(self, step: Step) -> Iterator[Slip]:
        """`step` is the game just before the entry."""
        step = [step, *passes(self._game, step)][-1]
        if step.state.phase not in self._game.info.between_turns:
            return
        legal = self._game.legal_moves(step.state)
        for move in legal:
            cost = FORGOTTEN_TURN + CHOICE * log(len(legal))
            yield from islice(self._turns(step, move, (), cost), MOST_GUESSES)

    def _turns(self, step: Step, move: Move, made: Sequence[Move], cost: float) -> Iterator[Slip]:
        """Each way to end a turn that goes on with this move. Equal positions count once."""
        game = self._game
        # A seed deals its own outcomes.
        completed = [move] if step.secret else with_plain_outcomes(game, step.state, move)
        for option in completed:
            self.steps += 1
            after = advance(game, step, option)
            if (position := after.state.fingerprint()) in self._seen:
                continue
            self._seen.add(position)
            turn = made if isinstance(option, Pass) else (*made, option)
            so_far = cost + CHOICE * log(len(completed))
            if after.state.to_move is None or after.state.phase in game.info.between_turns:
                yield Slip(so_far, tuple(Edit(self._at, each, inserts=True) for each in turn))
                continue
            legal = game.legal_moves(after.state)
            for following in legal:
                yield from self._turns(after, following, turn, so_far + CHOICE * log(len(legal)))
