"""Ranks the players by their results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import chain
from math import inf
from typing import Any

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.core.scoring import ranks
from referee.language import ENGLISH, Language
from referee.language.collation import sort_key
from referee.logs.formats.tables.vocabulary import round_key, table_key
from referee.tournament import messages as say
from referee.tournament.ranking.aliases import with_aliases
from referee.tournament.ranking.awards import Awards
from referee.tournament.ranking.copies import without_copies
from referee.tournament.ranking.event_checks import warnings_across
from referee.tournament.ranking.matches import Match, Tournament, usual_names
from referee.tournament.ranking.records import KEYS, USUAL_ORDER, Record, Seat, merit

COLUMNS = ("rank", "name", "played", "wins", "points", "total_score")


class Ranking:
    """The standings in one game, and the matches that they come from."""

    def __init__(self, tournament: Tournament, game: str, language: Language) -> None:
        self.game, self.event = game, tournament.event
        self.order = self.event.order or USUAL_ORDER
        self.columns = list(dict.fromkeys([*COLUMNS, *self.order]))
        matches, about_aliases = with_aliases(tournament.matches[game], tournament.true_names)
        matches, about_copies = without_copies(matches)
        self.heats, self.final = _split(matches, self.event.final)
        self.awards = Awards(tournament, game, self.heats)
        records = self._records()
        self.penalties = [
            (key, it)
            for it in self.event.penalties
            if (key := tournament.key(it.player)) in records
        ]
        for key, penalty in self.penalties:
            records[key].points += penalty.points
        self.names = usual_names(matches)
        self.rows = self._rows(records, language)
        self.left_out = [match for match in matches if not match.result]
        self.warnings = [
            *tournament.warnings(game),
            *about_aliases,
            *about_copies,
            *warnings_across(matches),
            *self.awards.warnings(),
        ]

    def to_json(self) -> Json:
        return {
            "game": self.game,
            "rows": self.rows,
            "left_out": [match.id or match.place for match in self.left_out],
            "warnings": self.warnings,
            "scheme": list(self.scheme()),
        }

    def shown_rows(self, language: Language) -> list[list[str]]:
        return [[_shown(row[name], language) for name in self.columns] for row in self.rows]

    def remarks(self) -> list[Message]:
        """What the director must see before publishing."""
        labels = [match.label for match in self.left_out]
        left_out = [say.LEFT_OUT(logs=labels)] if labels else []
        return [*left_out, *(say.WARNING(warning=it) for it in self.warnings)]

    def scheme(self) -> Iterator[Message]:
        """How the points and ties are decided."""
        for size in sorted(self.awards.sizes):
            points = [*self.awards.at_table_of(size), *[Fraction()] * size][:size]
            yield say.POINTS_AT(size=size, points=list(map(_setting, points)))
        yield say.TIES_SHARE()
        if any(match.is_bye for match in self.heats):
            bye = self.event.bye
            yield say.BYE_AS_FIRST() if bye is None else say.BYE_GIVES(points=_setting(bye))
        if any(match.is_void for match in self.heats):
            yield say.VOID_GIVES()
        if self.final:
            yield say.FINAL_DECIDES()
        yield say.ORDER(keys=[say.KEY[key] for key in self.order])
        for key, it in self.penalties:
            phrase = say.PENALTY_WHY if it.reason else say.PENALTY
            yield phrase(player=self.names[key], points=_setting(it.points), reason=it.reason)

    def _records(self) -> dict[str, Record]:
        records = {key: Record() for key in _best_places([*self.heats, *self.final])}
        for match in self.heats:
            if not (result := match.result):
                continue
            scores = {} if match.is_bye else result.scores
            seated = {it: (records[name_key(it)], scores.get(it, 0)) for it in result.ranks}
            for name, rank in result.ranks.items():
                record, score = seated[name]
                record.points += self.awards.of(match, rank)
                record.seats.append(
                    Seat(
                        place=min(rank, max(len(seated), 2)),  # a ruling may say 99 for last
                        score=score,
                        win=Fraction(name in result.winners, len(result.winners) or 1),
                        opponents=[it for other, it in seated.items() if other != name],
                    )
                )
        return records

    def _rows(self, records: dict[str, Record], language: Language) -> list[Json]:
        measured, final = self.columns[3:], _best_places(self.final)
        # Tied players keep this order, since the sort by merit is stable.
        by_name = sorted(records, key=lambda key: sort_key(self.names[key], language.code))
        values = {key: {it: KEYS[it](records[key]) for it in measured} for key in by_name}
        merits = {
            key: (-final.get(key, inf), *(merit(it, own[it]) for it in self.order))
            for key, own in values.items()
        }
        order = sorted(merits, key=merits.__getitem__, reverse=True)
        return [
            {"rank": rank, "name": self.names[key], "played": len(records[key].seats)}
            | {name: _plain(value) for name, value in values[key].items()}
            for rank, key in zip(ranks([merits[key] for key in order]), order, strict=True)
        ]


def rankings(tournament: Tournament, language: Language = ENGLISH) -> list[Ranking]:
    """One for each game. The first also has the warnings about the event as a whole."""
    found = [Ranking(tournament, game, language) for game in tournament.matches]
    if found:
        found[0].warnings += _idle_settings(tournament, found)
    return found


def standings(tournament: Tournament) -> list[Json]:
    return [ranking.to_json() for ranking in rankings(tournament)]


def as_cell(value: Any) -> Any:
    """A row's value for one cell of a table: a list becomes text."""
    return ", ".join(map(str, value)) if isinstance(value, list) else value


