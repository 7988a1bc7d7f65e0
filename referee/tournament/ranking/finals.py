"""The games that decide the first places, in the stages that the event's `final` lists."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.core.scoring import ranks
from referee.logs.concerns import Kind
from referee.logs.parsing import natural_key
from referee.logs.slots import Slot, label_of
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import Selector
from referee.tournament.ranking.matches import Match


class Precedence(NamedTuple):
    """Orders the stages by their entries in `final`.

    In `["Final", "Final, table B"]`, the second entry narrows the first, so table B stands first.
    """

    entry: int
    narrowed_by: float = inf


class Stage(Struct, frozen=True):
    precedence: Precedence
    tables: list[list[Match]]  # Each has the games of one set of players.

    @property
    def matches(self) -> list[Match]:
        return [match for series in self.tables for match in series]

    @property
    def first_games(self) -> list[Match]:
        """One game for each table, in the order of the tables."""
        return sorted(
            (series[0] for series in self.tables),
            key=lambda match: (match.key.order_of_play, natural_key(match.key.table)),
        )

    @property
    def question_id(self) -> str:
        """That of the question about the order of its tables."""
        return question_id(Kind.FINAL_ORDER, [match.slot.key for match in self.first_games])


class Final:
    def __init__(self, entries: Sequence[str], matches: Sequence[Match]) -> None:
        self.entries, selectors = entries, list(map(Selector, entries))
        chosen_by = {
            match: [at for at, selector in enumerate(selectors) if selector.matches(match.address)]
            for match in matches
        }
        self.heats = [match for match in matches if not chosen_by[match]]
        used = {index for indexes in chosen_by.values() for index in indexes}
        self.idle = [entry for index, entry in enumerate(entries) if index not in used]
        series: dict[frozenset[str], list[Match]] = defaultdict(list)
        for match in matches:
            if chosen_by[match]:
                series[match.player_keys].append(match)
        tables: dict[Precedence, list[list[Match]]] = defaultdict(list)
        for games in series.values():
            tables[min(_precedence(match, selectors) for match in games)].append(games)
        self.stages = [Stage(precedence, tables[precedence]) for precedence in sorted(tables)]
        first_idle = min(set(range(len(entries))) - used, default=len(entries))
        self.is_to_come = bool(entries) and first_idle == 0
        # A B final must wait for the A final, or its players would lead. Semi-finals need not.
        self.deciding = [
            stage
            for stage in self.stages
            if stage.precedence.entry < first_idle or stage.tables[1:]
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


def _precedence(match: Match, selectors: Sequence[Selector]) -> Precedence:
    narrowness = [selector.narrowness(match.address) for selector in selectors]
    first = next(index for index, own in enumerate(narrowness) if own)
    narrowest = narrowness.index(max(narrowness))
    return Precedence(first) if narrowest == first else Precedence(first, narrowest)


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


def final_scheme(final: Final) -> Iterator[Message]:
    if not final.counted:
        return
    if _is_one_table(final):
        yield say.FINAL_DECIDES()
    else:
        yield say.STAGES_DECIDE(stages=stage_titles(final))
    if any(len(stage.tables) > 1 for stage in final.deciding):
        yield say.STAGE_TABLES()
    if any(len(series) > 1 for stage in final.deciding for series in stage.tables):
        yield say.SERIES()
    if final.idle or len(final.counted) < len(final.matches):
        yield say.FINAL_UNFINISHED()


def stage_titles(final: Final) -> list[str | Message]:
    """The deciding stages as the sheets name them. The event's entries might show file names."""
    if _is_one_table(final):
        return [say.FINAL()]
    slots = list(map(_shared_slot, final.deciding))
    rounds = Counter(slot.key.round for slot in slots)
    names = [_name(slot, is_whole_round=rounds[slot.key.round] == 1) for slot in slots]
    uses = Counter(map(tuple, names))
    return [
        label_of(name) if name and uses[tuple(name)] == 1 else say.STAGE(number=number)
        for number, name in enumerate(names, 1)
    ]


def _name(slot: Slot, *, is_whole_round: bool) -> list[str]:
    """`Semi-final` says enough, where `round 5` or a round with several stages needs its table."""
    round_ = f"round {slot.round}" if slot.round.isdecimal() else slot.round
    table = f"table {slot.table}" if slot.table.isdecimal() else slot.table
    if round_ and is_whole_round and not slot.key.round.isdecimal():
        return [round_]
    return list(filter(None, (round_, table)))


def _is_one_table(final: Final) -> bool:
    return not final.idle and [len(stage.tables) for stage in final.stages] == [1]


def _shared_slot(stage: Stage) -> Slot:
    """The round and the table that all the stage's games share. Each is blank if they differ."""
    first = stage.matches[0]
    is_one_round = all(match.key.round == first.key.round for match in stage.matches)
    is_one_table = all(match.key.table == first.key.table for match in stage.matches)
    return Slot(
        round=first.slot.round if is_one_round else "",
        table=first.slot.table if is_one_table else "",
    )
