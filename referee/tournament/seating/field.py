"""Who is to be seated."""

from collections.abc import Sequence
from math import inf
from random import Random

from referee.core.names import name_key
from referee.logs.parsing import cut as shortened
from referee.logs.vocabulary import is_bye, is_surely_total
from referee.tournament import messages as say
from referee.tournament.ranking.matches import MOST_LISTED
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.seating.wishes import Wishes, impossible

Field = dict[str, str]  # the players' names, by key


def field_of(ranking: Ranking, tournament: Tournament, wishes: Wishes) -> Field:
    """The roster, or with none, all who have played or been seated. Sorted by key."""
    roster = tournament.roster
    if roster.twice:
        name, place = roster.twice[0]
        raise impossible(say.SEATED_TWICE(name=name, place=place))
    # Those on a list are players, whether its numbers turn out to be their scores or their ages.
    offers = [offer for finding in tournament.findings for offer in finding.concern.offers]
    listed = {name: is_out for offer in offers for name, is_out in offer.listed.items()}
    names = {tournament.key(name): tournament.true_name(name) for name in listed}
    known = roster.names or names | _players_of(ranking, wishes)
    unread = [sheet.as_log() for sheet in roster.unread] + ([] if known else tournament.unread)
    for log in unread:
        if problem := log.unreadable:
            raise impossible(
                say.PLAYERS_UNREAD(place=log.place(problem.line), reason=problem.message)
            )
    without = [*tournament.event.out, *wishes.without]
    for name in without:
        if tournament.key(name) not in known.keys() | ranking.names.keys():
            raise impossible(say.NOT_A_PLAYER(name=shortened(name)))
    out = roster.out | set(map(tournament.key, [*without, *filter(listed.get, listed)]))
    field = {key: known[key] for key in sorted(known.keys() - out)}
    for name in field.values():
        if is_bye(name) or is_surely_total(name):
            raise impossible(say.NAME_MISREAD(name=name))
    return field


def cut(field: Field, ranking: Ranking, count: int) -> Field:
    """The best so many, in the order of their ranks."""
    ranks = _ranks(ranking)
    ranked = [key for key in ranks if key in field]
    if len(ranked) < count:
        raise impossible(say.TOO_FEW_RANKED(count=count, ranked=len(ranked)))
    last = ranks[ranked[count - 1]]
    if len(ranked) > count and ranks[ranked[count]] == last:
        tied = [field[key] for key in ranked if ranks[key] == last]
        raise impossible(say.TIE_AT_CUT(count=count, players=tied[:MOST_LISTED], tied=len(tied)))
    return {key: field[key] for key in ranked[:count]}


def in_rank_order(keys: Sequence[str], ranking: Ranking, rng: Random) -> list[int]:
    """The players' numbers. Those who share a rank are shuffled, and those with none come last."""
    ranks, numbers = _ranks(ranking), list(range(len(keys)))
    rng.shuffle(numbers)
    return sorted(numbers, key=lambda number: ranks.get(keys[number], inf))


def _ranks(ranking: Ranking) -> dict[str, int]:
    return {name_key(row["name"]): row["rank"] for row in ranking.rows}


def _players_of(ranking: Ranking, wishes: Wishes) -> Field:
    """Everyone who has played or been seated. A faulty log's names may be no names at all."""
    kept = [match for match in ranking.matches if match.source.file not in wishes.replaced]
    sound = [match for match in kept if match.result or match.is_unplayed]
    return {key: ranking.names[key] for match in sound for key in match.player_keys}
