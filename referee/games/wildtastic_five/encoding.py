"""This game in numbers, for programs that learn."""

from referee.core.model import Pass
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import ANIMALS, FACES, counts
from referee.games.wildtastic_five.state import State

PIPS = range(1, FACES + 1)


def actions(state: State, seat: int) -> list[Move]:
    player = state.players[seat].name
    return [
        Roll(player),
        *(Collect(player, die) for die in PIPS),
        *(Reveal(player, die) for die in PIPS),
        *(Place(player, animal) for animal in ANIMALS),
        *(Buy(player, animal) for animal in ANIMALS),
        Pass(player),
    ]


def observe(state: State, seat: int) -> bytes:
    """Each player's park, supply, die and roles, then the middle of the table."""
    numbers: list[int] = []
    for player in state.players[seat:] + state.players[:seat]:
        numbers += counts(player.park)
        numbers += player.supply, player.die or 0
        numbers += player.name == state.first_player, player.name == state.seller
    numbers += map(state.dice.count, PIPS)
    numbers += map(state.offer.count, ANIMALS)
    numbers += map(state.known_in_general_supply.count, ANIMALS)
    return bytes([*numbers, state.general_supply])
