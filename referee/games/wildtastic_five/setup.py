"""Laying out a new game, and taking up one that is under way."""

from collections.abc import Iterator, Sequence

from msgspec import convert
from msgspec.structs import replace

from referee.core.phrases import Json, Message
from referee.core.refusal import Fault
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.faults import sets_faults
from referee.games.wildtastic_five.moves import Move
from referee.games.wildtastic_five.pieces import (
    ANIMALS,
    MAX_SETS,
    PLAYERS,
    SET_SIZE,
    STARTING_SUPPLY,
    fewest_sets,
)
from referee.games.wildtastic_five.state import Options, Player, State


def setup_faults(players: int, options: Json) -> Iterator[Fault]:
    usual = usual_sets(players)
    if "sets" in options:
        yield from sets_faults(players, _options(players, options).sets)
    elif options.get("dealer") == "table" and len(usual) > 1:
        message = say.SETS_UNSAID(players=players, rulebook=usual[0], retail=usual[1])
        yield Fault("/options/sets", message)


def new(names: Sequence[str], options: Json) -> State:
    chosen = _options(len(names), options)
    return State(
        options=chosen,
        phase="roll",
        to_move=names[0],
        first_player=names[0],
        players=tuple(Player(name, dict.fromkeys(ANIMALS, 0), STARTING_SUPPLY) for name in names),
        general_supply=SET_SIZE * chosen.sets - STARTING_SUPPLY * len(names),
    )


def read_state(data: Json) -> State:
    state = convert(data, State, strict=False)
    if not state.options.sets:
        state = replace(state, options=_options(len(state.players), data.get("options", {})))
    return state


def read_board(data: Json) -> Player:
    park = dict.fromkeys(ANIMALS, 0) | data.get("park", {})
    return convert({"name": data["name"], "park": park}, Player, strict=False)


def guess_options(
    players: int, options: Json, moves: Sequence[Move]
) -> list[tuple[Json, Message | None]]:
    if "sets" in options:
        return [(options, None)]
    return [(options | {"sets": sets}, say.SETS_ASSUMED(sets=sets)) for sets in usual_sets(players)]


def set_choices() -> list[Json]:
    choices = []
    for players in PLAYERS:
        labels = {players: say.SETS_RULEBOOK, players + 1: say.SETS_RETAIL}
        for sets in range(fewest_sets(players), MAX_SETS + 1):
            label = labels.get(sets, say.SETS)(sets=sets)
            choices.append({"players": players, "value": sets, "label": label})
    return choices


def usual_sets(players: int) -> list[int]:
    """The rulebook's number of sets, then the retail box's if it differs."""
    return sorted({fewest_sets(players), min(players + 1, MAX_SETS)})


def _options(players: int, given: Json) -> Options:
    return convert({"sets": fewest_sets(players)} | given, Options, strict=False)
