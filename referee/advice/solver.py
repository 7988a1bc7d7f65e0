"""Works out the end of any game exactly, over the public odds.

Each player makes the move that gives them the best chance. Between equal moves they follow the
game's rules of thumb, which matters only to the others at a table of three or more.
"""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import json
from msgspec.structs import replace

from referee.advice.wins import shares_of_win
from referee.core.game import AnyGame
from referee.core.model import Move, State

Chances = list[float]  # of each seat to win

SURE = 1 - 1e-9  # The odds of many outcomes may not add up to exactly 1.


class _OutOfSteps(Exception):
    pass


class Solver:
    """It remembers what it has solved, so the earlier positions of one game cost less."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._known: dict[bytes, Chances | None] = {}
        self._round = self._limit = 0
        self.steps = 0  # the states that it has looked at

    def solve(self, state: State, most_steps: int | None = None) -> dict[Move, Chances]:
        """What each move leads to. One is left out if it takes too many steps, or another round."""
        endgame, solved = self._game.endgame, dict[Move, Chances]()
        steps = endgame.budget(state) if endgame and state.to_move else 0
        self._limit = self.steps + (steps if most_steps is None else min(steps, most_steps))
        self._round, root = state.round, replace(state, move_number=0)
        with suppress(_OutOfSteps):
            # A move that turns nothing up is the cheaper one.
            for move in sorted(self._moves(root) if steps else (), key=lambda move: move.outcome):
                if chances := self._after(root, move):
                    solved[move] = chances
        return solved

    def _moves(self, state: State) -> list[Move]:
        moves: list[Move] = self._game.legal_moves(state)
        if len(moves) == 1:
            return moves
        ratings = dict(zip(moves, self._game.advice.rate(state, moves), strict=True))
        return sorted(moves, key=ratings.__getitem__, reverse=True)

    def _after(self, state: State, move: Move) -> Chances | None:
        game = self._game
        if not (move.outcome and game.endgame):
            return self._value(game.apply(state, move, []))
        sums, total = [0.0] * len(state.players), 0
        for completed, weight in game.endgame.outcomes(state, move):
            if not (chances := self._value(game.apply(state, completed, []))):
                return None
            sums = [own + weight * chance for own, chance in zip(sums, chances, strict=True)]
            total += weight
        return [own / total for own in sums]

    def _value(self, state: State) -> Chances | None:
        self.steps += 1
        if self.steps > self._limit:
            raise _OutOfSteps
        if state.to_move is None:
            return shares_of_win(self._game, state)
        if state.round != self._round:
            return None
        key = json.encode(state.in_order())
        if key not in self._known:
            self._known[key] = _best(self._choices(state), state.seat_of(state.to_move))
        return self._known[key]

    def _choices(self, state: State) -> Iterable[Chances | None]:
        if self._game.endgame and (ends := self._game.endgame.shortcuts(state)) is not None:
            return map(self._value, ends)
        return (self._after(state, move) for move in self._moves(state))


def _best(choices: Iterable[Chances | None], seat: int) -> Chances | None:
    """A sure win settles it. Otherwise every choice must be known."""
    best, is_known = None, True
    for chances in choices:
        if chances is None:
            is_known = False
        elif chances[seat] >= SURE:
            return chances
        elif best is None or chances[seat] > best[seat]:
            best = chances
    return best if is_known else None
