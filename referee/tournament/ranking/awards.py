"""The points that each game gives."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from referee.games import GAMES
from referee.tournament import messages as say
from referee.tournament.questions.model import Answer, Question, question_id
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament


class Awards:
    def __init__(self, tournament: Tournament, game: str, matches: Sequence[Match]) -> None:
        self._flat, self._event = tournament.points, tournament.event
        self._largest: dict[object, int] = {}  # each round's largest table
        self.sizes: set[int] = set()  # of the tables that gave points
        for match in matches:
            size, key = len(match.players), match.key.period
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
            size = self._largest.get(match.key.period, self._largest_of_all)
        self.sizes.add(size)
        tied = list(match.result.ranks.values()).count(rank)
        return Fraction(sum(self.at_table_of(size)[rank - 1 : rank - 1 + tied]), tied)

    def questions(self) -> list[Question]:
        if self._flat or not self._event.points:
            return []
        return list(map(self._about_size, sorted(self.sizes - self._event.points.keys())))

    def _about_size(self, size: int) -> Question:
        """The likeliest points are the first of a larger table's."""
        larger = [points for it, points in sorted(self._event.points.items()) if it > size]
        choices = [points[:size] for points in larger[:1]] + [list(self.at_table_of(size))]
        answers = []
        for points in dict.fromkeys(tuple(map(plain, it)) for it in choices):
            text = say.POINTS_AT(size=size, points=list(points))
            answers.append(Answer(text, {"points": {str(size): list(points)}}))
        return Question(question_id("points", size), say.NO_POINTS(size=size), answers)


def plain(value: Any) -> Any:
    """A fraction as JSON holds it."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value
