"""States and boards that cannot be."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from referee.core.messages import STRANGER
from referee.core.phrases import Message
from referee.core.refusal import Fault, TablePlace
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.pieces import (
    MAX_SETS,
    SET_SIZE,
    SPACES,
    counts,
    fewest_sets,
    has_space,
    is_full,
)
from referee.games.wildtastic_five.state import Player, State


def faults(state: State) -> Iterator[Fault]:
    yield from sets_faults(len(state.players), state.options.sets)
    yield from board_faults(state.players)
    yield from _token_faults(state)
    yield from _win_faults(state)
    yield from _dice_faults(state)
    names = [player.name for player in state.players]
    if state.seller is not None and state.seller not in names:
        yield Fault("/seller", STRANGER(name=state.seller))
    if state.first_player in names:
        first = names.index(state.first_player)
        yield from _turn_faults(state, state.players[first:] + state.players[:first])
    else:
        yield Fault("/first_player", STRANGER(name=state.first_player))


def board_faults(players: Sequence[Player]) -> Iterator[Fault]:
    for seat, player in enumerate(players):
        for animal in _overfull(counts(player.park)):
            message = say.OVERFULL_ZONE(
                player=player.name,
                **say.zone(animal),
                count=player.park[animal],
                most=SPACES[animal],
            )
            yield Fault(f"/players/{seat}/park/{animal}", message)
    full = [player.name for player in players if is_full(player.park)]
    if len(full) > 1:
        parks = [
            TablePlace(f"/players/{seat}/park")
            for seat, player in enumerate(players)
            if is_full(player.park)
        ]
        yield Fault.across(parks, say.TWO_WINNERS(players=full))


def result_faults(
    players: int, scores: Mapping[str, int], tie_breaks: Mapping[str, int]
) -> Iterator[Message]:
    full = [player for player, score in scores.items() if score == SET_SIZE]
    if len(full) > 1:
        yield say.TWO_WINNERS(players=full)


def doubt_about_event(scores: Sequence[int]) -> Message | None:
    """One game may be stopped early, but hardly all. Scores that are all 0 were never filled in."""
    best = max(scores)
    return say.NO_FULL_PARK(best=best, full=SET_SIZE) if 0 < best < SET_SIZE else None


@lru_cache(maxsize=1024)
def _overfull(placed: tuple[int, ...]) -> list[str]:
    return [animal for animal, count in zip(SPACES, placed, strict=True) if count > SPACES[animal]]


def sets_faults(players: int, sets: int) -> Iterator[Fault]:
    least = fewest_sets(players)
    if not least <= sets <= MAX_SETS:
        yield Fault(
            "/options/sets", say.SETS_RANGE(players=players, least=least, most=MAX_SETS, sets=sets)
        )


def _token_faults(state: State) -> Iterator[Fault]:
    sets, known, face_down = state.options.sets, state.known_in_general_supply, state.face_down()
    in_supplies = state.general_supply + sum([player.supply for player in state.players])
    if surplus := in_supplies - sum(face_down.values()):
        needed = SET_SIZE * sets
        message = say.TOKEN_TOTAL(sets=sets, needed=needed, count=needed + surplus)
        yield Fault.across(_token_places(state), message, "/general_supply")
    for animal, left in face_down.items():
        if left < 0:
            most = SPACES[animal] * sets
            message = say.TOO_MANY(animal=animal, count=most - left, most=most)
            pointer = "/offer" if animal in state.offer else "/players"
            yield Fault.across(_animal_places(state, animal), message, pointer)
        elif known.count(animal) > left:
            message = say.KNOWN_BEYOND_FACE_DOWN(
                animal=animal, count=known.count(animal), left=left
            )
            yield Fault("/known_in_general_supply", message)
    if len(known) > state.general_supply:
        message = say.KNOWN_BEYOND_SUPPLY(supply=state.general_supply, count=len(known))
        yield Fault("/known_in_general_supply", message)


def _win_faults(state: State) -> Iterator[Fault]:
    full = [player.name for player in state.players if is_full(player.park)]
    if state.phase != "over" and full:
        yield Fault("/phase", say.UNDECLARED_WIN(player=full[0]))
    if state.phase == "over" and not full:
        yield Fault("/phase", say.NO_WINNER())


def _dice_faults(state: State) -> Iterator[Fault]:
    players = len(state.players)
    count = len(state.dice) + len([player for player in state.players if player.die])
    if state.phase == "roll":
        if count:
            yield Fault.across(_dice_places(state), say.DICE_BEFORE_ROLL(), "/dice")
    elif count != players + 1:
        message = say.DICE_TOTAL(players=players, needed=players + 1, count=count)
        yield Fault.across(_dice_places(state), message, "/dice")


def _turn_faults(state: State, in_order: Sequence[Player]) -> Iterator[Fault]:
    """`in_order` is the players, clockwise from the first."""
    done = [player for player in in_order if player.die]
    waiting = [player for player in in_order if not player.die]
    if done and done[-1] is not in_order[len(done) - 1]:
        message = say.DICE_ORDER(player=done[-1].name, earlier=waiting[0].name)
        early = TablePlace(f"/players/{state.seat_of(done[-1].name)}/die")
        passed_over = TablePlace(f"/players/{state.seat_of(waiting[0].name)}/die")
        yield Fault.across([early, passed_over], message, early.pointer)
    if state.phase in ("roll", "turn"):
        if state.seller or state.offer:
            yield Fault("/seller" if state.seller else "/offer", say.STRAY_SALE(phase=state.phase))
        if waiting:
            yield from _mover_faults(state, waiting[0])
        else:
            yield Fault("/phase", say.ROUND_DONE())
    elif state.phase != "over":
        if done and done[-1].name == state.seller:
            yield from _sale_faults(state, done[-1])
        else:
            yield Fault("/seller", say.WRONG_SELLER(phase=state.phase))


def _sale_faults(state: State, seller: Player) -> Iterator[Fault]:
    assert seller.die
    if not 1 <= len(state.offer) <= seller.die:
        yield Fault("/offer", say.OFFER_SIZE(die=seller.die, count=len(state.offer)))
    elif state.phase == "place" and not any(has_space(seller.park, each) for each in state.offer):
        yield Fault("/offer", say.NOTHING_TO_PLACE(player=seller.name))
    if state.phase != "trade":
        yield from _mover_faults(state, seller)
    elif state.to_move == seller.name:
        yield Fault("/to_move", say.OWN_CUSTOMER(player=seller.name))


def _mover_faults(state: State, expected: Player) -> Iterator[Fault]:
    if state.to_move not in (None, expected.name):
        yield Fault("/to_move", say.WRONG_MOVER(expected=expected.name, player=state.to_move))


# Where the pieces lie, so that a fault can name each place that has a share in it


def _animal_places(state: State, animal: str) -> list[TablePlace]:
    places = [
        TablePlace(f"/players/{seat}/park/{animal}", say.AT_PARK(player=player.name)).holding(count)
        for seat, player in enumerate(state.players)
        if (count := player.park[animal])
    ]
    if offered := state.offer.count(animal):
        places.append(TablePlace("/offer", say.AT_OFFER()).holding(offered))
    return places


def _token_places(state: State) -> list[TablePlace]:
    """Every supply, since an empty one may be the miscounted one, and the tokens in sight."""
    places = []
    for seat, player in enumerate(state.players):
        if placed := sum(player.park.values()):
            park = TablePlace(f"/players/{seat}/park", say.AT_PARK(player=player.name))
            places.append(park.holding(placed))
        supply = TablePlace(f"/players/{seat}/supply", say.AT_SUPPLY(player=player.name))
        places.append(supply.holding(player.supply))
    if state.offer:
        places.append(TablePlace("/offer", say.AT_OFFER()).holding(len(state.offer)))
    general = TablePlace("/general_supply", say.AT_GENERAL_SUPPLY())
    return [*places, general.holding(state.general_supply)]


def _dice_places(state: State) -> list[TablePlace]:
    chosen = [
        TablePlace(f"/players/{seat}/die", say.AT_DIE(player=player.name))
        for seat, player in enumerate(state.players)
        if player.die
    ]
    return [*chosen, TablePlace("/dice", say.AT_DICE()).holding(len(state.dice))]
