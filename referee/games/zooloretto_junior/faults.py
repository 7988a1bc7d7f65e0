"""States and boards that cannot be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from referee.core.messages import STRANGER
from referee.core.refusal import Fault, TablePlace
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.legality import has_room
from referee.games.zooloretto_junior.pieces import (
    BOX,
    ENCLOSURE_SIZE,
    EXTRA_SPECIES,
    HERD,
    KIND,
    LANDSCAPES,
    MALES,
    MATE,
    OFFSPRING,
    SPECIES,
    full_pile,
    offspring_of,
    pile_size,
    tiles_of,
    truck_capacities,
)
from referee.games.zooloretto_junior.places import Spot, holding, in_zoos, on_table, with_animals
from referee.games.zooloretto_junior.state import State, Zoo


def faults(state: State) -> Iterator[Fault]:
    if state.options.species:
        yield from species_faults(len(state.players), state.options.species)
    yield from _enclosure_faults(state.players)
    yield from _tile_faults(state)
    yield from _truck_faults(state)
    yield from _phase_faults(state)


def board_faults(zoos: Sequence[Zoo]) -> Iterator[Fault]:
    yield from _enclosure_faults(zoos)
    tiles = Counter(tile for zoo in zoos for held in (*zoo.enclosures, zoo.barn) for tile in held)
    kinds = Counter(KIND[tile] for tile in tiles.elements())
    for tile, count in tiles.items():
        if tile not in SPECIES and count > BOX[tile]:
            message = say.TOO_MANY(tile=tile, count=count, most=BOX[tile])
            yield Fault.across(holding(in_zoos(zoos), {tile}), message)
    # A scorekeeper's plain wolf may be any wolf, so plain tiles count against the whole species.
    species = [kind for kind in SPECIES if kind in kinds]
    for kind in species:
        if kinds[kind] > HERD:
            message = say.TOO_MANY(tile=kind, count=kinds[kind], most=HERD)
            yield Fault.across(holding(in_zoos(zoos), tiles_of(kind)), message)
    yield from variety_faults(len(zoos), species, in_zoos(zoos))


def variety_faults(players: int, species: Sequence[str], spots: Iterable[Spot]) -> Iterator[Fault]:
    """More species are in sight than so many players use."""
    most = players + EXTRA_SPECIES
    if len(species) > most:
        message = say.TOO_MANY_SPECIES(
            players=players, most=most, count=len(species), given=species
        )
        yield Fault.across(with_animals(spots), message, "/players")


def species_faults(players: int, species: tuple[str, ...]) -> Iterator[Fault]:
    needed = players + EXTRA_SPECIES
    if not len(species) == len(set(species)) == needed:
        yield Fault(
            "/options/species", say.SPECIES_COUNT(players=players, needed=needed, given=species)
        )


def births(zoos: Sequence[Zoo]) -> list[str]:
    """The offspring of all the pairs in these zoos."""
    return [
        offspring_of(male)
        for zoo in zoos
        for enclosure in zoo.enclosures
        if not MALES.isdisjoint(enclosure)
        for male in MALES.intersection(enclosure)
        for _ in range(min(enclosure.count(male), enclosure.count(MATE[male])))
    ]


def _enclosure_faults(zoos: Sequence[Zoo]) -> Iterator[Fault]:
    for seat, zoo in enumerate(zoos):
        for index, tiles in enumerate(zoo.enclosures):
            if len(tiles) < 2:
                continue
            if len(tiles) > ENCLOSURE_SIZE:
                message = say.OVERFULL_ENCLOSURE(
                    player=zoo.name, enclosure=index + 1, count=len(tiles), most=ENCLOSURE_SIZE
                )
                yield Fault(f"/players/{seat}/enclosures/{index}", message)
            if len(species := {KIND[tile] for tile in tiles if tile not in LANDSCAPES}) > 1:
                message = say.MIXED_ENCLOSURE(
                    player=zoo.name, enclosure=index + 1, kinds=sorted(species)
                )
                yield Fault(f"/players/{seat}/enclosures/{index}", message)


def _tile_faults(state: State) -> Iterator[Fault]:
    pile = full_pile(state.possible_species)
    face_down = sum(pile.values()) if state.options.species else pile_size(len(state.players))
    offspring: list[str] = []
    for tile, count in Counter(state.in_sight()).items():
        if tile in pile:
            face_down -= count
        elif KIND[tile] in state.possible_species:
            offspring += [tile] * count
        else:
            yield Fault.across(
                holding(on_table(state), {tile}), say.NOT_IN_PLAY(species=KIND[tile])
            )
        if count > BOX[tile]:
            message = say.TOO_MANY(tile=tile, count=count, most=BOX[tile])
            yield Fault.across(holding(on_table(state), {tile}), message)

    born = births(state.players)
    for tile in sorted({*offspring, *born}):
        count, pairs = offspring.count(tile), born.count(tile)
        if count != pairs:
            message = say.OFFSPRING_COUNT(species=KIND[tile], pairs=pairs, count=count)
            yield Fault.across(_families(state, tile), message)

    to_come = face_down + bool(state.drawn)
    spaces = sum([truck.capacity - len(truck.tiles) for truck in state.trucks if has_room(truck)])
    if to_come < spaces and state.phase != "over":
        yield Fault("/trucks", say.PILE_SHORT(spaces=spaces, count=max(to_come, 0)))


def _truck_faults(state: State) -> Iterator[Fault]:
    names = [zoo.name for zoo in state.players]
    needed, given = truck_capacities(len(names)), tuple([truck.capacity for truck in state.trucks])
    if given != needed:
        yield Fault("/trucks", say.TRUCK_SETUP(players=len(names), needed=needed, given=given))
    takers: list[str] = []
    for index, truck in enumerate(state.trucks):
        tiles, taker = truck.tiles, truck.taken_by
        if len(tiles) > truck.capacity:
            message = say.OVERFULL_TRUCK(truck=index + 1, count=len(tiles), most=truck.capacity)
            yield Fault(f"/trucks/{index}/tiles", message)
        if not OFFSPRING.isdisjoint(tiles):
            message = say.OFFSPRING_DRAWN(tile=min(OFFSPRING.intersection(tiles)))
            yield Fault(f"/trucks/{index}/tiles", message)
        if state.phase == "over" and (tiles or taker):
            yield Fault(f"/trucks/{index}", say.TRUCK_AFTER_END(truck=index + 1))
        if taker is None:
            continue
        if taker not in names:
            yield Fault(f"/trucks/{index}/taken_by", STRANGER(name=taker))
        elif takers.count(taker) == 1:
            yield Fault.across(_trucks_of(state, taker), say.TWO_TRUCKS(player=taker))
        if tiles and (state.phase, state.to_move) != ("unload", taker):
            yield Fault(f"/trucks/{index}/tiles", say.NOT_UNLOADED(player=taker, truck=index + 1))
        takers.append(taker)


def _trucks_of(state: State, player: str) -> list[TablePlace]:
    return [
        TablePlace(f"/trucks/{index}/taken_by", say.AT_TRUCK(truck=index + 1))
        for index, truck in enumerate(state.trucks)
        if truck.taken_by == player
    ]


def _phase_faults(state: State) -> Iterator[Fault]:
    phase = state.phase
    if phase == "load":
        if not state.drawn:
            yield Fault("/drawn", say.DRAWN_MISSING())
        if not any(map(has_room, state.trucks)):
            yield Fault("/trucks", say.NO_ROOM_FOR_DRAWN())
    elif state.drawn:
        yield Fault("/drawn", say.DRAWN_STRAY(phase=phase))
    if state.drawn in OFFSPRING:
        yield Fault("/drawn", say.OFFSPRING_DRAWN(tile=state.drawn))
    if phase == "bonus" and not state.bonuses:
        yield Fault("/bonuses", say.BONUS_MISSING())
    if phase not in ("unload", "bonus") and state.bonuses:
        yield Fault("/bonuses", say.BONUS_STRAY(phase=phase))
    if phase != "over" and state.to_move in [zoo.name for zoo in state.players]:
        yield from _mover_faults(state)


def _mover_faults(state: State) -> Iterator[Fault]:
    player = state.to_move
    has_truck = player in [truck.taken_by for truck in state.trucks]
    if state.phase in ("turn", "load"):
        if has_truck:
            yield Fault("/to_move", say.SITTING_OUT(player=player))
        return
    if not has_truck:
        yield Fault("/to_move", say.NO_TRUCK(player=player, phase=state.phase))
    elif state.phase == "unload" and not state.trucks[state.taken_truck].tiles:
        yield Fault(f"/trucks/{state.taken_truck}/tiles", say.NOTHING_TO_UNLOAD(player=player))
    full = sum([len(enclosure) >= ENCLOSURE_SIZE for enclosure in state.mover.enclosures])
    most = full if state.options.bonus == "per_enclosure" else min(full, 1)
    if state.bonuses > most:
        yield Fault("/bonuses", say.BONUS_UNEARNED(player=player, count=state.bonuses, most=most))


def _families(state: State, offspring: str) -> list[TablePlace]:
    """Where such offspring lie, and the enclosures that hold a pair of their parents."""
    male = f"{KIND[offspring]}-male"
    return [
        spot.place
        for spot in on_table(state)
        if offspring in spot.tiles or (spot.is_enclosure and {male, MATE[male]} <= set(spot.tiles))
    ]
