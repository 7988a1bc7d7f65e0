"""Finds immediate wins: those that the mover's own next moves force, whatever turns up."""

from collections.abc import Sequence

from msgspec import Struct

from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import Step, advance
from referee.core.position import winners

MOST_TRIES = 1000  # moves tried for one answer, so that a contrived state cannot stall it


class Win(Struct, frozen=True, order=True):
    """A better win compares greater: sole beats joint, and then one that ends the game at once."""

    share: float
    ends_game: bool


NO_WIN = Win(share=0.0, ends_game=False)


def immediate_wins(
    game: AnyGame, state: State, moves: Sequence[Move], *, look_on: bool = True
) -> dict[Move, Win]:
    """The moves that force a win before anyone else decides.

    Without `look_on`, only a move that itself ends the game is found.
    """
    if not game.could_win_now(state):
        return {}
    finder = _Finder(game, str(state.to_move), look_on)
    wins = {move: finder.win_by(state, move) for move in moves}
    return {move: win for move, win in wins.items() if win.share}


def shares_of_win(game: AnyGame, state: State) -> list[float]:
    """Of each seat, in a finished game. Joint winners split the win."""
    won = winners(game, state)
    return [won.count(player.name) / len(won) for player in state.players]


def share_of_win(game: AnyGame, state: State, player: str) -> float:
    return shares_of_win(game, state)[state.seat_of(player)]


class _Finder:
    """A depth-first search through one player's consecutive moves."""

    def __init__(self, game: AnyGame, player: str, look_on: bool) -> None:
        self.game, self.player, self.look_on = game, player, look_on
        self.tries = 0
        self.known: dict[str, float] = {}  # many orders of the same moves reach one state

    def win_by(self, state: State, move: Move) -> Win:
        completed = self.game.worst_case(state, move) if move.outcome else move
        if completed is None:
            return NO_WIN
        self.tries += 1
        after = advance(self.game, Step(state), completed).state
        if after.to_move is None:
            return Win(share_of_win(self.game, after, self.player), ends_game=True)
        if after.to_move != self.player or not self.look_on:
            return NO_WIN
        key = after.fingerprint()
        if key not in self.known:
            self.known[key] = self._best_share(after)
        return Win(self.known[key], ends_game=False)

    def _best_share(self, state: State) -> float:
        best = 0.0
        for move in self.game.legal_moves(state):
            if best == 1 or self.tries >= MOST_TRIES:
                break
            best = max(best, self.win_by(state, move).share)
        return best
