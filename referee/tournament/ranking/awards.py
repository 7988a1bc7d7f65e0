"""The points that each game gives."""

from collections.abc import Sequence
from fractions import Fraction

from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs.formats.tables.vocabulary import round_key
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Match, Tournament


class Awards:
    def __init__(self, tournament: Tournament, game: str, matches: Sequence[Match]) -> None:
        self._flat, self._event = tournament.points, tournament.event
        self._largest: dict[str, int] = {}  # each round's largest table
        self.sizes: set[int] = set()  # of the tables that gave points
        for match in matches:
            size, key = len(match.players), round_key(match.round)
            if size > 1 and (match.result or size <= GAMES[game].info.max_players):
                self._largest[key] = max(size, self._largest.get(key, 0))
        self._largest_of_all = max(self._largest.values(), default=2)

    def at_table_of(self, size: int) -> Sequence[Fraction]:
        """For first place, second place and so on."""
        outranked = [Fraction(it) for it in reversed(range(size))]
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
            size = self._largest.get(round_key(match.round), self._largest_of_all)
        self.sizes.add(size)
        tied = list(match.result.ranks.values()).count(rank)
        return Fraction(sum(self.at_table_of(size)[rank - 1 : rank - 1 + tied]), tied)

    def warnings(self) -> list[Message]:
        if self._flat or not self._event.points:
            return []
        return [say.NO_POINTS(size=it) for it in sorted(self.sizes - self._event.points.keys())]
