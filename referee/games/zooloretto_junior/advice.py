"""The advice for this game. A reason tells what a move gains, in points that a player can count."""

from referee.core.model import named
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
from referee.games.zooloretto_junior.strategy import prospects, rate, rivals, stage_of, unloaded

__all__ = ["FORESIGHT", "prospects", "rate", "reason"]

FORESIGHT = 1


def reason(state: State, move: Move) -> Message:
    zoo = state.mover
    match move:
        case Draw():
            pile = state.face_down()
            good = sum(count for tile, count in pile.items() if _has_home(zoo, tile))
            return say.WHY_DRAW(count=good, left=sum(pile.values()))
        case Take():
            tiles = state.trucks[move.truck - 1].tiles
            return say.WHY_TAKE(tiles=tiles, points=_haul(state, zoo, tiles))
        case Load():
            return _why_load(state, move)
        case Place() | TakeOver() | Store() | Discard():
            return _why_tile(state, move)
    return say.WHY_PASS()


def _why_load(state: State, move: Load) -> Message:
    assert state.drawn
    tiles = (*state.trucks[move.truck - 1].tiles, state.drawn)
    points = _haul(state, state.mover, tiles)
    if others := [_haul(state, rival, tiles) for rival in rivals(state)]:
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
    elif kind in LANDSCAPES:
        phrase = say.WHY_LANDSCAPE if points else say.WHY_SCENERY
    else:
        return say.WHY_GROW(enclosure=move.enclosure, species=kind, points=points)
    return phrase(enclosure=move.enclosure, points=points)


def _has_home(zoo: Zoo, tile: str) -> bool:
    return any(fits(enclosure, tile) for enclosure in zoo.enclosures)


def _haul(state: State, zoo: Zoo, tiles: Tiles) -> int:
    return tally(unloaded(zoo, tiles, stage_of(state))).score - tally(zoo).score
