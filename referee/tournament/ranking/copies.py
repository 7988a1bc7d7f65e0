"""A table that was handed in more than once counts once, or not at all if its results differ."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.tournament.event.slots import Slot
from referee.tournament.questions.copies import CopyQuestions
from referee.tournament.questions.model import Question
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament


def without_copies(
    matches: Sequence[Match], tournament: Tournament
) -> tuple[list[Match], list[Question]]:
    """One match for each game, in their order, and the questions that come of choosing them."""
    matches = _with_known_dates(matches)
    games: dict[object, list[Match]] = defaultdict(list)
    for match in matches:
        games[match.identity].append(match)
    asked = CopyQuestions(tournament)
    chosen: dict[Match, Match] = {}  # what stands in the place of each match that is kept
    for copies in games.values():
        chosen |= {copies[0]: copies[0]} if len(copies) == 1 else _chosen(copies, asked)
    kept = [chosen[match] for match in matches if match in chosen]
    asked.about_slips(kept)
    return kept, asked.questions


def _with_known_dates(matches: Sequence[Match]) -> list[Match]:
    """A copy with no date takes that of its round and table, if they have only one."""
    dates: dict[Slot, set[str]] = defaultdict(set)
    for match in matches:
        if match.key.date and match.key.round and match.key.table:
            dates[match.key._replace(date="")].add(match.key.date)
    only = {key: key._replace(date=min(own)) for key, own in dates.items() if len(own) == 1}
    return [replace(it, key=only[it.key]) if it.key in only else it for it in matches]


def _chosen(copies: list[Match], asked: CopyQuestions) -> dict[Match, Match]:
    played = [match for match in copies if not match.is_unplayed] or copies[:1]
    counting = [match for match in played if match.result]
    faulty = {match: match for match in played if not match.result}
    everything = {match: match for match in played}
    if not counting:
        return faulty
    first = counting[0]
    if faulty and first.key.round and first.key.table:
        asked.about_faulty(first, next(iter(faulty)))
    if asked.all_count(first):
        return everything
    others = {match: match for match in faulty if not _is_spare(match, first)}
    if len(counting) == 1:
        return {first: first} | others
    # Without a round or a score, the same players may simply have met again.
    is_one_game = first.key.round or (first.key.table and all(it.scores for it in counting))
    if (is_one_game or asked.counts_once(first)) and (agreed := _agreed(counting, asked)):
        return {first: agreed} | others
    if not first.key.round:
        asked.about_repeats(counting)
        return everything
    asked.about_conflict(counting)
    logs = tuple(number for match in counting for number in match.logs)
    return {first: replace(first, result=None, logs=logs)} | faulty


def _is_spare(faulty: Match, counted: Match) -> bool:
    """Whether a faulty log is surely of the game that counts, so that no game is missing."""
    return bool(
        counted.key.round and counted.key.table and faulty.player_keys <= counted.player_keys
    )


def _agreed(copies: list[Match], asked: CopyQuestions) -> Match | None:
    """Moves or boards give the scores, and a ruling gives the ranks, whichever copy has them."""
    verified = [match for match in copies if match.is_verified]
    scored = verified or [match for match in copies if match.scores] or copies
    ranked = [match for match in copies if match.is_ruled] or verified or copies
    if _differ(copies, lambda it: it.player_keys) or _differ(scored, lambda it: it.scores):
        return None
    if _differ(ranked, _ranks):
        return None
    true = scored[0]
    if wrong := _contradicting(true, copies):
        if not true.key.round:
            return None
        asked.about_wrong(true, wrong[0])
    else:
        asked.about_equals(copies)
    return _with_scores(ranked[0], true)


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
