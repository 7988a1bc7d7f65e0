"""Questions about rounds and sheets that may be no ordinary part of the event."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from referee.logs.concerns import Kind
from referee.logs.messages import AT
from referee.logs.slots import Slot, SlotKey
from referee.logs.vocabulary import is_stage
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import to_slot
from referee.tournament.questions.model import (
    Answer,
    Question,
    as_it_is,
    ask,
    ignoring,
    not_counting,
    without_source,
)
from referee.tournament.ranking.finals import Final
from referee.tournament.ranking.matches import MOST_LISTED, Match, source_subject
from referee.tournament.ranking.tournament import Tournament

_NUMBER = re.compile(r"[1-9][\d.]*|[ivx]+|[a-h]")
_FINAL = re.compile(r"final\w*(?: round| table)?")  # It also fits `Finaltisch` and `finalowy`.


def about_odd_rounds(final: Final, tournament: Tournament) -> Iterator[Question]:
    odd = _odd_rounds(final.heats)
    # An answer adds a stage below those before it, so the round that was played last comes first.
    slots = sorted(odd, key=_is_final)[::-1]
    # Few players go on to a final, while all may play a practice round.
    sizes = Counter(match.key.round for match in final.heats for _ in match.players)
    largest = max(sizes.values(), default=0)
    stages = [
        slot
        for slot in slots[:MOST_LISTED]
        if slot.table or is_stage(slot.round) or sizes[slot.key.round] < largest
    ]
    for slot in slots:
        name, is_unnamed = _name(slot), not tournament.final
        identifier = question_id(Kind.ODD_ROUND, slot.key.round or slot.key)
        answers = _as_stage(slot, final, tournament)
        # Only the sheet's own word for a final puts first an answer that changes the standings.
        answers.insert(1 if is_unnamed and _is_final(slot) else 0, as_it_is(identifier))
        if is_unnamed and slot in stages and stages[1:]:
            in_order = say.IN_ORDER(logs=list(map(_name, stages)))
            answers.append(Answer(in_order, {"final": list(map(to_slot, stages))}))
        answers.append(ignoring(say.ROUND_UNCOUNTED(round=name), [to_slot(slot)]))
        text = say.ODD_ROUND(round=name) if slot.round else say.ODD_TABLE(table=name)
        yield Question(identifier, AT(place=odd[slot].place, warning=text), answers)


def _odd_rounds(heats: Sequence[Match]) -> dict[Slot, Match]:
    """The first game of each named round among numbered ones, and of each table such as `Final`."""
    rounds = {match.key.round for match in heats if match.key.round}
    usual = max(map(_how_numbered, rounds), default=0)
    first: dict[SlotKey, tuple[Slot, Match]] = {}
    for match in heats:
        name, table = match.key.round, Slot(table=match.slot.table.rpartition(", ")[2])
        if name and (_how_numbered(name) < usual or (is_stage(name) and len(rounds) > 1)):
            first.setdefault(SlotKey(round=name), (Slot(round=match.slot.round), match))
        elif "final" in table.key.table and len(heats) > 1:
            first.setdefault(table.key, (table, match))
    return dict(first.values())


def _name(slot: Slot) -> str:
    return slot.round or slot.table.removeprefix("table ")


def _is_final(slot: Slot) -> bool:
    return bool(_FINAL.fullmatch(slot.key.round or slot.key.table))


def _as_stage(slot: Slot, final: Final, tournament: Tournament) -> list[Answer]:
    name, entry = _name(slot), to_slot(slot)
    named, answers = tournament.final, []
    if not named or (final.is_to_come and isinstance(named, str)):
        answers.append(Answer(say.IS_FINAL(round=name), {"final": entry}))
    if named:
        answers.append(Answer(say.IS_NEXT_STAGE(round=name), with_stages([entry], tournament)))
    if isinstance(named, str) and named and not final.is_to_come:
        answers.append(Answer(say.IS_FIRST_STAGE(round=name), {"final": [entry, named]}))
    return answers


def with_stages(entries: Sequence[str], tournament: Tournament) -> dict[str, list[str]]:
    """The setting that adds stages. It repeats a single name, which a list would replace."""
    final = tournament.final
    return {"final": [final, *entries] if isinstance(final, str) else list(entries)}


def about_missing_results(
    unplayed: Sequence[Match], played: Sequence[Match], tournament: Tournament
) -> Iterator[Question]:
    """A table that is only seated is in order until a later round has results."""

    def when(match: Match) -> tuple[str, bool, str]:
        """The names of stages do not tell which was played first."""
        date, _, is_named, number = match.key.order_of_play
        return date, is_named, "" if is_named else number

    latest = max((when(match) for match in played if not match.is_bye), default=None)
    for match in unplayed:
        if latest and match.key.round and when(match) < latest:
            text = AT(place=match.place, warning=say.NO_RESULT(log=match.label))
            never = not_counting(tournament.references, match, say.NOT_PLAYED(log=match.label))
            cause = Kind.NO_RESULT, match.game, match.slot.key.period
            yield ask(question_id(Kind.NO_RESULT, match.slot_subject), text, never, cause=cause)


def about_summaries(matches: Sequence[Match], tournament: Tournament) -> Iterator[Question]:
    """Asks about a list with no round or table, if it stands among games or has their totals."""
    is_placed = {match: bool(match.key.round or match.key.table) for match in matches}
    placed = [match for match in matches if is_placed[match]]
    workbooks = {match.source.file for match in placed if match.source.sheet}
    sources = {match.source for match in placed}
    totals = Counter[str]()
    for match in placed:
        totals.update(dict(match.scores))
    for match in matches:
        repeats_totals = match.scores and match.scores <= totals.items()
        in_workbook = match.source.file in workbooks
        is_among_games = not match.key.date if match.source in sources else in_workbook
        if not is_placed[match] and (repeats_totals or is_among_games):
            answers = [not_counting(tournament.references, match)]
            if match.source not in sources:  # Its totals will change, so the whole sheet is named.
                answers = without_source(tournament.references, match.source) or answers
            text = AT(place=match.place, warning=say.SUMMARY())
            yield ask(question_id(Kind.SUMMARY, source_subject(match.source)), text, *answers)


def _how_numbered(name: str) -> int:
    """2 for `3` or `iv`, 1 for `manche 3`, and 0 for `practice` or `0`."""
    if _NUMBER.fullmatch(name):
        return 2
    return 1 if re.search("[1-9]", name) else 0
