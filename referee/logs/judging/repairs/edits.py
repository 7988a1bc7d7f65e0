"""Makes a repair's edits in a log, and writes them out."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from referee.core import play
from referee.core.model import Move
from referee.core.phrases import Json, Message, without_none
from referee.logs import messages as say
from referee.logs.judging.repairs.slips import Edit, values_of
from referee.logs.model import Entry, Log
from referee.logs.notation.headers import written_move
from referee.wire.game import ServedGame

Choices = Mapping[int, Sequence[object]]  # the outcomes that would do, by an edit's index in a list


def mended(log: Log, edits: Sequence[Edit]) -> Log:
    entries = list(log.entries or ())
    for edit in reversed(edits):
        entries[edit.span] = [Entry(edit.now)] if edit.now else []
    return replace(log, entries=entries)


def with_outcome(edit: Edit, outcome: object) -> Edit:
    return edit._replace(now=play.with_outcome(edit.now, outcome)) if edit.now else edit


def without_outcome(edit: Edit) -> Edit:
    return with_outcome(edit, None)


def with_written_player(log: Log, edit: Edit) -> Edit:
    """If the edit replaces an entry, it now leaves that entry's player as it was."""
    was = None if edit.inserts else (log.entries or [])[edit.at].move
    return edit._replace(now=replace(edit.now, player=was.player)) if was and edit.now else edit


def is_copied(log: Log, edit: Edit) -> bool:
    """Whether the edit only moves an entry by one place, or gives it to another player."""
    if edit.inserts or not edit.now:
        return False
    nearby = (log.entries or [])[max(edit.at - 1, 0) : edit.at + 2]
    return any(
        entry.move and type(entry.move) is type(edit.now) and _same_values(entry.move, edit.now)
        for entry in nearby
    )


def _same_values(one: Move, other: Move) -> bool:
    return values_of(one) == values_of(other)


def in_notation(game: ServedGame, log: Log, edits: Sequence[Edit]) -> Iterator[Message]:
    entries = log.entries or []
    for edit in edits:
        if edit.hands_over:
            continue
        if edit.at == len(entries):
            assert edit.now
            yield say.ADDED_LAST(entry=written_move(game, edit.now))
            continue
        # The moves of a JSON log may all be on one line.
        line = entries[edit.at].line
        has_own_line = line and entries[0].line != entries[-1].line
        place = say.LINE(line=line) if has_own_line else say.ENTRY(move=edit.at + 1)
        if not edit.now:
            yield say.DELETED(place=place)
        else:
            phrase = say.ADDED if edit.inserts else say.REPLACED
            yield phrase(place=place, entry=written_move(game, edit.now))


def as_json(log: Log, edits: Sequence[Edit], choices: Choices) -> Iterator[Json]:
    entries = log.entries or []
    for index, edit in enumerate(edits):
        # An edit is whole, so that a client that does not ask can still apply it.
        likeliest = with_outcome(edit, choices[index][0]) if index in choices else edit
        yield without_none(
            {
                "move": edit.at + 1,
                "line": entries[edit.at].line if edit.at < len(entries) else None,
                "was": None if edit.inserts else _as_written(entries[edit.at]),
                "now": likeliest.now,
                "choices": choices.get(index),
            }
        )


def _as_written(entry: Entry) -> Move | str:
    """The entry's move, or its text if it could not be read."""
    if entry.move:
        return entry.move
    return (entry.problem.entry or "") if entry.problem else ""
