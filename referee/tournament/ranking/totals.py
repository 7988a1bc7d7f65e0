"""Tells a sheet of the players' totals from a game, so that no result counts twice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from math import isclose

from referee.core.names import name_key
from referee.games import GAMES
from referee.logs.vocabulary import total_word
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament


def are_totals(rows: Sequence[Sequence[str]], ranking: Ranking, tournament: Tournament) -> bool:
    """Whether the rows list players of several games, each with the total that the results give."""
    listed: dict[str, list[float]] = {}
    for cells in rows:
        keys = [key for key in map(tournament.key, cells) if key in ranking.names]
        numbers = list(_numbers(cells))
        if keys:
            if keys[0] in listed:
                return False
            listed[keys[0]] = numbers
        elif listed and any(numbers) and not any(map(total_word, cells)):
            return False  # This may be the result of someone who has played no other game.
    # A list that is as short as one game could match some players' totals by chance.
    if len(listed) < min(len(ranking.rows), GAMES[ranking.game].info.max_players + 1):
        return False
    games = [match for match in ranking.played if not match.player_keys.isdisjoint(listed)]
    return len(listed) > 1 < len(games) and any(
        all(_shows(numbers, totals.get(key, 0)) for key, numbers in listed.items())
        for totals in _totals(ranking)
    )


def _totals(ranking: Ranking) -> Iterator[Mapping[str, float]]:
    """Each player's points, total score, and total score with the final's, by the name's key."""
    for column in ("points", "total_score"):
        yield {name_key(row["name"]): row[column] for row in ranking.rows}
    with_final = Counter[str]()
    for match in ranking.played:
        with_final.update(dict(match.scores))
    yield with_final


def _numbers(cells: Sequence[str]) -> Iterator[float]:
    for cell in cells:
        with suppress(ValueError):
            yield float(cell.replace(",", "."))


def _shows(numbers: Sequence[float], total: float) -> bool:
    return any(isclose(number, total, abs_tol=0.005) for number in numbers)
