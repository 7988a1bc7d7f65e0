"""Questions about logs that may be of one game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from referee.core.phrases import Message
from referee.tournament import messages as say
from referee.tournament.event.slots import Slot
from referee.tournament.questions.games import (
    MOST_LISTED,
    apart_by_source,
    not_counting,
    result_subject,
    slot_subject,
    source_subject,
)
from referee.tournament.questions.model import (
    Answer,
    Question,
    as_it_is,
    ask,
    ignoring,
    question_id,
)
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 4  # copies, each of which may be the one that counts


class CopyQuestions:
    """Collects them, and knows the answers that were given to earlier ones."""

    def __init__(self, tournament: Tournament) -> None:
        self._references, self._settled = tournament.references, tournament.event.settled
        self.questions: list[Question] = []

    def all_count(self, match: Match) -> bool:
        return _all_count_id(match) in self._settled

    def counts_once(self, match: Match) -> bool:
        return _once_id(match) in self._settled

    def about_conflict(self, copies: Sequence[Match]) -> None:
        """One round and table with different results. None counts."""
        first = copies[0]
        text = say.RESULTS_DIFFER(log=first.label, places=[it.place for it in copies[:MOST_LISTED]])
        one_counts, apart = list(self._only_one(copies)), apart_by_source(copies)
        is_correction = len({match.player_keys for match in copies}) == 1
        answers = [*one_counts, *apart] if is_correction else [*apart, *one_counts]
        answers.append(as_it_is(_all_count_id(first), say.ALL_COUNT()))
        answers.append(ignoring(say.NONE_COUNTS(), self._entries(copies)))
        self.questions.append(Question(question_id("conflict", slot_subject(first)), text, answers))

    def about_repeats(self, copies: Sequence[Match]) -> None:
        """The same players, and no round. All count."""
        first, places = copies[0], [match.place for match in copies[:MOST_LISTED]]
        text = say.COUNTED_TWICE(log=first.label, count=len(copies), places=places)
        if len({match.address.result for match in copies}) == 1:
            fewer = [as_it_is(_once_id(first), say.ONE_GAME())]
        else:
            fewer = list(self._only_one(copies))
        answers = [
            as_it_is(_all_count_id(first), say.ALL_COUNT()),
            *apart_by_source(copies),
            *fewer,
        ]
        self.questions.append(Question(question_id("repeat", slot_subject(first)), text, answers))

    def about_equals(self, copies: Sequence[Match]) -> None:
        """They count once. Moves beside scores are one game's, wherever each stands."""
        for is_verified in (False, True):
            by_source = {it.source: it for it in copies if it.is_verified == is_verified}
            if len(alike := list(by_source.values())) > 1:
                places = [match.place for match in alike[:MOST_LISTED]]
                text = say.SAME_RESULT(log=alike[0].label, places=places)
                identifier = question_id("copy", sorted(map(source_subject, by_source)))
                copy, apart = as_it_is(identifier, say.ONE_GAME()), apart_by_source(alike)
                answers = [copy, *apart] if alike[0].key.round else [*apart, copy]
                self.questions.append(Question(identifier, text, answers))

    def about_wrong(self, true: Match, wrong: Match) -> None:
        text = say.COPY_WRONG(log=true.label, place=true.place, other=wrong.place)
        self._about_other(true, wrong, text)

    def about_faulty(self, counted: Match, faulty: Match) -> None:
        text = say.FAULTY_COPY(log=counted.label, place=counted.place, other=faulty.place)
        self._about_other(counted, faulty, text)

    def about_slips(self, matches: Sequence[Match]) -> None:
        """A log that lacks a key, such as its round, may repeat one that has it. Both count."""
        for slip, other in _partly_keyed(matches):
            answers = [not_counting(self._references, slip, say.IS_A_COPY(place=slip.place))]
            if slip.scores != other.scores:
                answers.append(not_counting(self._references, other))
            text = say.MAY_REPEAT(place=slip.place, log=other.label, other=other.place)
            self.questions.append(ask(question_id("slip", result_subject(slip)), text, *answers))

    def _about_other(self, counted: Match, other: Match, text: Message) -> None:
        identifier = question_id("other-copy", result_subject(other))
        answers = [not_counting(self._references, other), *apart_by_source([counted, other])]
        self.questions.append(ask(identifier, text, *answers))

    def _only_one(self, copies: Sequence[Match]) -> Iterator[Answer]:
        """The last is the likeliest, since a correction comes later."""
        by_result = {match.address.result: match for match in reversed(copies)}
        for result, kept in list(by_result.items())[:MOST_OFFERED]:
            if others := [match for match in copies if match.address.result != result]:
                text = say.ONLY_THIS(place=kept.place, result=result)
                yield ignoring(text, self._entries(others))

    def _entries(self, matches: Sequence[Match]) -> list[str]:
        return [self._references.to_game(match.address) for match in matches]


def _all_count_id(match: Match) -> str:
    return question_id("all-count", slot_subject(match))


def _once_id(match: Match) -> str:
    return question_id("counts-once", result_subject(match))


def _partly_keyed(matches: Sequence[Match]) -> Iterator[tuple[Match, Match]]:
    """Pairs of the same players that no key tells apart, the one with fewer keys first."""
    by_keys: dict[frozenset[str], list[Match]] = defaultdict(list)
    for match in matches:
        if match.result and len(match.players) > 1:
            by_keys[frozenset(it for it in Slot._fields if getattr(match.key, it))].append(match)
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
