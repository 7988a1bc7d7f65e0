"""From the players and their history to tables, with the players in seat order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from itertools import islice
from math import ceil
from random import Random

from referee.tournament.seating.plan import History, Round, Table
from referee.tournament.seating.search import best_mix, closest_in_rank

STARTER_PASSES = 3


def table_sizes(players: int, largest: int, smallest: int) -> list[int]:
    """As few tables as can be, the larger first, and a 1 for each bye that cannot be avoided."""
    seated = players
    while seated // ceil(seated / largest) < smallest:
        seated -= 1
    count = ceil(seated / largest)
    size, larger = divmod(seated, count)
    return [size + 1] * larger + [size] * (count - larger) + [1] * (players - seated)


def split(players: Iterable[int], sizes: Sequence[int]) -> Round:
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in sizes]


def mixed_rounds(sizes: Sequence[int], count: int, history: History, rng: Random) -> list[Round]:
    """Seats several rounds so that the players meet as many others as can be."""
    players, start = list(range(sum(sizes))), []
    small_tables, byes = list(history.small_tables), list(history.byes)
    for _ in range(count):
        rng.shuffle(players)
        # The last in line get the byes, and those before them the smaller tables.
        if 1 in sizes:
            players.sort(key=lambda player: (-byes[player], history.games[player]))
        else:
            players.sort(key=lambda player: -small_tables[player])
        start.append(split(players, sizes))
        for table in (table for table in start[-1] if len(table) < sizes[0]):
            for player in table:
                (byes if len(table) == 1 else small_tables)[player] += 1
    rounds = best_mix(start, history, rng)
    return _in_seat_order(rounds, history)


def ranked_round(
    sizes: Sequence[int], ranked: Sequence[int], history: History, rng: Random
) -> Round:
    """Seats a round as in a Swiss. A bye goes to the lowest of those who have had fewest."""
    byes = nsmallest(sizes.count(1), reversed(ranked), key=history.byes.__getitem__)
    seated = [player for player in ranked if player not in byes]
    sizes = _with_fair_small_tables([size for size in sizes if size > 1], seated, history)
    ranks = {player: rank for rank, player in enumerate(seated)}
    met = [
        {ranks[other]: times for other, times in history.met[player].items() if other in ranks}
        for player in seated
    ]
    closest = closest_in_rank(split(range(len(seated)), sizes), met, rng)
    [tables] = _in_seat_order([[[seated[rank] for rank in table] for table in closest]], history)
    return [*tables, *([player] for player in byes)]


def _with_fair_small_tables(
    sizes: Sequence[int], ranked: Sequence[int], history: History
) -> list[int]:
    """The same sizes, with the smaller tables at the ranks that have had fewest, or else lowest."""
    large, share = sizes[0], len(ranked) / len(sizes)

    def burden(number: int) -> tuple[int, int]:
        near = ranked[round(number * share) :][: large - 1]
        return sum(history.small_tables[player] for player in near), -number

    small = set(sorted(range(len(sizes)), key=burden)[: sizes.count(large - 1)])
    return [large - 1 if number in small else large for number in range(len(sizes))]


def _in_seat_order(rounds: list[Round], history: History) -> list[Round]:
    """Each seat in turn goes to whoever has had it least, since the first starts."""
    seats = [Counter(own) for own in history.seats]
    games = [table for tables in rounds for table in tables if len(table) > 1]
    for number in range(STARTER_PASSES):  # a later pass sees what the later rounds gave
        for table in games:
            if number:
                _count_seats(table, seats, -1)
            waiting = list(table)
            for seat in range(len(table)):
                table[seat] = min(
                    waiting, key=lambda player: (seats[player][seat], -history.games[player])
                )
                waiting.remove(table[seat])
            _count_seats(table, seats, 1)
    return rounds


def _count_seats(table: Table, seats: Sequence[Counter[int]], change: int) -> None:
    for seat, player in enumerate(table):
        seats[player][seat] += change
