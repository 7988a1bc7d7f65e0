"""Questions about logs that may be of one game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from referee.logs.concerns import Kind
from referee.logs.slots import SlotKey
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import References
from referee.tournament.questions.model import (
    Answer,
    Question,
    apart_by_source,
    as_it_is,
    ask,
    cause_in_seating,
    cause_in_sources,
    ignoring,
    none_counting,
)
from referee.tournament.ranking.copies import (
    all_count_id,
    counts_once_id,
    lost_result_id,
    lost_results,
)
from referee.tournament.ranking.matches import Finding, Match, source_subject
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 4  # copies, each of which may be the one that counts


def about_conflict(finding: Finding, references: References) -> Question:
    """One round and table has different results, and none counts."""
    copies, first = finding.matches, finding.matches[0]
    answers = [
        none_counting(references, copies, say.NONE_COUNTS()),
        *_only_one(copies, references),
        *apart_by_source(copies),
        as_it_is(all_count_id(first), say.ALL_COUNT()),
    ]
    identifier = question_id(Kind.CONFLICT, first.slot_subject)
    cause = cause_in_sources(Kind.CONFLICT, copies)
    return Question(identifier, finding.concern.message, answers, cause)


def about_repeats(finding: Finding, references: References) -> Question:
    """The same players have several results and no round, and all count."""
    copies, first = finding.matches, finding.matches[0]
    if len({match.address.result for match in copies}) == 1:
        fewer = [as_it_is(counts_once_id(first), say.ONE_GAME())]
    else:
        fewer = list(_only_one(copies, references))
    answers = [as_it_is(all_count_id(first), say.ALL_COUNT()), *apart_by_source(copies), *fewer]
    identifier = question_id(Kind.REPEAT, first.slot_subject)
    cause = cause_in_sources(Kind.REPEAT, copies)
    return Question(identifier, finding.concern.message, answers, cause)


def about_equal_results(finding: Finding, references: References) -> Question:
    """Several files or tabs have the same result, which counts once."""
    copies = finding.matches
    identifier = question_id(Kind.COPY, sorted(source_subject(copy.source) for copy in copies))
    answers = [as_it_is(identifier, say.ONE_GAME()), *apart_by_source(copies)]
    return Question(identifier, finding.concern.message, answers)


def about_other_copy(finding: Finding, references: References) -> Question:
    """One copy counts, and another is faulty or contradicts its moves or boards."""
    _, other = finding.matches
    answers = [_is_a_copy(other, references), *apart_by_source(finding.matches)]
    identifier = question_id(Kind.OTHER_COPY, other.result_subject)
    return ask(identifier, finding.concern.message, *answers)


def about_seating(finding: Finding) -> Question:
    [match] = finding.matches
    identifier = question_id(Kind.NOT_AS_SEATED, match.slot_subject, sorted(match.player_keys))
    return ask(identifier, finding.concern.message, cause=cause_in_seating(match))


def about_lost_results(tournament: Tournament) -> Iterator[Question]:
    for match in lost_results(tournament):
        text = say.LOST_RESULT(entry=tournament.references.to_game(match.address))
        yield ask(lost_result_id(match), text, cause=Kind.LOST_RESULT)


def about_slips(matches: Sequence[Match], references: References) -> Iterator[Question]:
    """A log that lacks a key, such as its round, may repeat or correct one that has it."""
    for slip, others in _partly_keyed(matches):
        identifier = question_id(Kind.SLIP, slip.result_subject)
        answers = [_is_a_copy(slip, references)]
        for other in others:
            if slip.scores != other.scores:
                corrects = say.CORRECTS(place=slip.place, log=other.label)
                event = {"ignore": _entries([other], references), "settled": [identifier]}
                answers.append(Answer(corrects, event))
        text = say.MAY_REPEAT(place=slip.place, log=others[0].label, other=others[0].place)
        yield ask(identifier, text, *answers, cause=cause_in_sources(Kind.SLIP, [slip]))


def _is_a_copy(match: Match, references: References) -> Answer:
    return ignoring(say.IS_A_COPY(place=match.place), _entries([match], references))


def _only_one(copies: Sequence[Match], references: References) -> Iterator[Answer]:
    """An answer for each result that may be the right one, the last first as a correction is."""
    by_result = {match.address.result: match for match in reversed(copies)}
    for result, kept in list(by_result.items())[:MOST_OFFERED]:
        if others := [match for match in copies if match.address.result != result]:
            text = say.ONLY_THIS(place=kept.place, result=result)
            yield ignoring(text, _entries(others, references))


def _entries(matches: Sequence[Match], references: References) -> list[str]:
    return [references.to_game(match.address) for match in matches]


def _partly_keyed(matches: Sequence[Match]) -> Iterator[tuple[Match, list[Match]]]:
    """Each log with the latest of its players' games that have more keys, and none that differs."""
    by_keys: dict[frozenset[str], list[Match]] = defaultdict(list)
    for match in matches:
        if match.result and len(match.players) > 1:
            by_keys[frozenset(key for key in SlotKey._fields if getattr(match.key, key))].append(
                match
            )
    for fewer, more in combinations(sorted(by_keys, key=len), 2):
        shared = sorted(fewer & more)
        by_players: dict[object, dict[object, Match]] = defaultdict(dict)
        totals = Counter[str]()  # A log that repeats these is asked about as a summary.
        for match in by_keys[more]:
            totals.update(dict(match.scores))
            by_players[_likeness(match, shared)][match.scores] = match
        for match in by_keys[fewer]:
            alike = by_players[_likeness(match, shared)]
            if match.scores and match.scores in alike:
                yield match, [alike[match.scores]]
            elif alike and not (match.scores and match.scores <= totals.items()):
                yield match, list(islice(reversed(alike.values()), MOST_OFFERED))


def _likeness(match: Match, keys: Sequence[str]) -> object:
    return match.player_keys, *(getattr(match.key, name) for name in keys)
