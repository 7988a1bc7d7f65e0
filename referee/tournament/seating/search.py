"""Seats players so that few pairs meet again, by simulated annealing.

A step takes a player who is badly seated, tries a swap with each of a few others in that round, and
makes the best. One that does harm is still made now and then, so that the search does not stick.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import exp
from random import Random
from typing import NamedTuple

from referee.tournament.seating.plan import History, Plan, Round, Seat, Swap, burdens_of

TEMPERATURE = 300  # a swap that costs this much is made about one time in three
PARTNERS = 12  # tried in one step
# The search stops after so many steps for each round, and so many for each seat.
STEPS_A_ROUND = 6000
STEPS_A_SEAT = 4
# Among so few players, most have met their neighbours in rank, and avoiding them scatters the
# tables. So a second search of so many steps draws the tables together.
SMALL_FIELD = 100
STEPS_TO_TIGHTEN = 2000


class Aim(NamedTuple):
    """Whom a search moves, and where to."""

    is_badly_seated: Callable[[Plan, Seat], bool]
    # By rank, a partner may be a table's size and so many more ranks away, after so many passes.
    reach: Callable[[int], int] | None = None
    span_weight: int = 0  # what each rank that a table spans adds to the cost of a swap


def _is_loose(plan: Plan, seat: Seat) -> bool:
    """Whether this player's table skips a rank, or the player has a rematch."""
    table = plan.players_at(seat)
    return max(table) - min(table) >= len(table) or plan.is_troubled(seat)


MIX = Aim(Plan.is_troubled)
AVOID_REMATCHES = Aim(Plan.is_troubled, reach=lambda passes: passes, span_weight=5)
TIGHTEN = Aim(_is_loose, reach=lambda _: 6, span_weight=100)


def best_mix(start: Sequence[Round], history: History, rng: Random) -> list[Round]:
    """`start` gives the sizes of the tables."""
    plan = Plan(start, history.met, burdens_of(start, history))
    _anneal(plan, MIX, _steps(plan), rng)
    return plan.rounds


def closest_in_rank(start: Round, met: Sequence[Mapping[int, int]], rng: Random) -> Round:
    """The players are numbered by rank, and none has a bye. The best player's table comes first."""
    plan = Plan([start], met, burdens={})
    _anneal(plan, AVOID_REMATCHES, _steps(plan), rng)
    if len(met) <= SMALL_FIELD:
        _anneal(plan, TIGHTEN, STEPS_TO_TIGHTEN, rng)
    return sorted(map(sorted, plan.rounds[0]))


def _steps(plan: Plan) -> int:
    return STEPS_A_ROUND * len(plan.rounds) + STEPS_A_SEAT * len(plan.seats)


def _anneal(plan: Plan, aim: Aim, steps: int, rng: Random) -> None:
    """Leaves the plan at the best seating that it met: that of least cost, then of least span."""
    passes = span = 0
    least, since_best = (plan.cost, span), list[Swap]()
    is_badly_seated = partial(aim.is_badly_seated, plan)
    while steps > 0 and (troubled := list(filter(is_badly_seated, plan.seats))):
        steps -= len(troubled) + len(plan.seats) // PARTNERS  # finding them takes time too
        rng.shuffle(troubled)
        for seat in filter(is_badly_seated, troubled):
            if aim.reach:
                change, partner = min(
                    (plan.change(seat, other) + aim.span_weight * plan.widening(seat, other), other)
                    for other in _near_in_rank(plan, seat, aim.reach(passes), rng)
                )
            else:
                partners = _anywhere(plan, seat, rng)
                change, partner = min((plan.change(seat, other), other) for other in partners)
            if change <= 0 or rng.random() < exp(-change / TEMPERATURE):
                span += plan.widening(seat, partner) if aim.reach else 0
                since_best.append(plan.swap(Swap(*seat, partner)))
            if (plan.cost, span) < least:
                least = plan.cost, span
                since_best.clear()
        passes += 1
    for swap in reversed(since_best):
        plan.swap(swap)


def _anywhere(plan: Plan, seat: Seat, rng: Random) -> list[int]:
    """A few players at other tables."""
    tables, own = plan.rounds[seat.round], plan.table_of(seat)
    numbers = [int(rng.random() * (len(tables) - 1)) for _ in range(PARTNERS)]
    others = [tables[number + 1 if number >= own else number] for number in numbers]
    return [table[int(rng.random() * len(table))] for table in others]


def _near_in_rank(plan: Plan, seat: Seat, reach: int, rng: Random) -> list[int]:
    """A few players at other tables."""
    own = plan.players_at(seat)
    reach += len(own)  # Someone at another table is always this near.
    near = range(max(seat.player - reach, 0), min(seat.player + reach + 1, len(plan.seats)))
    others = [player for player in near if player not in own]
    return others if len(others) <= PARTNERS else rng.choices(others, k=PARTNERS)
