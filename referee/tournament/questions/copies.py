"""Questions about logs that may be of one game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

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
    ignoring,
    not_counting,
)
from referee.tournament.ranking.copies import all_count_id, counts_once_id
from referee.tournament.ranking.matches import Finding, Match, source_subject

MOST_OFFERED = 4  # copies, each of which may be the one that counts


def about_conflict(finding: Finding, references: References) -> Question:
    """One round and table has different results, and none counts."""
    copies, first = finding.matches, finding.matches[0]
    one_counts, apart = list(_only_one(copies, references)), apart_by_source(copies)
    is_correction = len({match.player_keys for match in copies}) == 1
    answers = [*one_counts, *apart] if is_correction else [*apart, *one_counts]
    answers.append(as_it_is(all_count_id(first), say.ALL_COUNT()))
    answers.append(ignoring(say.NONE_COUNTS(), _entries(copies, references)))
    return Question(
        question_id(Kind.CONFLICT, first.slot_subject), finding.concern.message, answers
    )


def about_repeats(finding: Finding, references: References) -> Question:
    """The same players have several results and no round, and all count."""
    copies, first = finding.matches, finding.matches[0]
    if len({match.address.result for match in copies}) == 1:
        fewer = [as_it_is(counts_once_id(first), say.ONE_GAME())]
    else:
        fewer = list(_only_one(copies, references))
    answers = [as_it_is(all_count_id(first), say.ALL_COUNT()), *apart_by_source(copies), *fewer]
    return Question(question_id(Kind.REPEAT, first.slot_subject), finding.concern.message, answers)


def about_equal_results(finding: Finding, references: References) -> Question:
    """Several files or tabs have the same result, which counts once."""
    copies = finding.matches
    identifier = question_id(Kind.COPY, sorted(source_subject(copy.source) for copy in copies))
    one_game, apart = as_it_is(identifier, say.ONE_GAME()), apart_by_source(copies)
    answers = [one_game, *apart] if copies[0].key.round else [*apart, one_game]
    return Question(identifier, finding.concern.message, answers)


def about_other_copy(finding: Finding, references: References) -> Question:
    """One copy counts, and another is faulty or contradicts its moves or boards."""
    _, other = finding.matches
    answers = [not_counting(references, other), *apart_by_source(finding.matches)]
    return ask(
        question_id(Kind.OTHER_COPY, other.result_subject), finding.concern.message, *answers
    )


def about_slips(matches: Sequence[Match], references: References) -> Iterator[Question]:
    """A log that lacks a key, such as its round, may repeat one that has it. Both count."""
    for slip, other in _partly_keyed(matches):
        answers = [not_counting(references, slip, say.IS_A_COPY(place=slip.place))]
        if slip.scores != other.scores:
            answers.append(not_counting(references, other))
        text = say.MAY_REPEAT(place=slip.place, log=other.label, other=other.place)
        yield ask(question_id(Kind.SLIP, slip.result_subject), text, *answers)


def _only_one(copies: Sequence[Match], references: References) -> Iterator[Answer]:
    """An answer for each result that may be the right one, the last first as a correction is."""
    by_result = {match.address.result: match for match in reversed(copies)}
    for result, kept in list(by_result.items())[:MOST_OFFERED]:
        if others := [match for match in copies if match.address.result != result]:
            text = say.ONLY_THIS(place=kept.place, result=result)
            yield ignoring(text, _entries(others, references))


def _entries(matches: Sequence[Match], references: References) -> list[str]:
    return [references.to_game(match.address) for match in matches]


def _partly_keyed(matches: Sequence[Match]) -> Iterator[tuple[Match, Match]]:
    """Pairs of the same players that no key tells apart, the one with fewer keys first."""
    by_keys: dict[frozenset[str], list[Match]] = defaultdict(list)
    for match in matches:
        if match.result and len(match.players) > 1:
            by_keys[frozenset(key for key in SlotKey._fields if getattr(match.key, key))].append(
                match
            )
    for fewer, more in combinations(sorted(by_keys, key=len), 2):
        shared = sorted(fewer & more)
        by_players: dict[object, dict[object, Match]] = defaultdict(dict)
        for match in by_keys[more]:
            by_players[_likeness(match, shared)][match.scores] = match
        for match in by_keys[fewer]:
            alike = by_players[_likeness(match, shared)]
            if match.scores and match.scores in alike:
                yield match, alike[match.scores]
            elif alike and ("round" in shared or "table" in shared):  # or they may have met again
                yield match, next(iter(alike.values()))


def _likeness(match: Match, keys: Sequence[str]) -> object:
    return match.player_keys, *(getattr(match.key, name) for name in keys)
