"""One chance for each player in each position of a game, from estimates that may disagree."""

from enum import IntEnum
from typing import NamedTuple

from referee.advice.solver import Chances

DIGITS = 3


class Grade(IntEnum):
    """How far an estimate is trusted."""

    NONE = 0
    SCREENED = 1
    CONFIRMED = 2
    IMPROVED = 3  # It is that of a better move than the rules of thumb would make.
    EXACT = 4


class _Estimate(NamedTuple):
    grade: Grade
    position: int
    chances: Chances


class Graph:
    """It changes only at its `steps`. The positions between two of them share the best estimate."""

    def __init__(self, positions: int) -> None:
        self.steps: set[int] = set()  # the positions whose move cost something, or had an outcome
        self._estimates = [_Estimate(Grade.NONE, at, []) for at in range(positions)]

    def offer(self, position: int, grade: Grade, chances: Chances) -> None:
        if grade >= self._estimates[position].grade:
            self._estimates[position] = _Estimate(grade, position, chances)

    def chances(self) -> list[Chances]:
        """They are rounded here, so that every figure that is made of them adds up."""
        chances: list[Chances] = []
        for position in sorted({*self.steps, len(self._estimates) - 1}):
            alike = self._estimates[len(chances) : position + 1]
            chances += [rounded(max(alike).chances)] * len(alike)
        return chances


def rounded(numbers: Chances) -> Chances:
    return [round(number, DIGITS) for number in numbers]
