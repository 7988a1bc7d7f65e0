"""What the solver needs to work out the last round."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from referee.core.model import swapped, without
from referee.games.zooloretto_junior.moves import Draw, Move
from referee.games.zooloretto_junior.pieces import ENCLOSURE_SIZE, END_PILE, Tiles
from referee.games.zooloretto_junior.rules import offer_bonus, with_zoo
from referee.games.zooloretto_junior.scoring import tally
from referee.games.zooloretto_junior.state import State, Zoo, zoo_in_order
from referee.games.zooloretto_junior.strategy import placings, rivals

BUDGET = 40_000
# The free spaces on the trucks and the players who have yet to take one may come to so many.
LARGEST = 5


def budget(state: State) -> int:
    if state.tiles_left() >= END_PILE:
        return 0
    waiting = len(rivals(state)) + (state.phase in ("turn", "load"))
    free = sum(truck.capacity - len(truck.tiles) for truck in state.trucks if not truck.taken_by)
    return BUDGET if not waiting or waiting + free - bool(state.drawn) <= LARGEST else 0


def outcomes(state: State, move: Move) -> list[tuple[Move, int]]:
    return [(Draw(move.player, tile), weight) for tile, weight in state.odds().items() if weight]


def shortcuts(state: State) -> Iterator[State] | None:
    """The tiles of a truck can be unloaded in hundreds of ways, which come to a few zoos."""
    return _unloaded(state) if state.phase == "unload" else None


def _unloaded(state: State) -> Iterator[State]:
    index = state.taken_truck
    truck = state.trucks[index]
    emptied = replace(state, trucks=swapped(state.trucks, index, replace(truck, tiles=())))
    zoo, tiles = zoo_in_order(state.mover), tuple(sorted(truck.tiles))
    for end, filled in _best_ends(zoo, tiles, bool(state.bonuses), bool(rivals(state))):
        bonuses = state.bonuses + filled
        if state.options.bonus != "per_enclosure":
            bonuses = min(bonuses, 1)
        yield offer_bonus(replace(with_zoo(emptied, end), bonuses=bonuses), [])


@lru_cache(maxsize=2048)
def _best_ends(zoo: Zoo, tiles: Tiles, has_bonus: bool, has_rivals: bool) -> list[tuple[Zoo, int]]:
    """Each zoo that may be best, with how many enclosures it has filled. The best score is first.

    With no bonus to spend, only the score counts, and the barn from which a rival may take a tile.
    """
    ends: dict[object, tuple[Zoo, int]] = {}
    for end in sorted(_ends(zoo, tiles), key=lambda end: tally(end).merit, reverse=True):
        filled = _full(end) - _full(zoo)
        what_counts = end if filled or has_bonus else end.barn if has_rivals else None
        ends.setdefault(what_counts, (end, filled))
    return list(ends.values())


@lru_cache(maxsize=4096)
def _ends(zoo: Zoo, tiles: Tiles) -> tuple[Zoo, ...]:
    if not tiles:
        return (zoo,)
    ends = (
        end
        for tile in dict.fromkeys(tiles)
        for placed in placings(zoo, tile)
        for end in _ends(zoo_in_order(placed), without(tiles, tile))
    )
    return tuple(dict.fromkeys(ends))


def _full(zoo: Zoo) -> int:
    return sum(len(enclosure) == ENCLOSURE_SIZE for enclosure in zoo.enclosures)
