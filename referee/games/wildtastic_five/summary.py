"""What a UI would otherwise have to work out."""

from referee.core.chance import Bag, changed
from referee.core.phrases import Json, Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.state import State


def prompt(state: State) -> Message:
    player = state.to_move
    match state.phase:
        case "roll":
            return say.MUST_ROLL(player=player, count=len(state.players) + 1)
        case "turn":
            return say.CHOOSE_DIE(player=player)
        case "place":
            return say.MUST_PLACE(player=player)
        case "trade":
            return say.MAY_BUY(player=player, seller=state.seller)
    return say.MAY_BUY_SECOND(player=player)


def summary(state: State, face_down: Bag) -> Json:
    return {
        "revealable": changed(face_down, state.known_in_general_supply, -1),
        "dice_per_roll": len(state.players) + 1,
    }
