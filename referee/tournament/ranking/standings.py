"""Ranks the players by their results."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import inf
from typing import Any

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.core.scoring import ranks
from referee.language import Language
from referee.language.collation import sort_key
from referee.tournament import messages as say
from referee.tournament.ranking.aliases import short_names, with_aliases
from referee.tournament.ranking.awards import Awards, plain
from referee.tournament.ranking.copies import without_copies
from referee.tournament.ranking.finals import Final
from referee.tournament.ranking.matches import Match, usual_names
from referee.tournament.ranking.records import KEYS, USUAL_ORDER, Record, Seat, merit
from referee.tournament.ranking.tournament import Tournament

COLUMNS = ("rank", "name", "played", "wins", "points", "total_score")


class Ranking:
    """The standings in one game, and the matches that they come from."""

    def __init__(self, tournament: Tournament, game: str, language: Language) -> None:
        self.game, self.event = game, tournament.event
        self.order = self.event.order or USUAL_ORDER
        self.columns = list(dict.fromkeys([*COLUMNS, *self.order]))
        short = short_names(tournament.all_matches)
        matches, about_aliases = with_aliases(
            tournament.matches[game], short, tournament.true_names
        )
        self.matches, about_copies = without_copies(matches, tournament)
        self.played, self.unplayed = _by_whether_played(self.matches)
        self.final = Final(self.event.stages, self.matches)
        played = set(self.played)
        self.heats = [match for match in self.final.heats if match in played]
        self.awards = Awards(tournament, game, self.heats)
        records = self._records()
        self.penalties = [
            (key, it)
            for it in self.event.penalties
            if (key := tournament.key(it.player)) in records
        ]
        for key, penalty in self.penalties:
            records[key].points += penalty.points
        self.names = usual_names(self.matches)
        self.rows = self._rows(records, language)
        self.left_out = [match for match in self.played if not match.result]
        self.questions = [*about_aliases, *about_copies, *self.awards.questions()]
        self.warnings: list[Message] = []  # the texts of all the open questions that bear on it

    def to_json(self) -> Json:
        return {
            "game": self.game,
            "rows": self.rows,
            "left_out": [match.id or match.place for match in self.left_out],
            "unplayed": [match.id or match.place for match in self.unplayed],
            "warnings": self.warnings,
            "scheme": list(self.scheme()),
        }

    def shown_rows(self, language: Language) -> list[list[str]]:
        return [[_shown(row[name], language) for name in self.columns] for row in self.rows]

    def remarks(self) -> Iterator[Message]:
        """Of the games that do not count."""
        for phrase, matches in ((say.LEFT_OUT, self.left_out), (say.UNPLAYED, self.unplayed)):
            if matches:
                yield phrase(logs=[match.label for match in matches])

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
        if self.final.counted:
            yield say.FINAL_DECIDES()
        yield say.ORDER(keys=[say.KEY[key] for key in self.order])
        for key, it in self.penalties:
            phrase = say.PENALTY_WHY if it.reason else say.PENALTY
            yield phrase(player=self.names[key], points=_setting(it.points), reason=it.reason)

    def _records(self) -> dict[str, Record]:
        counted = [match for match in (*self.heats, *self.final.counted) if match.result]
        players = [key for match in counted for key in match.player_keys]
        records = {key: Record() for key in (*players, *self.final.places())}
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
        measured, final = self.columns[3:], self.final.places()
        # Tied players keep this order, since the sort by merit is stable.
        by_name = sorted(records, key=lambda key: sort_key(self.names[key], language.code))
        values = {key: {it: KEYS[it](records[key]) for it in measured} for key in by_name}
        merits = {
            key: (
                *(-it for it in final.get(key, (inf, inf))),
                *(merit(it, own[it]) for it in self.order),
            )
            for key, own in values.items()
        }
        order = sorted(merits, key=merits.__getitem__, reverse=True)
        return [
            {"rank": rank, "name": self.names[key], "played": len(records[key].seats)}
            | {name: plain(value) for name, value in values[key].items()}
            for rank, key in zip(ranks([merits[key] for key in order]), order, strict=True)
        ]


def _by_whether_played(matches: Sequence[Match]) -> tuple[list[Match], list[Match]]:
    """A bye waits with its round, while that is seated and none of its tables has played."""
    seated = {match.key.period for match in matches if match.is_unplayed and match.key.round}
    waiting = seated - {it.key.period for it in matches if not (it.is_unplayed or it.is_bye)}
    unplayed = {it for it in matches if it.is_unplayed or (it.is_bye and it.key.period in waiting)}
    return [it for it in matches if it not in unplayed], [it for it in matches if it in unplayed]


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
