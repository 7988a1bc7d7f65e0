"""How many decimals a table for people shows."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise

FEWEST_PLACES = 2
MOST_PLACES = 12


def places_needed(column: Sequence[object]) -> int:
    """The fewest at which neighbours that differ also look different."""
    numbers = [value for value in column if isinstance(value, int | float)]
    pairs = [(above, below) for above, below in pairwise(numbers) if above != below]
    for places in range(FEWEST_PLACES, MOST_PLACES):
        if all(rounded(above, places) != rounded(below, places) for above, below in pairs):
            return places
    return MOST_PLACES


def rounded(value: float, places: int) -> float:
    """A half goes away from zero, as in a browser or a spreadsheet. A whole number is an int."""
    exact = Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return int(exact) if exact == int(exact) else float(exact)
