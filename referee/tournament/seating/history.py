"""What the rounds so far have given each player, as far as it bears on a fair seating."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

Table = list[int]  # its players by number, in seat order. One alone has a bye.
Round = list[Table]


class History:
    def __init__(self, players: int) -> None:
        self.met = [Counter[int]() for _ in range(players)]  # how often, each of the others
        self.games, self.byes, self.small_tables = ([0] * players for _ in range(3))
        self.seats = [Counter[int]() for _ in range(players)]  # how often in each, from 0

    def add(self, table: Sequence[int | None], *, is_small: bool) -> None:
        """None stands for a player who is not seated any more."""
        present = [player for player in table if player is not None]
        for one, other in permutations(present, 2):
            self.met[one][other] += 1
        for seat, player in enumerate(table):
            if player is None:
                continue
            if len(table) == 1:
                self.byes[player] += 1
                continue
            self.games[player] += 1
            self.small_tables[player] += int(is_small)
            self.seats[player][seat] += 1
