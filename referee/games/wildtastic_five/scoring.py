"""The game has no points, so a park scores the animals placed in it."""

from functools import lru_cache

from referee.core.scoring import Tally, tallied
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.pieces import ANIMALS, SET_SIZE, counts
from referee.games.wildtastic_five.state import Player


def tally(player: Player) -> Tally:
    return _tally(counts(player.park))


@lru_cache(maxsize=720)  # every park that can be
def _tally(placed: tuple[int, ...]) -> Tally:
    lines = [
        say.ZONE_POINTS(**say.zone(animal), points=count)
        for animal, count in zip(ANIMALS, placed, strict=True)
        if count
    ]
    return tallied(lines, can_win=sum(placed) == SET_SIZE)
