"""The advice for this game. A reason tells what a move gains, in points that a player can count."""

from functools import lru_cache

from referee.core.model import named, without
from referee.core.phrases import Message
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.legality import fits
from referee.games.zooloretto_junior.moves import (
    Discard,
    Draw,
    Load,
    Move,
    Place,
    Store,
    Take,
    TakeOver,
)
from referee.games.zooloretto_junior.pieces import KIND, LANDSCAPES, Tiles
from referee.games.zooloretto_junior.rules import apply
from referee.games.zooloretto_junior.scoring import tally
from referee.games.zooloretto_junior.state import State, Zoo
from referee.games.zooloretto_junior.strategy import placings, prospects, rate, rivals

__all__ = ["FORESIGHT", "prospects", "rate", "reason"]

FORESIGHT = 1


def reason(state: State, move: Move) -> Message:
    zoo = state.mover
    match move:
        case Draw():
            odds, left = state.odds(), state.tiles_left()
            good = sum(weight for tile, weight in odds.items() if _has_home(zoo, tile))
            # The count is exact, because the species in doubt all fit the same enclosures.
            return say.WHY_DRAW(count=left * good // sum(odds.values()), left=left)
        case Take():
            tiles = state.trucks[move.truck - 1].tiles
            return say.WHY_TAKE(tiles=tiles, points=_haul(zoo, tiles))
        case Load():
            return _why_load(state, move)
        case Place() | TakeOver() | Store() | Discard():
            return _why_tile(state, move)
    return say.WHY_PASS()


def _why_load(state: State, move: Load) -> Message:
    assert state.drawn
    tiles = (*state.trucks[move.truck - 1].tiles, state.drawn)
    points = _haul(state.mover, tiles)
    if others := [_haul(rival, tiles) for rival in rivals(state)]:
        return say.WHY_LOAD(truck=move.truck, points=points, theirs=max(others))
    return say.WHY_LOAD_ALONE(truck=move.truck, points=points)


def _why_tile(state: State, move: Place | TakeOver | Store | Discard) -> Message:
    events: list[Message] = []
    after = named(apply(state, move, events).players, move.player)
    points = tally(after).score - tally(state.mover).score
    kind = KIND[move.tile]
    if isinstance(move, Store):
        return say.WHY_STORE(kind=kind, points=points) if points else say.WHY_STORE_FREE(kind=kind)
    if isinstance(move, Discard):
        return say.WHY_DISCARD(kind=kind, points=points) if points else say.WHY_THIN(kind=kind)
    happened = {event.phrase for event in events}
    if say.BONUS_EARNED in happened:
        phrase = say.WHY_BONUS
    elif say.FILLED in happened:
        phrase = say.WHY_FILL
    elif say.BORN in happened:
        phrase = say.WHY_BREED
    elif kind in LANDSCAPES and points:
        phrase = say.WHY_LANDSCAPE
    elif kind in LANDSCAPES:  # only an unloaded tile, not one taken over, is spared the barn
        phrase = say.WHY_REPEAT if isinstance(move, TakeOver) else say.WHY_SCENERY
    else:
        return say.WHY_GROW(enclosure=move.enclosure, species=kind, points=points)
    return phrase(enclosure=move.enclosure, points=points)


def _has_home(zoo: Zoo, tile: str) -> bool:
    return any(fits(enclosure, tile) for enclosure in zoo.enclosures)


def _haul(zoo: Zoo, tiles: Tiles) -> int:
    """The most points that unloading these tiles can add, before any bonus is spent."""
    return _best_score(_plain(zoo), tuple(sorted(tiles))) - tally(zoo).score


@lru_cache(maxsize=2048)
def _best_score(zoo: Zoo, tiles: Tiles) -> int:
    if not tiles:
        return tally(zoo).score
    return max(
        _best_score(_plain(option), without(tiles, tile))
        for tile in set(tiles)
        for option in placings(zoo, tile)
    )


def _plain(zoo: Zoo) -> Zoo:
    """The zoo without its name and order, so that zoos that score alike are searched once."""
    enclosures = sorted(tuple(sorted(enclosure)) for enclosure in zoo.enclosures)
    return Zoo("", tuple(enclosures), tuple(sorted(zoo.barn)))