def _shown(value: Any, language: Language) -> str:
    if isinstance(value, float):
        return language.number(_rounded(value, places=2))
    return str(as_cell(value))


def _setting(points: Fraction) -> float:
    """To as many places as `--points` takes, so that the scheme says what the director set."""
    return _rounded(float(points), places=3)


def _rounded(value: float, places: int) -> float:
    """A half goes away from zero, as in a browser or a spreadsheet. A whole number is an int."""
    rounded = Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return int(rounded) if rounded == int(rounded) else float(rounded)


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value


def _split(matches: list[Match], final: str) -> tuple[list[Match], list[Match]]:
    """The final is the round of that name, or else the table or log of that name."""
    if not final:
        return matches, []
    key = round_key(final)
    is_final = [round_key(match.round) == key for match in matches]
    if not any(is_final) and not key.isdecimal():
        is_final = [table_key(match.table) == key for match in matches]
    marked = list(zip(matches, is_final, strict=True))
    return [it for it, last in marked if not last], [it for it, last in marked if last]


def _best_places(matches: Sequence[Match]) -> dict[str, float]:
    places: dict[str, float] = defaultdict(lambda: inf)
    for result in [match.result for match in matches if match.result]:
        for name, rank in result.ranks.items():
            places[name_key(name)] = min(rank, places[name_key(name)])
    return places


def _idle_settings(tournament: Tournament, found: Sequence[Ranking]) -> Iterator[Message]:
    event = tournament.event
    yield from (say.IDLE_IGNORE(entry=it) for it in tournament.ignored.unused)
    matches = chain.from_iterable(tournament.matches.values())
    known = {name_key(name) for match in matches for name in match.players}
    # A link in the middle of a chain of aliases need not be in any log.
    known |= {name_key(to) for it, to in event.aliases.items() if name_key(it) != name_key(to)}
    yield from (say.IDLE_ALIAS(name=it) for it in event.aliases if name_key(it) not in known)
    fined = {key for ranking in found for key, _ in ranking.penalties}
    for name in dict.fromkeys(it.player for it in event.penalties):
        if tournament.key(name) not in fined:
            yield say.IDLE_PENALTY(name=name)
    if event.final and not any(ranking.final for ranking in found):
        yield say.IDLE_FINAL(round=event.final)
