"""A table that was handed in more than once counts once, or not at all if its results differ."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.concerns import Concern, Kind
from referee.logs.slots import SlotKey
from referee.logs.vocabulary import days_meant
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.ranking.matches import MOST_LISTED, Finding, Match, places_of
from referee.tournament.ranking.tournament import Tournament

# For each match that is kept, the one that counts in its place: itself, or one made of its copies.
Kept = dict[Match, Match]


def without_copies(
    matches: Sequence[Match], settled: Sequence[str]
) -> tuple[list[Match], list[Finding]]:
    """One match for each game, in their order, and what was doubtful in choosing them."""
    matches = _with_known_dates(_with_dates_spelt_alike(matches))
    games: dict[object, list[Match]] = defaultdict(list)
    for match in matches:
        games[match.identity].append(match)
    chooser, kept = _Chooser(settled), Kept()
    for copies in games.values():
        kept |= _all_of(copies) if len(copies) == 1 else chooser.choose(copies)
    return [kept[match] for match in matches if match in kept], chooser.findings


def all_count_id(match: Match) -> str:
    """The id by which a director says that the copies of this match are different games."""
    return question_id(Kind.ALL_COUNT, match.slot_subject)


def counts_once_id(match: Match) -> str:
    """The id by which a director says that the copies of this match are one game."""
    return question_id(Kind.COUNTS_ONCE, match.result_subject)


def lost_result_id(match: Match) -> str:
    """The id by which a director says that no other result takes the place of this ignored one."""
    return question_id(Kind.LOST_RESULT, match.slot.key, match.address.result)


def lost_results(tournament: Tournament) -> list[Match]:
    """The results that the event ignores in favour of another, where there is no other.

    The other has the same table or the same players, and no key that tells the two apart.
    """

    def marks(match: Match) -> list[object]:
        players = frozenset(map(tournament.key, match.players))
        table = match.key.round, match.key.table
        return [players, table] if all(table) else [players]

    settled = set(tournament.event.settled)
    on_purpose = [match for match in tournament.rejected if lost_result_id(match) in settled]
    played = [match for match in tournament.all_matches if not match.is_unplayed]
    keys: dict[object, set[SlotKey]] = defaultdict(set)
    for match in (*played, *on_purpose):
        for mark in marks(match):
            keys[mark].add(match.key)
    return [
        match
        for match in tournament.rejected
        if not any(match.key.may_be(key) for mark in marks(match) for key in keys[mark])
    ]


def _with_dates_spelt_alike(matches: Sequence[Match]) -> list[Match]:
    """A game of `3/6/2026` may be a copy of one of `2026-03-06`, and then takes that date."""

    def dated(match: Match, day: str) -> Match:
        return match if day == match.key.date else replace(match, key=match.key._replace(date=day))

    games = {match.identity for match in matches}
    readings = ([dated(match, day) for day in days_meant(match.key.date)] for match in matches)
    return [
        next((reading for reading in own if reading.identity in games), match)
        for match, own in zip(matches, readings, strict=True)
    ]


def _with_known_dates(matches: Sequence[Match]) -> list[Match]:
    """A copy with no date takes that of its round and table, if they have only one."""
    dates: dict[SlotKey, set[str]] = defaultdict(set)
    for match in matches:
        if match.key.date and match.key.round and match.key.table:
            dates[match.key._replace(date="")].add(match.key.date)
    dated = {key: key._replace(date=min(own)) for key, own in dates.items() if len(own) == 1}
    return [
        replace(match, key=dated[match.key]) if match.key in dated else match for match in matches
    ]


def not_as_seated(matches: Sequence[Match]) -> Iterator[Finding]:
    """The tables whose results have other players than any seating of that table."""
    seatings: dict[SlotKey, dict[frozenset[str], Match]] = defaultdict(dict)
    results: dict[SlotKey, dict[frozenset[str], Match]] = defaultdict(dict)
    for match in _with_known_dates(matches):
        if match.key.table and (match.is_unplayed or match.result):
            (seatings if match.is_unplayed else results)[match.key][match.player_keys] = match
    for key, seated in seatings.items():
        if results[key] and results[key].keys().isdisjoint(seated):
            [*_, result], [*_, seating] = results[key].values(), seated.values()
            message = say.NOT_AS_SEATED(
                log=result.label,
                place=result.place,
                players=result.players[:MOST_LISTED],
                other=seating.place,
                seated=seating.players[:MOST_LISTED],
            )
            yield Finding(Concern(Kind.NOT_AS_SEATED, message), [result])


class _Chooser:
    """Chooses among the copies of each game, as the director has settled, and notes its doubts."""

    def __init__(self, settled: Sequence[str]) -> None:
        self._settled = set(settled)
        self.findings: list[Finding] = []

    def choose(self, copies: list[Match]) -> Kept:
        played = [match for match in copies if not match.is_unplayed] or copies[:1]
        sound = [match for match in played if match.result]
        faulty = [match for match in played if not match.result]
        if not sound:
            return _all_of(faulty)
        first = sound[0]
        if faulty and first.key.round and first.key.table:
            message = say.FAULTY_COPY(log=first.label, place=first.place, other=faulty[0].place)
            self._note(Kind.OTHER_COPY, message, [first, faulty[0]])
        if all_count_id(first) in self._settled:
            return _all_of(played)
        if agreed := self._as_one_game(sound):
            return {first: agreed} | _all_of([log for log in faulty if not _is_spare(log, first)])
        return self._without_agreement(sound) | _all_of(faulty)

    def _as_one_game(self, copies: list[Match]) -> Match | None:
        """The one game that these copies tell of, or None if they differ or may be several."""
        first = copies[0]
        if len(copies) == 1:
            return first
        # Without a round or a score, the same players may simply have met again.
        is_one_game = first.key.round or (first.key.table and all(copy.scores for copy in copies))
        return (
            self._agreed(copies) if is_one_game or counts_once_id(first) in self._settled else None
        )

    def _agreed(self, copies: list[Match]) -> Match | None:
        """Moves or boards give the scores, and a ruling the ranks, whichever copy has them."""
        verified = [match for match in copies if match.is_verified]
        scored = verified or [match for match in copies if match.scores] or copies
        ranked = [match for match in copies if match.is_ruled] or verified or copies
        if (
            _differ(copies, lambda match: match.player_keys)
            or _differ(scored, lambda match: match.scores)
            or _differ(ranked, _ranks)
        ):
            return None
        true = scored[0]
        if wrong := _contradicting(true, copies):
            if not true.key.round:
                return None
            message = say.COPY_WRONG(log=true.label, place=true.place, other=wrong[0].place)
            self._note(Kind.OTHER_COPY, message, [true, wrong[0]])
        elif not (true.is_bye and true.key.round):  # A seating has the same bye as its results.
            self._note_equal_results(copies)
        return _with_scores(ranked[0], true)

    def _without_agreement(self, copies: list[Match]) -> Kept:
        """Copies that name their round conflict, and none counts. Without a round, all count."""
        first, places = copies[0], places_of(copies)
        if not first.key.round:
            message = say.COUNTED_TWICE(count=len(copies), places=places)
            self._note(Kind.REPEAT, message, copies)
            return _all_of(copies)
        self._note(Kind.CONFLICT, say.RESULTS_DIFFER(log=first.label, places=places), copies)
        logs = tuple(number for match in copies for number in match.logs)
        return {first: replace(first, result=None, logs=logs)}

    def _note_equal_results(self, copies: Sequence[Match]) -> None:
        """Equal results in two files may be of two evenings. Moves beside scores are of one."""
        for is_verified in (False, True):
            by_source = {copy.source: copy for copy in copies if copy.is_verified == is_verified}
            if len(alike := list(by_source.values())) > 1:
                message = say.SAME_RESULT(result=alike[0].address.result, places=places_of(alike))
                self._note(Kind.COPY, message, alike)

    def _note(self, kind: Kind, message: Message, matches: Sequence[Match]) -> None:
        self.findings.append(Finding(Concern(kind, message), matches))


def _all_of(matches: Sequence[Match]) -> Kept:
    return {match: match for match in matches}


def _is_spare(faulty: Match, counted: Match) -> bool:
    """Whether a faulty log is surely of the game that counts, so that no game is missing."""
    return bool(
        counted.key.round and counted.key.table and faulty.player_keys <= counted.player_keys
    )


def _differ(copies: list[Match], aspect: Callable[[Match], object]) -> bool:
    return len(set(map(aspect, copies))) > 1


def _contradicting(true: Match, copies: list[Match]) -> list[Match]:
    """The copies that claim other scores, or deny a win that was verified."""
    wrong = [match for match in copies if not match.scores <= true.scores]
    if true.is_verified:
        wrong += [match for match in copies if not _winners(match) >= _winners(true)]
    return wrong


def _with_scores(ruling: Match, scored: Match) -> Match:
    assert ruling.result
    names = {name_key(name): name for name in ruling.players}
    scores = {names[key]: score for key, score in scored.scores}
    result = replace(ruling.result, scores=scores)
    return replace(ruling, result=result, logs=(*ruling.logs, *scored.logs))


def _ranks(match: Match) -> frozenset[tuple[str, int]]:
    ranks = match.result.ranks if match.result else {}
    return frozenset((name_key(name), rank) for name, rank in ranks.items())


def _winners(match: Match) -> set[str]:
    return set(map(name_key, match.result.winners if match.result else ()))
