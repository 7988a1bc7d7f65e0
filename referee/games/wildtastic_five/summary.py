"""What a UI would otherwise have to work out."""

from referee.core.chance import Bag, changed
from referee.core.messages import CHOOSE_PASS
from referee.core.phrases import Json, Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import VALUE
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


def awaiting_prompt(state: State, move: Move) -> Message:
    if isinstance(move, Reveal):
        return say.AWAITING_REVEAL(player=move.player, die=move.die)
    return say.AWAITING_ROLL(player=move.player, count=len(state.players) + 1)


def label(state: State, move: Move) -> Message:
    match move:
        case Roll():
            return say.CHOOSE_ROLL(count=len(state.players) + 1)
        case Collect():
            return say.CHOOSE_COLLECT(die=move.die)
        case Reveal():
            return say.CHOOSE_REVEAL(die=move.die)
        case Place():
            return say.CHOOSE_PLACE(animal=move.animal)
        case Buy():
            return say.CHOOSE_BUY(animal=move.animal, price=VALUE[move.animal])
    return CHOOSE_PASS()
