"""The game has no points, so a park scores the animals placed in it."""

from functools import lru_cache
from operator import itemgetter

from referee.core.scoring import Tally, score_line
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.pieces import ANIMALS, SET_SIZE, ZONE
from referee.games.wildtastic_five.state import Player

_counts = itemgetter(*ANIMALS)


def tally(player: Player) -> Tally:
    return _tally(_counts(player.park))


@lru_cache(maxsize=720)  # every park that can be
def _tally(counts: tuple[int, ...]) -> Tally:
    lines = [
        score_line(say.ZONE_POINTS(zone=ZONE[animal], animal=animal, points=count))
        for animal, count in zip(ANIMALS, counts, strict=True)
        if count
    ]
    return Tally(sum(counts), lines, can_win=sum(counts) == SET_SIZE)
