"""Rules of thumb: how hard each animal is to come by, and what tokens are good for."""

from collections import Counter
from collections.abc import Sequence
from math import comb, exp

from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal
from referee.games.wildtastic_five.pieces import (
    ANIMALS,
    SET_SIZE,
    SPACES,
    VALUE,
    has_space,
    open_zones,
)
from referee.games.wildtastic_five.state import Player, State

# For each wanted animal: its worth, and the chances that a token is no better, and is worse.
Odds = list[tuple[float, float, float]]

# Tuned by self-play: see benchmarks/README.md.
WORTH = {"fish": 1.0, "meerkat": 1.5, "alpaca": 2.2, "orangutan": 3.0, "polar-bear": 4.5}
TOKEN = 0.6  # the worth of a player's first token
THRIFT = 0.66  # ... and of each further one, against the one before
GATHER = 8.0  # a token collected, against one spent on an animal
SQUANDER = 1.3  # a token revealed, against one spent on an animal
REFILL = -3.0  # a collect that halves every supply
DENIAL = 0.03  # added to a collect for each pip that its die keeps from the others
LATE = 0.5  # how much more an animal is worth in a park that is all but full
TO_RIVAL = 2.7  # a token paid to the seller, against one paid to the general supply

# Fitted to who won in self-play.
MISSING = {"fish": 1.7, "meerkat": 2.2, "alpaca": 2.7, "orangutan": 3.1, "polar-bear": 3.8}
OPEN_ZONE = 1.0  # the same gaps are easier to fill when spread over more zones
WEALTH, WEALTH_DECAY = 5.8, 0.9
DOUBT = 0.38  # how much less a lead counts for each animal that the leader still lacks


def rate(state: State, moves: Sequence[Move]) -> list[float]:
    player = state.mover
    urgency = 1 + LATE * sum(player.park.values()) / SET_SIZE
    odds = _odds(state, player) if state.phase == "turn" else []
    return [_rate(state, player, move, urgency, odds) for move in moves]


def _rate(state: State, player: Player, move: Move, urgency: float, odds: Odds) -> float:
    match move:
        case Collect():
            tokens = open_zones(player.park)
            if tokens >= state.general_supply:  # or else bots could trade the last tokens for ever
                return REFILL
            return GATHER * _tokens(player, tokens) + DENIAL * move.die
        case Reveal():
            find = sum([worth * (upto**move.die - below**move.die) for worth, upto, below in odds])
            return urgency * find + SQUANDER * _tokens(player, -move.die)
        case Place():
            return WORTH[move.animal]
        case Buy():
            cost = _tokens(player, -VALUE[move.animal]) * (
                TO_RIVAL if state.phase == "trade" else 1
            )
            return urgency * WORTH[move.animal] + cost
    return 0.0


def _tokens(player: Player, change: int) -> float:
    """Each token is worth less than the one before, so that no bot hoards for ever."""
    return TOKEN * (THRIFT**player.supply - THRIFT ** (player.supply + change)) / (1 - THRIFT)


def _odds(state: State, player: Player) -> Odds:
    tokens = state.revealable()
    total = sum(tokens.values()) or 1
    odds, upto = [], 1.0
    for animal in reversed(ANIMALS):
        if has_space(player.park, animal):
            below = upto - tokens[animal] / total
            odds.append((WORTH[animal], upto, below))
            upto = below
    return odds


def fit_chance(state: State, die: int) -> float:
    """The chance that a reveal turns up an animal that the mover has room for."""
    tokens, park = state.revealable(), state.mover.park
    useless = sum(count for animal, count in tokens.items() if not has_space(park, animal))
    return 1 - comb(useless, die) / comb(sum(tokens.values()), die)


def could_win_now(state: State) -> bool:
    """A reveal gets the mover at most two animals: one placed and one bought."""
    return missing(state.mover) <= 2


def worst_case(state: State, move: Move) -> Move | None:
    """A reveal of so many tokens that the park's last animal must be among them."""
    player = state.mover
    if not isinstance(move, Reveal) or missing(player) > 1:
        return None
    if fit_chance(state, move.die) < 1:
        return None
    tokens = Counter(state.revealable()).elements()
    useless_first = sorted(tokens, key=lambda animal: has_space(player.park, animal))
    return Reveal(move.player, move.die, tuple(useless_first[: move.die]))


def missing(player: Player) -> int:
    return SET_SIZE - sum(player.park.values())


def prospects(state: State) -> list[float]:
    to_go = SET_SIZE - max([sum(player.park.values()) for player in state.players])
    odds = [exp(_lead(player) / (1 + DOUBT * to_go)) for player in state.players]
    return [each / sum(odds) for each in odds]


def _lead(player: Player) -> float:
    gaps = sum([cost * (SPACES[animal] - player.park[animal]) for animal, cost in MISSING.items()])
    wealth = WEALTH * (1 - WEALTH_DECAY**player.supply)
    return wealth + OPEN_ZONE * open_zones(player.park) - gaps
