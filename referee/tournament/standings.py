"""Ranks the players by their results."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Json
from referee.core.scoring import ranks
from referee.tournament.copies import without_copies
from referee.tournament.results import Match, Tournament, usual_names
from referee.tournament.warnings import warnings

COLUMNS = ("rank", "name", "played", "wins", "points", "total_score")


class Record(Struct):
    """One player's tournament."""

    played: int = 0
    wins: Fraction = Fraction()
    points: Fraction = Fraction()
    total_score: int = 0


def standings(tournament: Tournament) -> list[Json]:
    """A table for each game."""
    return [_table(tournament, game) for game in tournament.matches]


def _table(tournament: Tournament, game: str) -> Json:
    matches, about_copies = without_copies(tournament.matches[game])
    return {
        "game": game,
        "rows": _rows(matches, tournament.points),
        "left_out": [match.label for match in matches if not match.result],
        "warnings": [*tournament.worded_doubts(game), *about_copies, *warnings(matches)],
    }


def shown_rows(table: Json) -> list[list[object]]:
    """With thirds and the like rounded, for people to read."""
    rows = ([row[name] for name in COLUMNS] for row in table["rows"])
    return [[round(cell, 2) if isinstance(cell, float) else cell for cell in row] for row in rows]


def _rows(matches: Sequence[Match], points: Sequence[Fraction] | None) -> list[Json]:
    names, records = usual_names(matches), _records(matches, points)
    merits = {key: (it.points, it.wins, it.total_score) for key, it in sorted(records.items())}
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    return [
        {
            "rank": rank,
            "name": names[key],
            "played": records[key].played,
            "wins": _number(records[key].wins),
            "points": _number(records[key].points),
            "total_score": records[key].total_score,
        }
        for rank, key in zip(ranks([merits[key] for key in order]), order, strict=True)
    ]


def _records(matches: Sequence[Match], points: Sequence[Fraction] | None) -> dict[str, Record]:
    records: dict[str, Record] = defaultdict(Record)
    for result in [match.result for match in matches if match.result]:
        places = list(result.ranks.values())
        awards = points or range(len(places) - 1, -1, -1)
        awards = awards if 1 in places else []
        for name, rank in result.ranks.items():
            record, tied = records[name_key(name)], places.count(rank)
            record.played += 1
            record.points += Fraction(sum(awards[rank - 1 : rank - 1 + tied]), tied)
            record.total_score += result.scores.get(name, 0)
            if name in result.winners:
                record.wins += Fraction(1, len(result.winners))
    return records


def _number(value: Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)
