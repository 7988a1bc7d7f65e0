"""Says what a move did, in a family's words and with no notation. Each game words its own moves."""

from msgspec.structs import asdict

from referee.core.deeds import Deed, Detail, to_do
from referee.core.game import AnyGame
from referee.core.model import Move
from referee.core.phrases import Json, Message
from referee.logs.judging import messages as say


def in_words(game: AnyGame, move: Move, hide_pieces: bool = False) -> Message:
    """The move as a sentence, with no full stop."""
    if deed := game.info.deeds.get(type(move)):
        return deed.done(player=move.player, **_details(deed, move, hide_pieces))
    action = to_do(game.info.deeds, type(move))
    if not hide_pieces and (values := _values(game, move)):
        return say.ANY_MOVE_WITH(player=move.player, action=action, values=values)
    return say.ANY_MOVE(player=move.player, action=action)


def contrast_in_words(game: AnyGame, was: Move, now: Move, hide_pieces: bool) -> Message | None:
    """As in "Ana drew a wolf, not a llama". None unless the moves differ in just one detail."""
    deed = game.info.deeds.get(type(now))
    if not deed or type(was) is not type(now) or was.player != now.player:
        return None
    changed = [name for name in deed.details if getattr(was, name) != getattr(now, name)]
    if len(changed) != 1:
        return None
    [name] = changed
    detail, written = deed.details[name], getattr(was, name)
    details = _details(deed, now, hide_pieces)
    if written is None:
        return deed.done(player=now.player, **details)
    if detail.another and (hide_pieces or getattr(now, name) is None):
        details[name] = detail.another
    return say.NOT(deed=deed.done(player=now.player, **details), written=detail.named(written))


def _details(deed: Deed, move: Move, hide_pieces: bool) -> Json:
    return {
        name: _worded(detail, getattr(move, name), hide_pieces)
        for name, detail in deed.details.items()
    }


def _worded(detail: Detail, value: object, hide_pieces: bool) -> Message:
    if detail.some and (hide_pieces or value is None):
        return detail.some
    return detail.named(value)


def _values(game: AnyGame, move: Move) -> list[object]:
    """The numbers and pieces in a move, to be listed if its game has no sentence for the move."""
    values: list[object] = []
    for name, value in asdict(move).items():
        if name != "player" and value is not None:
            values += value if isinstance(value, tuple) else [value]
    words = game.info.phrasebook
    return [words.piece(piece=value) if value in words.nouns else value for value in values]
