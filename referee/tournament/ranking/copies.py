"""A table that was handed in more than once counts once, or not at all if its results differ."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.formats.tables.vocabulary import round_key, table_key
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Match

MOST_LISTED = 10  # places in one warning


def without_copies(matches: Sequence[Match]) -> tuple[list[Match], list[Message]]:
    """One match for each game played, and the warnings that come of choosing them."""
    tables: dict[object, list[Match]] = defaultdict(list)
    for match in matches:
        tables[_identity(match)].append(match)
    kept: list[Match] = []
    warnings: list[Message] = []
    for copies in tables.values():
        kept += copies if len(copies) == 1 else _chosen(copies, warnings)
    order = {match.place: index for index, match in enumerate(matches)}
    return sorted(kept, key=lambda match: order[match.place]), warnings


def _identity(match: Match) -> object:
    """A round and a table name one game. With less than both, the players must be the same too."""
    where = round_key(match.round), table_key(match.table)
    if all(where) and len(match.players) != 1:
        return where
    if any(where):
        return where, _players(match)
    # With neither, only the same scores suggest a copy.
    return _scores(match) or id(match)


def _chosen(copies: list[Match], warnings: list[Message]) -> list[Match]:
    counting = [match for match in copies if match.result]
    faulty = [match for match in copies if not match.result]
    if not counting:
        return faulty
    first = counting[0]
    if faulty and first.round and first.table:
        warnings.append(say.FAULTY_COPY(log=first.label, place=first.place, other=faulty[0].place))
    if len(counting) == 1:
        return copies
    places = [match.place for match in counting[:MOST_LISTED]]
    # Without a round or a score, the same players may simply have met again.
    is_one_game = first.round or (first.table and all(map(_scores, counting)))
    if is_one_game and (agreed := _agreed(counting, warnings)):
        return [agreed, *faulty]
    if not first.round:
        warnings.append(say.COUNTED_TWICE(log=first.label, count=len(counting), places=places))
        return copies
    warnings.append(say.RESULTS_DIFFER(log=first.label, places=places))
    return [replace(first, result=None), *faulty]


def _agreed(copies: list[Match], warnings: list[Message]) -> Match | None:
    """Moves or boards give the scores, and a ruling gives the ranks, whichever copy has them."""
    verified = [match for match in copies if match.is_verified]
    scored = verified or list(filter(_scores, copies)) or copies
    ranked = [match for match in copies if match.is_ruled] or verified or copies
    if _differ(_players, copies) or _differ(_scores, scored) or _differ(_ranks, ranked):
        return None
    true = scored[0]
    if wrong := _contradicting(true, copies):
        if not true.round:
            return None
        warnings.append(say.COPY_WRONG(log=true.label, place=true.place, other=wrong[0].place))
    return _with_scores(ranked[0], true)


def _differ(aspect: Callable[[Match], object], copies: list[Match]) -> bool:
    return len(set(map(aspect, copies))) > 1


def _contradicting(true: Match, copies: list[Match]) -> list[Match]:
    """The copies that claim other scores, or deny a win that was verified."""
    wrong = [match for match in copies if not _scores(match) <= _scores(true)]
    if true.is_verified:
        wrong += [match for match in copies if not _winners(match) >= _winners(true)]
    return wrong


def _with_scores(ruling: Match, scored: Match) -> Match:
    assert ruling.result
    names = {name_key(name): name for name in ruling.players}
    scores = {names[key]: score for key, score in _scores(scored)}
    return replace(ruling, result=replace(ruling.result, scores=scores))


def _players(match: Match) -> frozenset[str]:
    return frozenset(map(name_key, match.players))


def _scores(match: Match) -> frozenset[tuple[str, int]]:
    scores = match.result.scores if match.result else {}
    return frozenset((name_key(name), score) for name, score in scores.items())


def _ranks(match: Match) -> frozenset[tuple[str, int]]:
    ranks = match.result.ranks if match.result else {}
    return frozenset((name_key(name), rank) for name, rank in ranks.items())


def _winners(match: Match) -> set[str]:
    return set(map(name_key, match.result.winners if match.result else ()))
