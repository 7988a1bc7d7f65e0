"""The advice for this game. A reason tells what a move gains, in points that a player can count."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from referee.core.model import named, without
from referee.core.phrases import Message
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.legality import can_be_taken, fits, has_room, legal_moves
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

__all__ = ["FORESIGHT", "difference", "prospects", "rate", "reason"]

FORESIGHT = 1


def reason(state: State, move: Move) -> Message:
    zoo = state.mover
    match move:
        case Draw():
            return say.WHY_DRAW(count=_tiles_that_fit(state), left=state.tiles_left())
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


def difference(state: State, better: Move, played: Move) -> Message | None:
    """The points that the played move gave away, or else a bonus or the stakes of a draw."""
    good, bad = (
        state if isinstance(move, Draw) else apply(state, move, []) for move in (better, played)
    )
    drawing = isinstance(better, Draw) or isinstance(played, Draw)
    points, theirs = max(_gifts(state, good, bad), key=itemgetter(0), default=(0, None))
    yours = None if drawing else _own_loss(state, good, bad)
    if points > 0:
        return say.TWO_GAPS(theirs=theirs, yours=yours) if yours else say.ONE_GAP(gap=theirs)
    if yours:
        return say.ONE_GAP(gap=yours)
    if drawing:
        return _draw_or_take(state, better, played)
    if state.phase != "bonus" and _can_earn_bonus(good) and not _can_earn_bonus(bad):
        return say.MISSED_BONUS()
    return None


def _gifts(state: State, good: State, bad: State) -> Iterator[tuple[int, Message]]:
    """How many more points the played move offers each rival, and the words for that."""
    if state.phase == "bonus":
        for would_be, was in zip(good.players, bad.players, strict=True):
            if was.name != state.to_move:
                points = tally(was).score - tally(would_be).score
                yield points, say.HELPED_RIVAL(rival=was.name, points=points)
        return
    for rival in rivals(state):
        if offers := _offers(bad, rival):
            truck = max(offers, key=offers.__getitem__)
            points, otherwise = offers[truck], max(_offers(good, rival).values(), default=0)
            tiles = bad.trucks[truck - 1].tiles
            words = say.LEFT_TO_RIVAL(
                truck=truck, tiles=tiles, rival=rival.name, points=points, otherwise=otherwise
            )
            yield points - otherwise, words


def _own_loss(state: State, good: State, bad: State) -> Message | None:
    if state.phase == "load":
        points, otherwise = (max(_offers(after, state.mover).values()) for after in (bad, good))
        return say.WORSE_TRUCK(points=points, otherwise=otherwise) if points < otherwise else None
    score, otherwise = (
        max(tally(named(end.players, state.to_move)).score for end in _unloadings(after))
        for after in (bad, good)
    )
    return say.LOWER_SCORE(score=score, otherwise=otherwise) if score < otherwise else None


def _draw_or_take(state: State, better: Move, played: Move) -> Message | None:
    if isinstance(better, Take):
        points, others = _offers(state, state.mover)[better.truck], rivals(state)
        if points > 0 and others:
            rival = min(others, key=lambda zoo: _seats_to(state, zoo))
            return say.SURE_POINTS(points=points, rival=rival.name)
    elif isinstance(played, Take) and has_room(state.trucks[played.truck - 1]):
        count, left = _tiles_that_fit(state), state.tiles_left()
        if 2 * count > left:
            return say.ROOM_FOR_MORE(count=count, left=left)
    return None


def _seats_to(state: State, zoo: Zoo) -> int:
    """How far clockwise a zoo is from the mover."""
    return (state.seat_of(zoo.name) - state.seat_of(state.to_move)) % len(state.players)


def _offers(state: State, zoo: Zoo) -> dict[int, int]:
    """What each truck that can be taken is worth to a zoo, by the truck's number."""
    trucks = enumerate(state.trucks, 1)
    return {number: _haul(zoo, truck.tiles) for number, truck in trucks if can_be_taken(truck)}


def _unloadings(state: State) -> list[State]:
    """Every way to finish unloading. It is just this state if nobody is unloading."""
    if state.phase != "unload":
        return [state]
    return [end for move in legal_moves(state) for end in _unloadings(apply(state, move, []))]


def _can_earn_bonus(state: State) -> bool:
    return any(end.bonuses for end in _unloadings(state))


def _tiles_that_fit(state: State) -> int:
    """The count is exact, because the species in doubt all fit the same enclosures."""
    odds = state.odds()
    good = sum(weight for tile, weight in odds.items() if _has_home(state.mover, tile))
    return state.tiles_left() * good // sum(odds.values())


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
