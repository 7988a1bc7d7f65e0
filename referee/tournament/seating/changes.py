"""Mends a seated round after players have come or gone, and moves as few others as it can."""

from collections.abc import Sequence
from itertools import islice

from referee.tournament.seating.plan import History, Round, Table
from referee.tournament.seating.tables import table_sizes

MOST_COMPARED = 50  # players who might fill one seat


def mended(old: Round, history: History, largest: int, smallest: int) -> Round:
    """`old` has those who are still here, without any bye. The other players wait for a seat.

    Each table keeps its index, and is empty if it is given up. New tables and byes follow.
    """
    everyone = range(len(history.met))
    fewest = table_sizes(len(everyone), largest, smallest)
    seated = {player for table in old for player in table}
    waiting = [player for player in everyone if player not in seated]
    quotas = _quotas(old, [size for size in fewest if size > 1], smallest)
    tables = [list(table) for table in old] + [[] for _ in quotas[len(old) :]]
    # Whoever is left at a table that is given up has to wait too.
    for table, quota in zip(tables, quotas, strict=True):
        if not quota:
            waiting += table
            table.clear()
    # A dictionary keeps the players in order, and is quick to take one from.
    crowded = {
        player: index
        for index, table in enumerate(tables)
        if len(table) > quotas[index]
        for player in reversed(table)
    }
    free: dict[int, int | None] = dict.fromkeys(waiting) | crowded

    def take(player: int) -> int:
        if (index := free.pop(player)) is not None:
            tables[index].remove(player)
            for other in tables[index] if len(tables[index]) == quotas[index] else ():
                del free[other]
        return player

    byes = [
        [take(min(waiting or free, key=history.byes.__getitem__))] for _ in range(fewest.count(1))
    ]
    for table, quota in zip(tables, quotas, strict=True):
        while len(table) < quota:
            table.append(take(_least_met(list(islice(free, MOST_COMPARED)), table, history)))
    return [*tables, *byes]


def _quotas(old: Round, fewest: Sequence[int], smallest: int) -> list[int]:
    """The size of each table, at which most players stay. Sizes still differ by one at most."""
    players = sum(fewest)
    fullest = sorted(range(max(len(old), len(fewest))), key=lambda at: -_size(old, at))

    def sizes(count: int) -> list[int]:
        size, larger = divmod(players, count)
        return [size + 1] * larger + [size] * (count - larger) + [0] * (len(fullest) - count)

    def staying(count: int) -> int:
        return sum(map(min, sizes(count), (_size(old, at) for at in fullest)))

    most = max(len(fewest), min(len(old), players // smallest))
    counts = range(len(fewest), most + 1)[:MOST_COMPARED]
    quotas = dict(zip(fullest, sizes(max(counts, key=staying)), strict=True))
    return [quotas[at] for at in range(len(quotas))]


def _size(tables: Round, index: int) -> int:
    return len(tables[index]) if index < len(tables) else 0


def _least_met(players: Sequence[int], table: Table, history: History) -> int:
    return min(players, key=lambda player: sum(history.met[player][other] for other in table))
