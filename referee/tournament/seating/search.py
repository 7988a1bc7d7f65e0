"""Seats players so that few pairs meet again, by simulated annealing.

A step takes a player who is badly seated, tries a swap with each of a few others in that round, and
makes the best. One that does harm is still made now and then, so that the search does not stick.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from referee.tournament.seating.plan import History, Plan, Round, Seat, Swap

TEMPERATURE = 300  # a swap that costs this much is made about one time in three
PARTNERS = 12  # tried in one step
# The search stops after so many steps for each round, and so many for each seat.
STEPS_A_ROUND = 6000
STEPS_A_SEAT = 4


def best_seating(
    start: Sequence[Round], history: History, rng: Random, *, by_rank: bool
) -> list[Round]:
    """`start` gives the sizes of the tables. By rank, it is also the seating to stay near."""
    plan = Plan(start, history, by_rank=by_rank)
    _anneal(plan, rng)
    while by_rank and _bring_home(plan):
        pass
    return plan.rounds


def _anneal(plan: Plan, rng: Random) -> None:
    """Leaves the plan at the best seating that it met."""
    steps = STEPS_A_ROUND * len(plan.rounds) + STEPS_A_SEAT * len(plan.seats)
    least, since_best = plan.cost, list[Swap]()
    while steps > 0 and (troubled := list(filter(plan.is_troubled, plan.seats))):
        steps -= len(troubled) + len(plan.seats) // PARTNERS  # finding them takes time too
        rng.shuffle(troubled)
        for seat in filter(plan.is_troubled, troubled):
            partners = _partners(plan, seat, rng)
            change, partner = min((plan.change(seat, other), other) for other in partners)
            if change <= 0 or rng.random() < exp(-change / TEMPERATURE):
                since_best.append(plan.swap(Swap(*seat, partner)))
            if plan.cost < least:
                least = plan.cost
                since_best.clear()
    for swap in reversed(since_best):
        plan.swap(swap)


def _partners(plan: Plan, seat: Seat, rng: Random) -> list[int]:
    """Players at other tables: by rank those near by, and otherwise any."""
    tables, own = plan.rounds[seat.round], plan.table_of(seat)
    reach = PARTNERS // 2 if plan.is_by_rank else len(tables)
    first, last = max(own - reach, 0), min(own + reach, len(tables) - 1)
    numbers = [first + int(rng.random() * (last - first)) for _ in range(PARTNERS)]
    others = [tables[number + 1 if number >= own else number] for number in numbers]
    return [table[int(rng.random() * len(table))] for table in others]


def _bring_home(plan: Plan) -> bool:
    """Makes each swap toward the tables of the players' ranks that gains. False if none did."""
    before = plan.cost
    for seat in plan.seats:
        own, home = plan.table_of(seat), plan.home[seat.player]
        if own != home:
            tables = plan.rounds[seat.round]
            nearer = {home, own + 1 if home > own else own - 1}
            partners = [player for number in sorted(nearer) for player in tables[number]]
            change, partner = min((plan.change(seat, other), other) for other in partners)
            if change < 0:
                plan.swap(Swap(*seat, partner))
    return plan.cost < before
