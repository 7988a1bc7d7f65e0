"""What the solver needs to work out a round in which the game may end."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod

from referee.games.wildtastic_five.moves import Move, Reveal
from referee.games.wildtastic_five.pieces import ANIMALS, has_space
from referee.games.wildtastic_five.state import State
from referee.games.wildtastic_five.strategy import could_win_now, missing

BUDGET = 1500  # Most lines run into another round, and that soon shows.


def budget(state: State) -> int:
    is_near = could_win_now(state) or any(missing(player) == 1 for player in state.players)
    return BUDGET if is_near and state.phase != "roll" else 0


def outcomes(state: State, move: Move) -> Iterator[tuple[Move, int]]:
    """Those that are of no use to the player come first, since the game is likeliest to go on."""
    assert isinstance(move, Reveal)
    tokens, park = state.revealable(), state.mover.park
    useless_first = sorted(ANIMALS, key=lambda animal: has_space(park, animal))
    for animals in combinations_with_replacement(useless_first, move.die):
        if ways := prod(comb(tokens[animal], animals.count(animal)) for animal in set(animals)):
            yield Reveal(move.player, move.die, animals), ways


def shortcuts(state: State) -> None:
    return None
