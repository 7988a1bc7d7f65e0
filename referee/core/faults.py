"""Data becomes a state or a board only through these checks."""

from collections.abc import Sequence
from functools import lru_cache

from referee.core import messages as say
from referee.core.game import AnyGame, Info, SeenState
from referee.core.model import Board, State
from referee.core.names import is_usable, name_key
from referee.core.phrases import Json
from referee.core.refusal import Fault, TablePlace, refuse_faults


def setup_faults(game: AnyGame, names: Sequence[str], options: Json) -> list[Fault]:
    if faults := _count_faults(game.info, len(names)):
        return faults
    return [*_name_faults(tuple(names), ""), *game.setup_faults(len(names), options)]


def state_faults(game: AnyGame, state: State) -> list[Fault]:
    names = tuple([player.name for player in state.players])
    if faults := _count_faults(game.info, len(names)):
        return faults
    return [*_name_faults(names, "/name"), *_mover_faults(state, names), *game.faults(state)]


def board_faults(game: AnyGame, boards: Sequence[Board]) -> list[Fault]:
    names = tuple(board.name for board in boards)
    if faults := _count_faults(game.info, len(names)):
        return faults
    return [*_name_faults(names, "/name"), *game.board_faults(boards)]


def seen_state(game: AnyGame, table: Json, root: str) -> SeenState[State]:
    """The whole state of a table as people see it. One that cannot be is refused."""
    refuse_faults(_count_faults(game.info, len(table["players"])), root)
    seen: SeenState[State] = game.read_table(table)
    refuse_faults(seen.faults, root)
    if seen.state.to_move is None and seen.state.phase != "over" and "phase" not in table:
        refuse_faults([Fault("/to_move", say.MOVER_UNSAID())], root)
    refuse_faults(state_faults(game, seen.state), root)
    return seen


def _count_faults(info: Info, count: int) -> list[Fault]:
    """A wrong player count is reported alone, because every other check depends on the count."""
    least, most = info.min_players, info.max_players
    if least <= count <= most:
        return []
    return [
        Fault("/players", say.PLAYER_COUNT(game=info.name, least=least, most=most, count=count))
    ]


@lru_cache(maxsize=1024)  # every move of a game brings the same names
def _name_faults(names: tuple[str, ...], member: str) -> tuple[Fault, ...]:
    faults = []
    seen: dict[str, int] = {}
    for seat, name in enumerate(names):
        key = name_key(name)
        if not is_usable(name):
            faults.append(Fault(f"/players/{seat}{member}", say.BAD_NAME(seat=seat + 1)))
        elif key in seen:
            message = say.SAME_NAME(name=name, other=names[seen[key]])
            both = (
                TablePlace(f"/players/{seen[key]}{member}"),
                TablePlace(f"/players/{seat}{member}"),
            )
            faults.append(Fault.across(both, message, both[1].pointer))
        seen.setdefault(key, seat)
    return tuple(faults)


def _mover_faults(state: State, names: Sequence[str]) -> list[Fault]:
    mover = state.to_move
    if state.phase == "over":
        return [] if mover is None else [Fault("/to_move", say.MOVE_AFTER_END(player=mover))]
    if mover is None:
        return [Fault("/to_move", say.NOBODY_TO_MOVE(phase=state.phase))]
    return [] if mover in names else [Fault("/to_move", say.STRANGER(name=mover))]
