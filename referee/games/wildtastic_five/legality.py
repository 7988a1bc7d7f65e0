"""What a player may do, and why not. The move list and the move check share their predicates."""

from collections.abc import Iterator

from referee.core.model import Pass
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import ANIMALS, VALUE, has_space
from referee.games.wildtastic_five.state import Player, State


def can_reveal(player: Player, die: int) -> bool:
    return player.supply >= die


def can_buy(player: Player, animal: str) -> bool:
    return has_space(player.park, animal) and player.supply >= VALUE[animal]


def legal_moves(state: State) -> list[Move]:
    name = state.to_move
    if name is None:
        return []
    if state.phase == "roll":
        return [Roll(name)]
    player = state.mover
    moves: list[Move]
    if state.phase == "turn":
        dice = sorted(set(state.dice))
        moves = [Collect(name, die) for die in dice]
        moves += [Reveal(name, die) for die in dice if can_reveal(player, die)]
    elif state.phase == "place":
        moves = [
            Place(name, animal) for animal in _offered(state) if has_space(player.park, animal)
        ]
    else:
        moves = [Buy(name, animal) for animal in _offered(state) if can_buy(player, animal)]
        moves.append(Pass(name))
    return moves


def attempts(state: State) -> Iterator[Move]:
    name = state.to_move
    if name is None:
        return
    match state.phase:
        case "roll":
            yield Roll(name)
        case "turn":
            for die in sorted(set(state.dice)):
                yield from (Collect(name, die), Reveal(name, die))
        case "place":
            yield from (Place(name, animal) for animal in _offered(state))
        case _:
            yield from (Buy(name, animal) for animal in _offered(state))
            yield Pass(name)


def must_pass(state: State) -> Message | None:
    if state.phase not in ("trade", "second"):
        return None
    player = state.mover
    for animal in state.offer:
        if can_buy(player, animal):
            return None
    if any(has_space(player.park, animal) for animal in state.offer):
        return say.TOO_POOR(player=player.name, supply=player.supply)
    return say.NO_ROOM(player=player.name)


def check(state: State, move: Move) -> Message | None:
    match move:
        case Buy() | Place():
            return _check_animal(state, move)
        case Collect() | Reveal() if move.die not in state.dice:
            return say.NO_SUCH_DIE(die=move.die, dice=sorted(state.dice))
        case Reveal() if not can_reveal(state.mover, move.die):
            return say.SUPPLY_SHORT(player=move.player, supply=state.mover.supply, die=move.die)
    return None


def check_outcome(state: State, move: Move) -> Message | None:
    if isinstance(move, Roll):
        players, count = len(state.players), len(move.dice or ())
        if count != players + 1:
            return say.DICE_COUNT(players=players, needed=players + 1, count=count)
        return None
    assert isinstance(move, Reveal)
    animals = move.animals or ()
    if len(animals) != move.die:
        return say.REVEAL_COUNT(die=move.die, count=len(animals))
    face_down = state.face_down()
    for animal in animals:
        if animals.count(animal) > face_down[animal]:
            return say.NOT_FACE_DOWN(
                animal=animal, count=animals.count(animal), left=face_down[animal]
            )
    for animal in animals:
        count, known = animals.count(animal), state.known_in_general_supply.count(animal)
        if count > face_down[animal] - known:
            return say.KNOWN_ELSEWHERE(
                animal=animal, count=count, left=face_down[animal], known=known
            )
    return None


def _check_animal(state: State, move: Place | Buy) -> Message | None:
    player, animal = state.mover, move.animal
    if animal not in state.offer:
        return say.NOT_OFFERED(animal=animal, offer=state.offer)
    if not has_space(player.park, animal):
        return say.ZONE_FULL(player=player.name, **say.zone(animal))
    if isinstance(move, Buy) and not can_buy(player, animal):
        return say.TOO_DEAR(
            player=player.name, supply=player.supply, animal=animal, price=VALUE[animal]
        )
    return None


def _offered(state: State) -> list[str]:
    return [animal for animal in ANIMALS if animal in state.offer]
