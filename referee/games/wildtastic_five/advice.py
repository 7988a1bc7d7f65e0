"""The advice for this game. A reason tells what a move gains, in tokens and animals."""

from referee.core.model import named
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import VALUE
from referee.games.wildtastic_five.rules import apply
from referee.games.wildtastic_five.state import State
from referee.games.wildtastic_five.strategy import fit_chance, missing, prospects, rate

__all__ = ["FORESIGHT", "prospects", "rate", "reason"]

FORESIGHT = 2


def reason(state: State, move: Move) -> Message:
    player = state.mover
    left_to_find = missing(player) - 1
    match move:
        case Roll():
            return say.WHY_ROLL()
        case Collect():
            return _why_collect(state, move)
        case Reveal():
            return say.WHY_REVEAL(die=move.die, percent=_percent(fit_chance(state, move.die)))
        case Place() | Buy() if not left_to_find:
            return say.WHY_WIN(animal=move.animal)
        case Place():
            return say.WHY_PLACE(animal=move.animal, price=VALUE[move.animal])
        case Buy():
            return say.WHY_BUY(animal=move.animal, price=VALUE[move.animal], missing=left_to_find)
    return say.WHY_PASS(supply=player.supply)


def _why_collect(state: State, move: Collect) -> Message:
    player = state.mover
    count = named(apply(state, move, []).players, player.name).supply - player.supply
    others_to_choose = state.left_of(player.name).die is None
    if others_to_choose and state.dice.count(move.die) == 1:
        return say.WHY_COLLECT(count=count, die=move.die)
    return say.WHY_GATHER(count=count)


def _percent(chance: float) -> int:
    """Only what is certain is rounded to 0 or 100."""
    percent = round(100 * chance)
    return min(max(percent, 1), 99) if 0 < chance < 1 else percent
