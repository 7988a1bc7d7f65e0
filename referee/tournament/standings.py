"""Who leads, and what a director should look into before publishing it."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct, field

from referee.core.names import name_key
from referee.core.phrases import Json
from referee.core.scoring import ranks
from referee.language.english import listed
from referee.logs.judging.report import Report, Result
from referee.logs.notation.words import fold
from referee.tournament.lookalikes import lookalikes
from referee.wire.parts import MAX_SEATS

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"


COLUMNS = ("rank", "name", "played", "wins", "points", "total_score")


class Record(Struct):
    """One player's tournament."""

    spellings: Counter[str] = field(default_factory=Counter)
    played: int = 0
    wins: Fraction = Fraction()
    points: Fraction = Fraction()
    total_score: int = 0
    logs: set[int] = set()
    rounds: dict[str, list[str]] = {}  # the logs that they are in, by round

    @property
    def name(self) -> str:
        return self.spellings.most_common(1)[0][0]


class Standings:
    """Takes reports one by one, and keeps only their results."""

    def __init__(self, points: str | None = None) -> None:
        """`points` has numbers or fractions with commas between them: those for first place, second place and so on."""
        self._points = [Fraction(it.strip()) for it in points.split(",")] if points else None
        self._games: dict[str, _Table] = defaultdict(_Table)

    def add(self, report: Report) -> None:
        if report.log.game:
            self._games[report.log.game.info.id].add(report, self._points)

    def to_json(self) -> list[Json]:
        return [{"game": game, **table.to_json()} for game, table in self._games.items()]


def shown_rows(table: Json) -> list[list[object]]:
    """With thirds and the like rounded, for people to read."""
    rows = ([row[name] for name in COLUMNS] for row in table["rows"])
    return [[round(cell, 2) if isinstance(cell, float) else cell for cell in row] for row in rows]


class _Table:
    def __init__(self) -> None:
        self.records: dict[str, Record] = defaultdict(Record)
        self.left_out: list[str] = []
        self.handed_in: Counter[tuple[str, str, frozenset[str]]] = Counter()
        self.count = 0

    def add(self, report: Report, points: Sequence[Fraction] | None) -> None:
        log = report.log
        self.count += 1
        round_name = fold(log.meta.get("round", "")).removeprefix("round").strip()
        for key, name in {name_key(name): name for name in log.players}.items():
            record = self.records[key]
            record.spellings[unicodedata.normalize("NFC", " ".join(name.split()))] += 1
            record.logs.add(self.count)
            if round_name:
                record.rounds.setdefault(round_name, []).append(report.label)
        if report.result is None:
            self.left_out.append(report.label)
            return
        self._count(report.result, points)
        if log.id:
            self.handed_in[log.id, round_name, frozenset(map(name_key, log.players))] += 1

    def _count(self, result: Result, points: Sequence[Fraction] | None) -> None:
        places = list(result.ranks.values())
        awards = points or range(len(places) - 1, -1, -1)
        for name, rank in result.ranks.items():
            record, tied = self.records[name_key(name)], places.count(rank)
            record.played += 1
            record.points += Fraction(sum(awards[rank - 1 : rank - 1 + tied]), tied)
            record.total_score += result.scores.get(name, 0)
            if name in result.winners:
                record.wins += Fraction(1, len(result.winners))

    def to_json(self) -> Json:
        records = [record for _, record in sorted(self.records.items()) if record.played]
        records.sort(key=_merit, reverse=True)
        rows = [
            {
                "rank": rank,
                "name": record.name,
                "played": record.played,
                "wins": _number(record.wins),
                "points": _number(record.points),
                "total_score": record.total_score,
            }
            for rank, record in zip(ranks(list(map(_merit, records))), records, strict=True)
        ]
        return {"rows": rows, "left_out": self.left_out, "warnings": self._warnings()}

    def _warnings(self) -> list[str]:
        warnings = []
        for pair in lookalikes(self.records):
            one, other = (self.records[key] for key in pair)
            if one.logs.isdisjoint(other.logs) and one.rounds.keys().isdisjoint(other.rounds):
                warnings.append(f"{one.name} and {other.name} may be one player.")
        warnings += [
            f"{record.name} is at {len(logs)} tables in round {name}: {listed(logs)}."
            for record in self.records.values()
            for name, logs in record.rounds.items()
            if len(logs) > 1
        ]
        warnings += [
            f"{log_id} is counted {times} times, with the same players."
            for (log_id, _, _), times in self.handed_in.items()
            if times > 1
        ]
        return warnings


def _merit(record: Record) -> tuple[Fraction, Fraction, int]:
    return record.points, record.wins, record.total_score


def _number(value: Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)
