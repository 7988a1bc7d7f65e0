"""What a UI would otherwise have to work out."""

from referee.core.chance import Bag
from referee.core.messages import CHOOSE_PASS
from referee.core.phrases import Json, Message
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.legality import can_be_taken, has_room
from referee.games.zooloretto_junior.moves import (
    Discard,
    Draw,
    Load,
    Move,
    Place,
    Store,
    Take,
    TakeOver,
)
from referee.games.zooloretto_junior.pieces import END_PILE
from referee.games.zooloretto_junior.state import State


def prompt(state: State) -> Message:
    player = state.to_move
    match state.phase:
        case "load":
            return say.MUST_LOAD(player=player, tile=state.drawn)
        case "unload":
            return say.MUST_UNLOAD(player=player, truck=state.taken_truck + 1)
        case "bonus":
            return say.USE_BONUS(player=player, count=state.bonuses)
    if not any(map(can_be_taken, state.trucks)):
        return say.MUST_DRAW(player=player)
    if not any(map(has_room, state.trucks)):
        return say.MUST_TAKE(player=player)
    return say.DRAW_OR_TAKE(player=player)


def summary(state: State, face_down: Bag) -> Json:
    left = state.tiles_left()
    end_pile = min(left, END_PILE)
    piles = {"pile": left - end_pile, "end_pile": end_pile, "last_round": left < END_PILE}
    return piles if state.options.species else piles | {"odds": state.odds()}


def awaiting_prompt(state: State, move: Move) -> Message:
    return say.AWAITING_DRAW(player=move.player)


def label(state: State, move: Move) -> Message:
    match move:
        case Draw():
            return say.CHOOSE_DRAW()
        case Load():
            return say.CHOOSE_LOAD(tile=state.drawn, truck=move.truck)
        case Take():
            return say.CHOOSE_TAKE(truck=move.truck, tiles=state.trucks[move.truck - 1].tiles)
        case Place():
            return say.CHOOSE_PLACE(tile=move.tile, enclosure=move.enclosure)
        case Store():
            return say.CHOOSE_STORE(tile=move.tile)
        case TakeOver():
            return say.CHOOSE_TAKE_OVER(
                opponent=move.opponent, tile=move.tile, enclosure=move.enclosure
            )
        case Discard():
            return say.CHOOSE_DISCARD(tile=move.tile)
    return CHOOSE_PASS()
