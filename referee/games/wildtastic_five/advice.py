"""The advice for this game. A reason tells what a move gains, in tokens and animals."""

from referee.core.model import Pass, named
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import VALUE, has_space
from referee.games.wildtastic_five.rules import apply, earn
from referee.games.wildtastic_five.state import State
from referee.games.wildtastic_five.strategy import fit_chance, missing, prospects, rate

__all__ = ["FORESIGHT", "difference", "prospects", "rate", "reason"]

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


def difference(state: State, better: Move, played: Move) -> Message | None:
    """The first fact that favours the better move: a win, then animals, and then tokens."""
    good, bad = _after(state, better), _after(state, played)
    if bad.phase == "over":
        return None
    if good.phase == "over":
        return say.MISSED_WIN()
    if (threats := _winning_buys(bad, better.player)) and not _winning_buys(good, better.player):
        rival, animal = threats[0]
        return say.LEFT_TO_RIVAL(rival=rival, animal=animal)
    would_be, was = named(good.players, better.player), named(bad.players, better.player)
    if missing(would_be) < missing(was):
        return say.FEWER_MISSING(missing=missing(would_be), instead=missing(was))
    if isinstance(better, Place | Buy) and isinstance(played, Place | Buy):
        count, others = (state.face_down()[move.animal] for move in (better, played))
        if count < others:
            return say.RARER(animal=better.animal, other=played.animal, count=count, others=others)
    percent, instead = _fit_percent(state, better), _fit_percent(state, played)
    if percent > instead:
        return say.LIKELIER_FIT(percent=percent, instead=instead)
    if would_be.supply <= was.supply:
        return None
    if state.phase == "trade":
        return say.PAID_RIVAL(count=would_be.supply - was.supply, rival=state.seller)
    return say.MORE_TOKENS(supply=would_be.supply, instead=was.supply)


def _after(state: State, move: Move) -> State:
    """The state after the move. Of a reveal, only the cost is known."""
    if isinstance(move, Reveal):
        return earn(state, state.mover, -move.die)
    return apply(state, move, [])


def _winning_buys(state: State, player: str) -> list[tuple[str, str]]:
    """Each rival who could fill a park if nobody bought before, and the animal to buy."""
    buys = []
    while state.phase in ("trade", "second"):
        buyer = state.mover
        if buyer.name != player and missing(buyer) == 1:
            buys += [
                (buyer.name, animal)
                for animal in state.offer
                if has_space(buyer.park, animal) and VALUE[animal] <= buyer.supply
            ]
        state = apply(state, Pass(buyer.name), [])
    return buys


def _fit_percent(state: State, move: Move) -> int:
    return _percent(fit_chance(state, move.die)) if isinstance(move, Reveal) else 0


def _percent(chance: float) -> int:
    """Only what is certain is rounded to 0 or 100."""
    percent = round(100 * chance)
    return min(max(percent, 1), 99) if 0 < chance < 1 else percent
