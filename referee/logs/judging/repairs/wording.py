"""Writes a repair or a breach for a report: its edits, its sentences, and who gains by it."""

from collections.abc import Iterator, Sequence

from referee.core.model import Move
from referee.core.phrases import Json, Message, without_none
from referee.core.play import outcome_of
from referee.logs import messages as say
from referee.logs.judging.messages import BOTH
from referee.logs.judging.repairs.breach import points_in
from referee.logs.judging.repairs.edits import Edit, with_outcome
from referee.logs.judging.repairs.outcomes import Choices, OpenEdits
from referee.logs.judging.repairs.telling import tell_breach, tell_repair
from referee.logs.model import Entry, Log
from referee.logs.notation.headers import written_move
from referee.wire.game import ServedGame


def worded_repair(
    game: ServedGame, log: Log, change: OpenEdits, scoring: Json, as_written: Json, *, agrees: bool
) -> Json:
    phrase = say.REPAIR_AGREES if agrees else say.REPAIR_LEGAL
    sentence = phrase(changes=list(_in_notation(game, log, change.edits)))
    gains = _gains(scoring, as_written)
    gains_at_end = gains if scoring["final"] else []  # A family needs no running totals.
    unknown = [say.PIECE_UNKNOWN()] if change.choices else []
    return {
        "edits": list(_as_json(log, change.edits, change.choices)),
        **sentence.to_json(),
        "text": _joined(sentence, *unknown, *gains),
        "plain": _joined(*_plain(game, log, change.edits), *gains_at_end),
        "scoring": scoring,
    }


def worded_claim(problem: Json) -> Json:
    """Word the repair that corrects only the claimed result, and so has no edits."""
    differences = problem["detail"]
    sentence = say.REPAIR_CLAIM(differences=differences)
    return {"edits": [], **sentence.to_json(), "plain": say.CLAIM_PLAIN(differences=differences)}


def worded_breach(game: ServedGame, log: Log, change: OpenEdits, scoring: Json | None) -> Json:
    """`scoring` is that of the finished game, or None if the changed log does not finish."""
    sentence = say.BREACH(changes=list(_in_notation(game, log, change.edits)))
    result = [_result(scoring)] if scoring else []
    plain = say.BREACH_PLAIN(
        change=tell_breach(game, log, change.edits, _with_hidden_pieces(change.edits))
    )
    return without_none(
        {
            "edits": list(_as_json(log, change.edits, change.choices)),
            "text": _joined(sentence, *result),
            "plain": _joined(plain, *result),
            "scoring": scoring,
        }
    )


def breach_without_move() -> Json:
    """Word the breach of an impossible setup or final board, which no move can set right."""
    return {"edits": [], "text": say.BREACH_NO_MOVE(), "plain": say.BREACH_NO_MOVE()}


def _plain(game: ServedGame, log: Log, edits: Sequence[Edit]) -> list[Message]:
    """The edits as sentences for a family, with no notation."""
    # An entry that only lacks its outcome reads the same after its edit, so it is told separately.
    moves = [entry.move for entry in log.entries or ()]
    lacking = [edit for edit in edits if edit.now and moves[edit.span] == [edit.now]]
    others = [edit for edit in edits if edit not in lacking]
    changes = [tell_repair(game, log, others, _with_hidden_pieces(others))] if others else []
    return [*changes, *(say.OUTCOME_LACKING(entry=edit.at + 1) for edit in lacking)]


def _with_hidden_pieces(edits: Sequence[Edit]) -> list[int]:
    """The `at` of each edit whose outcome was left out, as unknown or secret."""
    return [
        edit.at for edit in edits if edit.now and edit.now.outcome and outcome_of(edit.now) is None
    ]


def _gains(scoring: Json, as_written: Json) -> list[Message]:
    before = points_in(as_written)
    gains = [
        say.GAIN(player=name, score=points, written=before[name])
        for name, points in points_in(scoring).items()
        if points > before[name]
    ]
    stops_short = scoring["final"] and not as_written["final"]
    phrase = say.GAINS_BY_ENDING if stops_short else say.GAINS
    remarks = [phrase(gains=gains)] if gains else []
    both_over = scoring["final"] and as_written["final"]
    if both_over and scoring["winners"] != as_written["winners"]:
        remarks.append(say.OTHER_WINNERS(winners=_winners(scoring), written=_winners(as_written)))
    return remarks


def _result(scoring: Json) -> Message:
    scores = [f"{name} {points}" for name, points in points_in(scoring).items()]
    return say.BREACH_RESULT(scores=scores, winners=_winners(scoring))


def _winners(scoring: Json) -> Sequence[str | Message]:
    return scoring["winners"] or [say.NOBODY()]


def _joined(first: Message, *others: Message) -> Message:
    return BOTH(first=first, second=_joined(*others)) if others else first


def _in_notation(game: ServedGame, log: Log, edits: Sequence[Edit]) -> Iterator[Message]:
    entries = log.entries or []
    for edit in edits:
        if edit.reassigns:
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


def _as_json(log: Log, edits: Sequence[Edit], choices: Choices) -> Iterator[Json]:
    entries = log.entries or []
    for index, edit in enumerate(edits):
        # The likeliest outcome is filled in, so that a client can apply the edit without asking.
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
