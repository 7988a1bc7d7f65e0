"""The points that each game gives."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from referee.games import GAMES
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament


class Awards:
    def __init__(self, tournament: Tournament, game: str, matches: Sequence[Match]) -> None:
        self._flat, self._event = tournament.points, tournament.event
        self._largest: dict[object, int] = {}  # each round's largest table
        self.sizes: set[int] = set()  # Tables of these sizes gave points.
        for match in matches:
            size, key = len(match.players), match.key.period
            if size > 1 and (match.result or size <= GAMES[game].info.max_players):
                self._largest[key] = max(size, self._largest.get(key, 0))
        self._largest_of_all = max(self._largest.values(), default=2)

    def at_table_of(self, size: int) -> Sequence[Fraction]:
        """The points for first place, second place and so on."""
        outranked = [Fraction(count) for count in reversed(range(size))]
        return self._flat or self._event.points.get(size) or outranked

    def of(self, match: Match, rank: int) -> Fraction:
        """Tied players share the mean of their places' points."""
        assert match.result
        if match.is_void:
            return Fraction()
        if match.is_bye and self._event.bye is not None:
            return self._event.bye
        size = len(match.result.ranks)
        if match.is_bye:
            size = self._largest.get(match.key.period, self._largest_of_all)
        self.sizes.add(size)
        tied = list(match.result.ranks.values()).count(rank)
        return Fraction(sum(self.at_table_of(size)[rank - 1 : rank - 1 + tied]), tied)


def plain(value: Any) -> Any:
    """A fraction as JSON holds it."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value
