"""From the table as people see it to a whole state."""

from msgspec.structs import replace

from referee.core.game import SeenState
from referee.core.phrases import Json, Message
from referee.core.refusal import Fault
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.pieces import (
    ANIMALS,
    MAX_SETS,
    SET_SIZE,
    fewest_sets,
    has_space,
    is_full,
)
from referee.games.wildtastic_five.setup import read_state, usual_sets
from referee.games.wildtastic_five.state import State


def read_table(data: Json) -> SeenState[State]:
    state = _with_tokens(_as_given(data), data)
    assumed = _assumed_sets(state, data)
    if "phase" not in data and any(is_full(player.park) for player in state.players):
        state = replace(state, phase="over", to_move=None)
    if _needs_seller(state, data):
        state = replace(state, seller=_last_to_choose(state))
    if "phase" not in data and state.phase != "over":
        if state.offer and state.seller is None and all(player.die for player in state.players):
            return SeenState(state, faults=[Fault("/seller", say.SELLER_UNSAID())])
        state = _with_phase(state)
    if "dice" not in data and state.phase == "over":
        state = _with_leftover_dice(state)
    if "first_player" not in data:
        state = replace(state, first_player=_first_player(state))
    return SeenState(state, assumed)


def _as_given(data: Json) -> State:
    """The table as a state, with stand-ins for the members that are still to be worked out."""
    players = [
        player | {"park": dict.fromkeys(ANIMALS, 0) | player.get("park", {})}
        for player in data["players"]
    ]
    stand_ins = {"phase": "turn", "first_player": "", "general_supply": 0}
    return read_state(stand_ins | data | {"players": players})


# The tokens


def _with_tokens(state: State, data: Json) -> State:
    """Work out the number of sets and the general supply, where the table leaves them out."""
    if "sets" not in data.get("options", {}):
        sets = _counted_sets(state) if "general_supply" in data else _fitting_sets(state)
        state = _with_sets(state, sets)
    if "general_supply" not in data:
        state = replace(state, general_supply=max(_uncounted(state), 0))
    return state


def _assumed_sets(state: State, data: Json) -> dict[str, Message]:
    """The number of sets is a guess, unless the table or the player count settles it."""
    sets = state.options.sets
    is_given = "sets" in data.get("options", {}) or "general_supply" in data
    if is_given or usual_sets(len(state.players)) == [sets]:
        return {}
    return {"/options/sets": say.ASSUMED_SETS(sets=sets, count=state.general_supply)}


def _with_sets(state: State, sets: int) -> State:
    return replace(state, options=replace(state.options, sets=sets))


def _uncounted(state: State) -> int:
    """How many face-down tokens are in no supply that was counted."""
    counted = state.general_supply + sum(player.supply for player in state.players)
    return sum(state.face_down().values()) - counted


def _counted_sets(state: State) -> int:
    """The number of sets that is nearest to the tokens on the table."""
    sets = state.options.sets - round(_uncounted(state) / SET_SIZE)
    return min(max(sets, fewest_sets(len(state.players))), MAX_SETS)


def _fitting_sets(state: State) -> int:
    """The fewest sets that have all the tokens on the table."""
    for sets in range(fewest_sets(len(state.players)), MAX_SETS):
        tried = _with_sets(state, sets)
        if _uncounted(tried) >= 0 and min(tried.face_down().values()) >= 0:
            return sets
    return MAX_SETS


# The turn. Dice are chosen clockwise, so those in front of the players show how far it has come.


def _needs_seller(state: State, data: Json) -> bool:
    """Whether animals are on offer, and the dice must show who turned them up."""
    if not state.offer or state.seller or state.phase == "over":
        return False
    return "phase" not in data or ("seller" not in data and state.phase not in ("roll", "turn"))


def _last_to_choose(state: State) -> str | None:
    """None if nobody has a die, or if everybody has and the first player is not known."""
    for player in state.players:
        following = state.left_of(player.name)
        if player.die and (not following.die or following.name == state.first_player):
            return player.name
    return None


def _first_player(state: State) -> str:
    for player in state.players:
        following = state.left_of(player.name)
        if following.die and not player.die:
            return following.name
    names = [player.name for player in state.players]
    if state.seller in names and all(player.die for player in state.players):
        return state.left_of(state.seller).name
    return state.to_move if state.to_move and state.to_move in names else names[0]


def _with_leftover_dice(state: State) -> State:
    """A state keeps its dice to the end, though they no longer matter."""
    waiting = [player for player in state.players if not player.die]
    return replace(state, dice=(1,) * (len(waiting) + 1))


def _with_phase(state: State) -> State:
    if state.offer:
        return _in_sale(state)
    last = _last_to_choose(state)
    evident_mover = state.left_of(last).name if last else state.first_player or None
    rolled = state.dice or any(player.die for player in state.players)
    return replace(
        state, phase="turn" if rolled else "roll", to_move=state.to_move or evident_mover
    )


def _in_sale(state: State) -> State:
    seller = next((player for player in state.players if player.name == state.seller), None)
    if seller is None:
        return replace(state, phase="trade")
    fits = any(has_space(seller.park, animal) for animal in state.offer)
    # The seller must place an animal that fits, so an untouched offer still waits for that.
    if fits and len(state.offer) == seller.die:
        return replace(state, phase="place", to_move=state.to_move or seller.name)
    return replace(state, phase="second" if state.to_move == seller.name else "trade")
