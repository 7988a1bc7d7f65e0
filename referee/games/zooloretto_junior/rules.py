"""What each move does."""

from msgspec.structs import replace

from referee.core.messages import ROUND_ENDED, ROUND_STARTED
from referee.core.model import Pass, count_up, named, swapped, without
from referee.core.phrases import Message
from referee.games.zooloretto_junior import messages as say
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
from referee.games.zooloretto_junior.pieces import (
    ENCLOSURE_SIZE,
    END_PILE,
    MATE,
    Tiles,
    offspring_of,
)
from referee.games.zooloretto_junior.state import State, Truck, Zoo, with_species_settled

Events = list[Message]


def apply(state: State, move: Move, events: Events) -> State:
    match move:
        case Draw():
            return draw(state, move, events)
        case Load():
            return load(state, move, events)
        case Place():
            return place(state, move, events)
        case Take():
            return take(state, move, events)
        case Store():
            return store(state, move, events)
        case TakeOver():
            return take_over(state, move, events)
        case Discard():
            return discard(state, move, events)
        case Pass():
            return end_turn(replace(state, bonuses=0), events)


# A turn: add a tile to a truck, or take a truck.


def draw(state: State, move: Draw, events: Events) -> State:
    events.append(say.DRAWN(player=move.player, tile=move.tile))
    if state.tiles_left() == END_PILE:
        events.append(say.LAST_ROUND(round=state.round))
    return with_species_settled(replace(state, phase="load", drawn=move.tile))


def load(state: State, move: Load, events: Events) -> State:
    events.append(say.LOADED(player=move.player, tile=state.drawn, truck=move.truck))
    truck = state.trucks[move.truck - 1]
    trucks = swapped(
        state.trucks, move.truck - 1, replace(truck, tiles=(*truck.tiles, state.drawn))
    )
    return end_turn(replace(state, trucks=trucks, drawn=None), events)


def take(state: State, move: Take, events: Events) -> State:
    truck = state.trucks[move.truck - 1]
    events.append(say.TAKEN(player=move.player, truck=move.truck, tiles=truck.tiles))
    trucks = swapped(state.trucks, move.truck - 1, replace(truck, taken_by=move.player))
    return replace(state, phase="unload", trucks=trucks)


# Unloading: each tile goes into an enclosure or the barn.


def place(state: State, move: Place, events: Events) -> State:
    events.append(say.PLACED(player=move.player, tile=move.tile, enclosure=move.enclosure))
    zoo = house(state.mover, move.tile, move.enclosure, events)
    filled = len(zoo.enclosures[move.enclosure - 1]) == ENCLOSURE_SIZE
    if filled and (state.options.bonus == "per_enclosure" or not state.bonuses):
        events.append(say.BONUS_EARNED(player=move.player))
        state = replace(state, bonuses=state.bonuses + 1)
    return unloaded(with_zoo(state, zoo), move.tile, events)


def store(state: State, move: Store, events: Events) -> State:
    events.append(say.STORED(player=move.player, tile=move.tile))
    zoo = state.mover
    return unloaded(with_zoo(state, replace(zoo, barn=(*zoo.barn, move.tile))), move.tile, events)


def unloaded(state: State, tile: str, events: Events) -> State:
    index = state.taken_truck
    truck = state.trucks[index]
    left = without(truck.tiles, tile)
    state = replace(state, trucks=swapped(state.trucks, index, replace(truck, tiles=left)))
    return state if left else offer_bonus(state, events)


# Offspring


def house(zoo: Zoo, tile: str, number: int, events: Events) -> Zoo:
    """Put a tile in an enclosure, where it may find a mate."""
    residents, barn = zoo.enclosures[number - 1], zoo.barn
    enclosure = (*residents, tile)
    if finds_mate(residents, tile):
        offspring = offspring_of(tile)
        if len(enclosure) < ENCLOSURE_SIZE:
            events.append(say.BORN(player=zoo.name, tile=offspring, enclosure=number))
            enclosure += (offspring,)
        else:
            events.append(say.BORN_TO_BARN(player=zoo.name, tile=offspring, enclosure=number))
            barn += (offspring,)
    if len(enclosure) == ENCLOSURE_SIZE:
        events.append(say.FILLED(player=zoo.name, enclosure=number))
    return Zoo(zoo.name, swapped(zoo.enclosures, number - 1, enclosure), barn)


def finds_mate(residents: Tiles, tile: str) -> bool:
    """Each parent breeds once, so a newcomer needs a mate that is still single."""
    return tile in MATE and residents.count(MATE[tile]) > residents.count(tile)


# Bonus actions, for the enclosures filled while unloading.


def offer_bonus(state: State, events: Events) -> State:
    return replace(state, phase="bonus") if state.bonuses else end_turn(state, events)


def take_over(state: State, move: TakeOver, events: Events) -> State:
    events.append(
        say.TAKEN_OVER(
            player=move.player, opponent=move.opponent, tile=move.tile, enclosure=move.enclosure
        )
    )
    opponent = named(state.players, move.opponent)
    state = with_zoo(state, replace(opponent, barn=without(opponent.barn, move.tile)))
    state = with_zoo(state, house(state.mover, move.tile, move.enclosure, events))
    return offer_bonus(replace(state, bonuses=state.bonuses - 1), events)


def discard(state: State, move: Discard, events: Events) -> State:
    events.append(say.DISCARDED(player=move.player, tile=move.tile))
    zoo = state.mover
    state = with_zoo(state, replace(zoo, barn=without(zoo.barn, move.tile)))
    state = replace(state, removed=(*state.removed, move.tile), bonuses=state.bonuses - 1)
    return offer_bonus(state, events)


# The end of a turn, of a round and of the game


def end_turn(state: State, events: Events) -> State:
    sitting_out = [truck.taken_by for truck in state.trucks]
    left = state.seat_of(state.to_move) + 1
    for zoo in state.players[left:] + state.players[:left]:
        if zoo.name not in sitting_out:
            return replace(state, phase="turn", to_move=zoo.name)
    return end_round(state, events)


def end_round(state: State, events: Events) -> State:
    events.append(ROUND_ENDED(round=state.round))
    removed = state.removed
    for number, truck in enumerate(state.trucks, 1):
        if truck.tiles:  # the third truck of a two-player game
            events.append(say.TRUCK_CLEARED(truck=number, tiles=truck.tiles))
            removed += truck.tiles
    trucks = tuple([Truck(truck.capacity) for truck in state.trucks])
    state = replace(state, trucks=trucks, removed=removed)
    if state.tiles_left() < END_PILE:
        return replace(state, phase="over", to_move=None)
    state = replace(state, phase="turn", round=count_up(state.round))
    events.append(ROUND_STARTED(player=state.to_move, round=state.round))
    return state


def with_zoo(state: State, zoo: Zoo) -> State:
    return replace(state, players=swapped(state.players, state.seat_of(zoo.name), zoo))
