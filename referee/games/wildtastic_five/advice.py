"""The advice for this game. A reason tells what a move gains, in tokens and animals."""

from referee.core.model import named
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import SET_SIZE, VALUE
from referee.games.wildtastic_five.rules import apply
from referee.games.wildtastic_five.state import State
from referee.games.wildtastic_five.strategy import fit_chance, prospects, rate

__all__ = ["FORESIGHT", "prospects", "rate", "reason"]

FORESIGHT = 2


def reason(state: State, move: Move) -> Message:
    player = state.mover
    missing = SET_SIZE - sum(player.park.values()) - 1
    match move:
        case Roll():
            return say.WHY_ROLL()
        case Collect():
            after = named(apply(state, move, []).players, move.player)
            return say.WHY_COLLECT(count=after.supply - player.supply, die=move.die)
        case Reveal():
            return say.WHY_REVEAL(die=move.die, percent=round(100 * fit_chance(state, move.die)))
        case Place() | Buy() if not missing:
            return say.WHY_WIN(animal=move.animal)
        case Place():
            return say.WHY_PLACE(animal=move.animal, price=VALUE[move.animal])
        case Buy():
            return say.WHY_BUY(animal=move.animal, price=VALUE[move.animal], missing=missing)
    return say.WHY_PASS(supply=player.supply)
