"""Laying out a new game, and taking up one that is under way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import convert
from msgspec.structs import replace

from referee.core.phrases import Json, Message
from referee.core.refusal import Fault
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.faults import births, species_faults
from referee.games.zooloretto_junior.moves import Draw, Move
from referee.games.zooloretto_junior.pieces import (
    EXTRA_SPECIES,
    KIND,
    SPECIES,
    truck_capacities,
)
from referee.games.zooloretto_junior.state import (
    Options,
    State,
    Truck,
    Zoo,
    with_species_chosen,
    with_species_settled,
)


def setup_faults(players: int, options: Json) -> Iterator[Fault]:
    if "species" in options:
        yield from species_faults(players, tuple(options["species"]))


def new(names: Sequence[str], options: Json) -> State:
    state = State(
        options=convert(options, Options),
        phase="turn",
        to_move=names[0],
        players=tuple(Zoo(name) for name in names),
        trucks=tuple(Truck(capacity) for capacity in truck_capacities(len(names))),
    )
    return _with_species(state)


def read_state(data: Json) -> State:
    """Fills in what someone who joins midway cannot know."""
    state = _with_species(convert(data, State, strict=False))
    if "bonuses" not in data and state.phase == "bonus":
        state = replace(state, bonuses=1)
    if "removed" not in data:
        discarded = Counter(births(state.players)) - Counter(state.in_sight())
        state = replace(state, removed=tuple(sorted(discarded.elements())))
    return state


def read_board(data: Json) -> Zoo:
    return convert(data, Zoo)


def guess_options(
    players: int, options: Json, moves: Sequence[Move]
) -> list[tuple[Json, Message | None]]:
    """Only a log that the referee deals on from needs a guess. A table shows its own species."""
    if "species" in options or options.get("dealer", "table") == "table":
        return [(options, None)]
    drawn = [KIND[move.tile] for move in moves if isinstance(move, Draw) and move.tile]
    likeliest = [kind for kind in dict.fromkeys([*drawn, *SPECIES]) if kind in SPECIES]
    species = sorted(likeliest[: players + EXTRA_SPECIES])
    return [(options | {"species": species}, say.SPECIES_ASSUMED(species=species))]


def _with_species(state: State) -> State:
    """The referee must choose its species before it deals, and a real table has chosen its own."""
    if state.options.species or state.options.dealer == "table":
        return with_species_settled(state)
    return with_species_chosen(state)
