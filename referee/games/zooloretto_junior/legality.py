"""What a player may do, and why not. The move list and the move check share their predicates."""

from collections.abc import Iterator

from referee.core.model import Pass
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
    BOX,
    ENCLOSURE_SIZE,
    KIND,
    LANDSCAPES,
    OFFSPRING,
    Tiles,
    full_pile,
    species_in,
)
from referee.games.zooloretto_junior.state import State, Truck


def has_room(truck: Truck) -> bool:
    return truck.taken_by is None and len(truck.tiles) < truck.capacity


def can_be_taken(truck: Truck) -> bool:
    return truck.taken_by is None and bool(truck.tiles)


def fits(enclosure: Tiles, tile: str) -> bool:
    if len(enclosure) == ENCLOSURE_SIZE:
        return False
    return tile in LANDSCAPES or species_in(enclosure) in (None, KIND[tile])


def legal_moves(state: State) -> list[Move]:
    player = state.to_move
    if player is None:
        return []
    moves: list[Move] = []
    trucks = enumerate(state.trucks, 1)
    match state.phase:
        case "turn":
            if any(map(has_room, state.trucks)):
                moves.append(Draw(player))
            moves += [Take(player, number) for number, truck in trucks if can_be_taken(truck)]
        case "load":
            moves += [Load(player, number) for number, truck in trucks if has_room(truck)]
        case _:
            enclosures = state.mover.enclosures
            moves += [
                move
                for move in attempts(state)
                if not isinstance(move, (Place, TakeOver))
                or fits(enclosures[move.enclosure - 1], move.tile)
            ]
    return moves


def attempts(state: State) -> Iterator[Move]:
    player = state.to_move
    if player is None:
        return
    trucks = range(1, len(state.trucks) + 1)
    enclosures = range(1, len(state.mover.enclosures) + 1)
    match state.phase:
        case "turn":
            yield Draw(player)
            yield from (Take(player, number) for number in trucks)
        case "load":
            yield from (Load(player, number) for number in trucks)
        case "unload":
            for tile in sorted(set(state.trucks[state.taken_truck].tiles)):
                for number in enclosures:
                    yield Place(player, tile, number)
                yield Store(player, tile)
        case _:
            for zoo in state.players:
                for tile in sorted(set(zoo.barn)):
                    if zoo.name == player:
                        yield Discard(player, tile)
                    else:
                        yield from (TakeOver(player, zoo.name, tile, n) for n in enclosures)
            yield Pass(player)


def must_pass(state: State) -> Message | None:
    if state.phase == "bonus" and len(legal_moves(state)) == 1:
        return say.BONUS_LOST(player=state.to_move, count=state.bonuses)
    return None


def check(state: State, move: Move) -> Message | None:
    match move:
        case Draw():
            return None if any(map(has_room, state.trucks)) else say.TRUCKS_FULL(player=move.player)
        case Load():
            return _check_load(state.trucks, move.truck)
        case Place():
            return _check_unload(state, move.tile) or _check_enclosure(state, move)
        case Take():
            return _check_take(state.trucks, move.truck)
        case Store():
            return _check_unload(state, move.tile)
        case TakeOver():
            return _check_take_over(state, move) or _check_enclosure(state, move)
        case Discard() if move.tile not in state.mover.barn:
            return say.NOT_IN_OWN_BARN(player=move.player, tile=move.tile)
    return None


def check_outcome(state: State, move: Move) -> Message | None:
    assert isinstance(move, Draw)
    assert move.tile
    tile = move.tile
    if tile in OFFSPRING:
        return say.NEVER_DRAWN(tile=tile)
    if tile not in full_pile(state.possible_species):
        return say.NOT_IN_PILE(species=KIND[tile])
    if state.in_sight().count(tile) == BOX[tile]:
        return say.NONE_LEFT(tile=tile, count=BOX[tile])
    return None


def _check_load(trucks: tuple[Truck, ...], number: int) -> Message | None:
    if number > len(trucks):
        return say.LOAD_NO_TRUCK(truck=number, count=len(trucks))
    truck = trucks[number - 1]
    if has_room(truck):
        return None
    if truck.taken_by:
        return say.LOAD_TAKEN(truck=number, owner=truck.taken_by)
    return say.LOAD_FULL(truck=number, count=truck.capacity)


def _check_take(trucks: tuple[Truck, ...], number: int) -> Message | None:
    if number > len(trucks):
        return say.TAKE_NO_TRUCK(truck=number, count=len(trucks))
    truck = trucks[number - 1]
    if can_be_taken(truck):
        return None
    if truck.taken_by:
        return say.TAKE_TAKEN(truck=number, owner=truck.taken_by)
    return say.TAKE_EMPTY(truck=number)


def _check_unload(state: State, tile: str) -> Message | None:
    tiles = state.trucks[state.taken_truck].tiles
    return None if tile in tiles else say.NOT_ON_TRUCK(player=state.to_move, tile=tile, tiles=tiles)


def _check_take_over(state: State, move: TakeOver) -> Message | None:
    barns = {zoo.name: zoo.barn for zoo in state.players if zoo.name != move.player}
    if move.opponent not in barns:
        return say.NO_OPPONENT(player=move.player, opponent=move.opponent)
    if move.tile not in barns[move.opponent]:
        return say.NOT_IN_THEIR_BARN(opponent=move.opponent, tile=move.tile)
    return None


def _check_enclosure(state: State, move: Place | TakeOver) -> Message | None:
    enclosure = state.mover.enclosures[move.enclosure - 1]
    if fits(enclosure, move.tile):
        return None
    if len(enclosure) == ENCLOSURE_SIZE:
        return say.ENCLOSURE_FULL(enclosure=move.enclosure, tile=move.tile)
    return say.OTHER_SPECIES(
        enclosure=move.enclosure, species=species_in(enclosure), tile=move.tile
    )
