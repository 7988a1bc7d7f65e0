"""Questions about rounds and sheets that may be no ordinary part of the event."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from referee.logs.concerns import Kind
from referee.logs.messages import AT
from referee.logs.slots import Slot
from referee.logs.vocabulary import FINALS, is_stage
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import to_slot
from referee.tournament.questions.model import (
    Answer,
    Question,
    ask,
    ignoring,
    not_counting,
    without_source,
)
from referee.tournament.ranking.finals import Final
from referee.tournament.ranking.matches import MOST_LISTED, Match, source_subject
from referee.tournament.ranking.tournament import Tournament

_NUMBER = re.compile(r"[1-9][\d.]*|[ivx]+|[a-h]")


def _odd_rounds(heats: Sequence[Match]) -> list[Match]:
    """The first game of each round that has a name, such as `Practice`, among numbered ones."""
    first = {match.key.round: match for match in reversed(heats) if match.key.round}
    usual = max(map(_how_numbered, first), default=0)
    return [
        match
        for name, match in reversed(first.items())
        if _how_numbered(name) < usual or (is_stage(name) and len(first) > 1)
    ]


def about_odd_rounds(final: Final, tournament: Tournament) -> Iterator[Question]:
    sizes = Counter(match.key.round for match in final.heats for _ in match.players)
    # An answer adds a stage below those before it, so the round that was played last comes first.
    odd = _odd_rounds(final.heats)[::-1]
    odd.sort(key=lambda match: match.key.round not in FINALS)
    # Few players go on to a final, while all may play a practice round.
    largest = max(sizes.values(), default=0)
    like_stages = [
        match for match in odd if sizes[match.key.round] < largest or is_stage(match.key.round)
    ]
    for match in odd:
        stages, practice = _as_stage(match, final, tournament), _as_practice(match)
        if match in like_stages and like_stages[1:] and not tournament.event.final:
            stages.insert(0, _as_all_stages(like_stages))
        answers = [*stages, practice] if match in like_stages else [practice, *stages]
        text = AT(place=match.place, warning=say.ODD_ROUND(round=match.slot.round))
        yield ask(question_id(Kind.ODD_ROUND, match.key.round), text, *answers)


def _as_all_stages(matches: Sequence[Match]) -> Answer:
    names = [match.slot.round for match in matches[:MOST_LISTED]]
    return Answer(
        say.IN_ORDER(logs=names), {"final": [to_slot(Slot(round=name)) for name in names]}
    )


def _as_practice(match: Match) -> Answer:
    name = match.slot.round
    return ignoring(say.ROUND_UNCOUNTED(round=name), [to_slot(Slot(round=name))])


def _as_stage(match: Match, final: Final, tournament: Tournament) -> list[Answer]:
    name, entry = match.slot.round, to_slot(Slot(round=match.slot.round))
    named, answers = tournament.event.final, []
    if not named or (final.is_to_come and isinstance(named, str)):
        answers.append(Answer(say.IS_FINAL(round=name), {"final": entry}))
    if named:
        answers.append(Answer(say.IS_NEXT_STAGE(round=name), with_stages([entry], tournament)))
    if isinstance(named, str) and named and not final.is_to_come:
        answers.append(Answer(say.IS_FIRST_STAGE(round=name), {"final": [entry, named]}))
    return answers


def with_stages(entries: Sequence[str], tournament: Tournament) -> dict[str, list[str]]:
    """The setting that adds stages. It repeats a single name, which a list would replace."""
    final = tournament.event.final
    return {"final": [final, *entries] if isinstance(final, str) else list(entries)}


def about_missing_results(
    unplayed: Sequence[Match], played: Sequence[Match], tournament: Tournament
) -> Iterator[Question]:
    """A table that is only seated is in order until a later round has results."""
    rounds = [match.key._replace(group="").order_of_play for match in played if not match.is_bye]
    latest = max(rounds, default=None)
    for match in unplayed:
        if latest and match.key.round and match.key._replace(group="").order_of_play < latest:
            text = AT(place=match.place, warning=say.NO_RESULT(log=match.label))
            never = not_counting(tournament.references, match, say.NOT_PLAYED(log=match.label))
            yield ask(question_id(Kind.NO_RESULT, match.slot_subject), text, never)


def about_summaries(matches: Sequence[Match], tournament: Tournament) -> Iterator[Question]:
    """Asks about a list with no round or table, in a workbook with games or with their totals."""
    is_placed = {match: bool(match.key.round or match.key.table) for match in matches}
    placed = [match for match in matches if is_placed[match]]
    workbooks = {match.source.file for match in placed if match.source.sheet}
    sources = {match.source for match in placed}
    totals = Counter[str]()
    for match in placed:
        totals.update(dict(match.scores))
    for match in matches:
        repeats_totals = match.scores and match.scores <= totals.items()
        if not is_placed[match] and (repeats_totals or match.source.file in workbooks):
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
