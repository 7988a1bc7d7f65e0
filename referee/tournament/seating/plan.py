"""A seating of one or more rounds that is being improved, and what it costs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import heapify, heapreplace
from itertools import permutations
from typing import NamedTuple

USUAL_SIZE = 4  # of a table

# A bye, a rematch or a small table costs this, times how often the player or pair has had it.
BYE = 4000
REMATCH = 1000
SMALL_TABLE = 100


Table = list[int]  # its players by number, in seat order. One alone has a bye.
Round = list[Table]


class History:
    """What the rounds so far have given each player, as far as it bears on a fair seating."""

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


class Seat(NamedTuple):
    round: int
    player: int


class Swap(NamedTuple):
    """Two players change tables in one round. The same swap again undoes it."""

    round: int
    one: int
    other: int


class Burden:
    """Something to spread fairly: having a bye, or sitting at a smaller table."""

    def __init__(self, weight: int, so_far: Sequence[int], places: int) -> None:
        self.weight, self.counts = weight, list(so_far)
        fairest = list(so_far)
        heapify(fairest)
        # This ends at 0 if each of the places goes to a player who has had the burden least.
        self.excess = -sum(heapreplace(fairest, fairest[0] + 1) for _ in range(places))

    def give(self, player: int) -> None:
        self.excess += self.counts[player]
        self.counts[player] += 1

    def take(self, player: int) -> None:
        self.counts[player] -= 1
        self.excess -= self.counts[player]

    def change(self, giver: int, taker: int) -> int:
        return self.weight * (self.counts[taker] - self.counts[giver] + 1)


class Plan:
    """`met` is as in a `History`, and `burdens` go by the size of the table."""

    def __init__(
        self, start: Sequence[Round], met: Sequence[Mapping[int, int]], burdens: dict[int, Burden]
    ) -> None:
        self.rounds = [[list(table) for table in tables] for tables in start]
        self.seats = [Seat(at, player) for at in range(len(start)) for player in range(len(met))]
        self._met = [dict(own) for own in met]
        self._tables = [_table_numbers(tables) for tables in start]
        self._burdens = burdens
        for table in (table for tables in start for table in tables):
            for one, other in permutations(table, 2):
                self._met[one][other] = self._met[one].get(other, 0) + 1
            if burden := self._burdens.get(len(table)):
                for player in table:
                    burden.give(player)
        self.cost = 0  # It is counted from the cost of the start.

    def table_of(self, seat: Seat) -> int:
        return self._tables[seat.round][seat.player]

    def players_at(self, seat: Seat) -> Table:
        return self.rounds[seat.round][self._tables[seat.round][seat.player]]

    def is_troubled(self, seat: Seat) -> bool:
        """Whether a swap of this player may mend something. With one table, none can be made."""
        table, met = self.players_at(seat), self._met[seat.player]
        burden = self._burdens.get(len(table))
        if len(self.rounds[seat.round]) == 1:
            return False
        if burden and burden.excess and burden.counts[seat.player] > 1:
            return True
        return any(met[other] > 1 for other in table if other != seat.player)

    def change(self, seat: Seat, other: int) -> int:
        """How much the cost would change if these two players were swapped."""
        one, numbers = seat.player, self._tables[seat.round]
        here, there = numbers[one], numbers[other]
        ours, theirs = self.rounds[seat.round][here], self.rounds[seat.round][there]
        change = REMATCH * (self._joining(one, other, theirs) + self._joining(other, one, ours))
        if len(ours) != len(theirs):
            for table, giver, taker in ((ours, one, other), (theirs, other, one)):
                if burden := self._burdens.get(len(table)):
                    change += burden.change(giver, taker)
        return change

    def widening(self, seat: Seat, other: int) -> int:
        """How many more ranks their tables would span, if the players are numbered by rank."""
        one, numbers, tables = seat.player, self._tables[seat.round], self.rounds[seat.round]
        ours, theirs = tables[numbers[one]], tables[numbers[other]]
        return _stretch(one, other, theirs) + _stretch(other, one, ours)

    def swap(self, swap: Swap) -> Swap:
        self.cost += self.change(Seat(swap.round, swap.one), swap.other)
        numbers, tables = self._tables[swap.round], self.rounds[swap.round]
        self._replace(tables[numbers[swap.one]], swap.one, swap.other)
        self._replace(tables[numbers[swap.other]], swap.other, swap.one)
        numbers[swap.one], numbers[swap.other] = numbers[swap.other], numbers[swap.one]
        return swap

    def _joining(self, comes: int, goes: int, table: Table) -> int:
        """How many more rematches a table has once one player takes another's seat."""
        new, old, more = self._met[comes], self._met[goes], 0
        for player in table:
            if player != goes:
                more += new.get(player, 0) - (old[player] - 1)
        return more

    def _replace(self, table: Table, goes: int, comes: int) -> None:
        met = self._met
        for player in table:
            if player != goes:
                met[goes][player] = met[player][goes] = met[goes][player] - 1
                met[comes][player] = met[player][comes] = met[comes].get(player, 0) + 1
        table[table.index(goes)] = comes
        if burden := self._burdens.get(len(table)):
            burden.take(goes)
            burden.give(comes)


def _stretch(comes: int, goes: int, table: Table) -> int:
    """How many more ranks a table spans once one player takes another's seat."""
    stay = sorted(table)
    stay.remove(goes)
    best, worst = stay[0], stay[-1]
    # The span with one more player is half the sum of the distances among these three.
    return (abs(comes - best) + abs(comes - worst) - abs(goes - best) - abs(goes - worst)) // 2


def _table_numbers(tables: Round) -> list[int]:
    """The number of each player's table."""
    numbers = {player: number for number, table in enumerate(tables) for player in table}
    return [numbers[player] for player in range(len(numbers))]


def burdens_of(rounds: Sequence[Round], history: History) -> dict[int, Burden]:
    sizes = [len(table) for tables in rounds for table in tables]
    burdens, small = {1: Burden(BYE, history.byes, sizes.count(1))}, max(sizes) - 1
    if small > 1:
        burdens[small] = Burden(SMALL_TABLE, history.small_tables, small * sizes.count(small))
    return burdens
