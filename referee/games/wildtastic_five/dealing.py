"""The dice, and the face-down supplies: one for each seat, and last the general one."""

from collections.abc import Sequence

from referee.core.chance import Chance, Hidden, changed, draw
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Move, Reveal, Roll
from referee.games.wildtastic_five.pieces import ANIMALS, FACES
from referee.games.wildtastic_five.state import State

GENERAL = -1


def hide(state: State, chance: Chance) -> Hidden:
    """Tokens that everyone saw go into the general supply stay there."""
    undealt, pick = state.revealable(), chance("setup")
    supplies = []
    for player in state.players:
        tokens = draw(undealt, player.supply, pick)
        undealt = changed(undealt, tokens, -1)
        supplies.append({animal: tokens.count(animal) for animal in ANIMALS})
    return (*supplies, changed(undealt, state.known_in_general_supply, 1))


def supply_sizes(state: State) -> list[int]:
    return [*(player.supply for player in state.players), state.general_supply]


def deal(state: State, move: Move, hidden: Hidden | None, chance: Chance) -> Move:
    if isinstance(move, Reveal):
        supply = hidden[state.seat_of(move.player)] if hidden else state.revealable()
        animals = draw(supply, move.die, chance(f"reveal {state.move_number}"))
        return Reveal(move.player, move.die, tuple(animals))
    # Labelled by the round, so the nth roll is the same however the game has gone.
    pick = chance(f"roll {state.round}")
    return Roll(move.player, tuple([pick(FACES) + 1 for _ in range(len(state.players) + 1)]))


def follow(state: State, events: Sequence[Message], hidden: Hidden, chance: Chance) -> Hidden:
    supplies, pick = list(hidden), chance(f"transfer {state.move_number}")

    def transfer(source: int, target: int, count: int) -> None:
        tokens = draw(supplies[source], count, pick)
        supplies[source] = changed(supplies[source], tokens, -1)
        supplies[target] = changed(supplies[target], tokens, 1)

    for event in events:
        told = event.params
        match event.phrase:
            case say.COLLECTED:
                transfer(GENERAL, state.seat_of(told["player"]), told["count"])
            case say.RETURNED | say.PAID_SUPPLY:
                transfer(state.seat_of(told["player"]), GENERAL, told["count"])
            case say.PAID:
                transfer(
                    state.seat_of(told["player"]), state.seat_of(told["seller"]), told["count"]
                )
            case say.REVEALED:
                seat = state.seat_of(told["player"])
                supplies[seat] = changed(supplies[seat], told["animals"], -1)
            case say.LEFTOVERS:
                supplies[GENERAL] = changed(supplies[GENERAL], told["animals"], 1)
    return tuple(supplies)
