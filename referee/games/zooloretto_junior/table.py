"""From the table as people see it to a whole state."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from referee.core.game import SeenState
from referee.core.phrases import Json, Message
from referee.core.refusal import Fault
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.faults import variety_faults
from referee.games.zooloretto_junior.pieces import (
    BOX,
    ENCLOSURE_SIZE,
    ENCLOSURES,
    END_PILE,
    EXTRA_SPECIES,
    HERD,
    SPECIES,
    truck_capacities,
)
from referee.games.zooloretto_junior.places import holding, on_table
from referee.games.zooloretto_junior.setup import read_state
from referee.games.zooloretto_junior.state import State, Zoo


def read_table(data: Json) -> SeenState[State]:
    zoos = [_whole_zoo(zoo) for zoo in data["players"]]
    trucks = _whole_trucks(data.get("trucks", []), len(zoos))
    state = read_state({"phase": "turn"} | data | {"players": zoos, "trucks": trucks})
    faults: list[Fault] = []
    if "species" not in data.get("options", {}):
        faults += variety_faults(len(zoos), state.species_seen(), on_table(state))
    if "phase" not in data:
        faults += _unmarked(state)
        state = _with_phase(state, may_have_bonus="bonuses" not in data)
    return SeenState(state, dict(_assumptions(state, data)), faults)


def _assumptions(state: State, data: Json) -> Iterator[tuple[str, Message]]:
    """What the table leaves out and does not show, each with its JSON pointer."""
    if "species" not in data.get("options", {}):
        seen = state.species_seen()
        unseen = [species for species in state.options.species or () if species not in seen]
        if unseen and len(state.players) + EXTRA_SPECIES < len(SPECIES):
            yield "/options/species", say.ASSUMED_SPECIES(species=unseen)
    if "bonuses" not in data and _may_hold_bonuses(state):
        yield "/bonuses", say.ASSUMED_BONUSES(player=state.to_move, count=state.bonuses)
    if "removed" not in data and state.phase != "over" and _may_have_lost_tiles(state):
        yield "/removed", say.ASSUMED_REMOVED(count=state.tiles_left())


def _whole_zoo(zoo: Json) -> Json:
    enclosures = zoo.get("enclosures", [])
    return zoo | {"enclosures": enclosures + [[]] * (ENCLOSURES - len(enclosures))}


def _whole_trucks(trucks: list[Json], players: int) -> list[Json]:
    if trucks and all("capacity" in truck for truck in trucks):
        return trucks
    capacities = truck_capacities(players)
    # A truck too many gets a capacity too, so that it is refused by the rule that it breaks.
    return [
        {"capacity": capacity or max(capacities)} | (truck or {})
        for capacity, truck in zip_longest(capacities, trucks)
    ]


def _unmarked(state: State) -> Iterator[Fault]:
    """A score needs no animal's sex, but breeding and the odds of the next tile do."""
    tiles = state.in_sight()
    for species in SPECIES:
        if BOX[species] < (count := tiles.count(species)) <= HERD:
            message = say.MARKS_UNSAID(species=species, count=count, most=BOX[species])
            yield Fault.across(holding(on_table(state), {species}), message)


def _with_phase(state: State, *, may_have_bonus: bool) -> State:
    in_round = state.drawn or any(truck.tiles or truck.taken_by for truck in state.trucks)
    if not in_round and state.tiles_left() < END_PILE:
        return replace(state, phase="over", to_move=None)
    state = replace(state, to_move=state.to_move or _evident_mover(state))
    if state.drawn:
        return replace(state, phase="load")
    if state.to_move is None or state.to_move not in [truck.taken_by for truck in state.trucks]:
        return state
    if state.trucks[state.taken_truck].tiles:
        return replace(state, phase="unload")
    if may_have_bonus and _mover_has_full_enclosure(state):
        return replace(state, phase="bonus", bonuses=1)
    return replace(state, phase="bonus") if state.bonuses else state


def _evident_mover(state: State) -> str | None:
    """Whoever is unloading, or else the only player who is left in the round."""
    for truck in state.trucks:
        if truck.taken_by and truck.tiles:
            return truck.taken_by
    sitting_out = [truck.taken_by for truck in state.trucks]
    playing = [zoo.name for zoo in state.players if zoo.name not in sitting_out]
    return playing[0] if len(playing) == 1 else None


def _may_hold_bonuses(state: State) -> bool:
    """A full enclosure does not show whether it was filled in this turn."""
    return state.phase in ("unload", "bonus") and _mover_has_full_enclosure(state)


def _may_have_lost_tiles(state: State) -> bool:
    """Tiles leave by a bonus, and on the third truck of a two-player game."""
    if len(state.players) == 2 and any(zoo != Zoo(zoo.name) for zoo in state.players):
        return True
    return bool(state.removed) or any(map(_has_full_enclosure, state.players))


def _mover_has_full_enclosure(state: State) -> bool:
    return any(zoo.name == state.to_move and _has_full_enclosure(zoo) for zoo in state.players)


def _has_full_enclosure(zoo: Zoo) -> bool:
    return any(len(tiles) >= ENCLOSURE_SIZE for tiles in zoo.enclosures)
