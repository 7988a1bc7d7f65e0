"""The games that decide the first places, in the stages that the event's `final` lists."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from msgspec import Struct

from referee.core.names import name_key
from referee.core.scoring import ranks
from referee.tournament.event.selectors import Selector
from referee.tournament.ranking.matches import Match


class Position(NamedTuple):
    """Of a stage, among the others. An entry that narrows an earlier one stands first within it."""

    entry: int
    narrowed_by: float = inf


class Stage(Struct, frozen=True):
    position: Position
    tables: list[list[Match]]  # each the games of one set of players: a series, or a single game

    @property
    def matches(self) -> list[Match]:
        return [match for series in self.tables for match in series]


class Final:
    def __init__(self, entries: Sequence[str], matches: Sequence[Match]) -> None:
        selectors = list(map(Selector, entries))
        chosen_by = {
            match: [at for at, it in enumerate(selectors) if it.matches(match.address)]
            for match in matches
        }
        self.heats = [match for match in matches if not chosen_by[match]]
        used = {index for indexes in chosen_by.values() for index in indexes}
        self.idle = [entry for index, entry in enumerate(entries) if index not in used]
        series: dict[frozenset[str], list[Match]] = defaultdict(list)
        for match in matches:
            if chosen_by[match]:
                series[match.player_keys].append(match)
        tables: dict[Position, list[list[Match]]] = defaultdict(list)
        for games in series.values():
            tables[min(_position(it, selectors) for it in games)].append(games)
        self.stages = [Stage(position, tables[position]) for position in sorted(tables)]
        first_idle = min(set(range(len(entries))) - used, default=len(entries))
        self.is_to_come = bool(entries) and first_idle == 0
        # A B final must wait for the A final, or its players would lead. Semi-finals need not.
        self.deciding = [
            stage for stage in self.stages if stage.position.entry < first_idle or stage.tables[1:]
        ]

    @property
    def matches(self) -> list[Match]:
        return [match for stage in self.stages for match in stage.matches]

    @property
    def counted(self) -> list[Match]:
        return [match for stage in self.deciding for match in stage.matches if match.result]

    def places(self) -> dict[str, tuple[int, float]]:
        """Each finalist's stage and place, by key. Until a table has played, its players tie."""
        places: dict[str, tuple[int, float]] = {}
        for number, stage in enumerate(self.deciding if self.counted else ()):
            for series in stage.tables:
                for key, place in _places_in(series).items():
                    places[key] = min((number, place), places.get(key, (number, inf)))
        return places


def _position(match: Match, selectors: Sequence[Selector]) -> Position:
    narrowness = [selector.narrowness(match.address) for selector in selectors]
    first = next(index for index, own in enumerate(narrowness) if own)
    narrowest = narrowness.index(max(narrowness))
    return Position(first) if narrowest == first else Position(first, narrowest)


def _places_in(series: Sequence[Match]) -> dict[str, float]:
    """A series goes by the opponents outranked in all its games, and then by wins."""
    results = [match.result for match in series if match.result]
    if not results:
        return dict.fromkeys(series[0].player_keys, inf)
    if len(results) == 1:
        return {name_key(name): rank for name, rank in results[0].ranks.items()}
    lead: dict[str, int] = defaultdict(int)
    wins: dict[str, int] = defaultdict(int)
    for result in results:
        for name, rank in result.ranks.items():
            lead[name_key(name)] += sum(other > rank for other in result.ranks.values())
            lead[name_key(name)] -= sum(other < rank for other in result.ranks.values())
            wins[name_key(name)] += result.winners.count(name)
    return dict(zip(lead, ranks([(lead[key], wins[key]) for key in lead]), strict=True))
