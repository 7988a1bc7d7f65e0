"""The face-down tiles. They are one supply: the end pile is simply its last fifteen."""

from collections.abc import Sequence

from referee.core.chance import Chance, Hidden, changed, draw
from referee.core.phrases import Message
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.moves import Draw, Move
from referee.games.zooloretto_junior.state import State


def hide(state: State, chance: Chance) -> Hidden:
    return (state.face_down(),)


def supply_sizes(state: State) -> list[int]:
    return [state.tiles_left()]


def deal(state: State, move: Move, hidden: Hidden | None, chance: Chance) -> Move:
    pile = hidden[0] if hidden else state.odds()
    # Labelled by the size of the pile, so the nth tile is the same however the game has gone.
    [tile] = draw(pile, 1, chance(f"tile {state.tiles_left()}"))
    return Draw(move.player, tile)


def follow(state: State, events: Sequence[Message], hidden: Hidden, chance: Chance) -> Hidden:
    drawn = [event.params["tile"] for event in events if event.phrase is say.DRAWN]
    return (changed(hidden[0], drawn, -1),)
