"""Ranks the players by their results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import pairwise
from math import inf
from string import ascii_lowercase
from typing import Any

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.core.scoring import ranks
from referee.language import Language, capital
from referee.language.collation import sort_key
from referee.logs.slots import label_of
from referee.tournament import messages as say
from referee.tournament.event.selectors import to_slot
from referee.tournament.ranking.aliases import short_names, with_aliases
from referee.tournament.ranking.awards import Awards, plain
from referee.tournament.ranking.copies import not_as_seated, without_copies
from referee.tournament.ranking.finals import Final, final_scheme
from referee.tournament.ranking.matches import Match, usual_names
from referee.tournament.ranking.odd_results import findings_about_scores
from referee.tournament.ranking.records import KEYS, USUAL_ORDER, Opponent, Outing, Record, merit
from referee.tournament.ranking.tournament import Tournament

COLUMNS = ("rank", "name", "played", "wins", "points", "total_score")
FEWEST_PLACES, MOST_PLACES = 2, 12  # decimals in a table for people


class Ranking:
    """The standings in one game, and the matches that they come from."""

    def __init__(self, tournament: Tournament, game: str, language: Language) -> None:
        self.game, self.event = game, tournament.event
        self.order = self.event.order or USUAL_ORDER
        self.columns = list(dict.fromkeys([*COLUMNS, *self.order]))
        short = short_names(tournament.all_matches)
        matches, about_aliases = with_aliases(
            tournament.matches.get(game, []), short, tournament.true_names
        )
        self.matches, about_copies = without_copies(matches, self.event.settled)
        self.not_as_seated = list(not_as_seated(matches))
        self.played, self.unplayed = _by_whether_played(self.matches)
        self.final = Final(tournament.stages, self.matches)
        played = set(self.played)
        self.heats = [match for match in self.final.heats if match in played]
        self.heats.sort(key=lambda match: match.key.order_of_play)
        self.awards = Awards(tournament, game, self.heats)
        records = self._records()
        self.penalties = [
            (key, penalty)
            for penalty in self.event.penalties
            if (key := tournament.key(penalty.player)) in records
        ]
        for key, penalty in self.penalties:
            records[key].points += penalty.points
        self.dropped = {
            key: {self.heats[outing.number]: outing.points for outing in record.dropped}
            for key, record in records.items()
        }
        if tables := self._seeded_tables(records):
            self.final = Final([*tournament.stages, *tables], self.matches)
        self.names = usual_names(self.matches) | tournament.roster.names
        self.rows = self._rows(records, language)
        self.left_out = _left_out(self.played)
        self.findings = [*about_aliases, *about_copies, *findings_about_scores(game, self.played)]
        self.warnings: list[Message] = []  # the texts of all the open questions that bear on it

    def to_json(self) -> Json:
        return {
            "game": self.game,
            "rows": self.rows,
            "left_out": [match.id or match.place for match in self.left_out],
            "unplayed": [match.id or match.place for match in self.unplayed],
            "warnings": self.warnings,
            "scheme": [*self.scheme(), *self._dropped_results()],
        }

    def as_shown(self, language: Language) -> Json:
        """The table in words, for a client that only has to lay it out."""
        columns = self.page_columns
        return {
            "titles": [capital(language.word(say.COLUMN[name])) for name in columns],
            "rows": self.shown_rows(language, columns),
            "remarks": list(self.remarks()),
        }

    def counting(self) -> dict[int, str]:
        """What became of each log, by its number. A spare copy is not among them."""
        counted = [match for match in (*self.heats, *self.final.counted) if match.result]
        fates = dict.fromkeys(self.matches, "waiting")
        fates |= dict.fromkeys(counted, "counted") | dict.fromkeys(self.left_out, "left_out")
        return {number: fate for match, fate in fates.items() for number in match.logs}

    @property
    def page_columns(self) -> list[str]:
        """What decides the rank stands next to the name, where a narrow screen shows it."""
        return list(dict.fromkeys(["rank", "name", "points", *self.order, *self.columns]))

    @property
    def is_partly_played(self) -> bool:
        """Whether a round or the final has results, and also tables that have none yet."""
        begun = {match.key.period for match in self.played}
        finals = set(self.final.matches if self.final.counted else ())
        return any(match.key.period in begun or match in finals for match in self.unplayed)

    def shown_rows(self, language: Language, columns: Sequence[str] = ()) -> list[list[str]]:
        columns = columns or self.columns
        places = {name: places_needed([row[name] for row in self.rows]) for name in columns}
        return [
            [_shown(row[name], places[name], language) for name in columns] for row in self.rows
        ]

    def remarks(self) -> Iterator[Message]:
        """The sentences about games that do not count."""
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
        if self.event.best:
            yield say.BEST_COUNT(best=self.event.best)
        yield from final_scheme(self.final)
        yield say.ORDER(keys=[say.KEY[key] for key in self.order])
        for key, penalty in self.penalties:
            phrase = say.PENALTY_WHY if penalty.reason else say.PENALTY
            yield phrase(
                player=self.names[key], points=_setting(penalty.points), reason=penalty.reason
            )

    def _dropped_results(self) -> Iterator[Message]:
        for row in self.rows:
            dropped = self.dropped[name_key(row["name"])]
            games = [
                say.DROPPED_GAME(
                    game=label_of(match.slot.parts) or match.address.result,
                    points=_setting(dropped[match]),
                )
                for match in sorted(dropped, key=lambda match: match.key.order_of_play)
            ]
            if games:
                yield say.DROPPED(player=row["name"], games=games)

    def _records(self) -> dict[str, Record]:
        counted = [match for match in (*self.heats, *self.final.counted) if match.result]
        players = [key for match in counted for key in match.player_keys]
        records = {key: Record() for key in (*players, *self.final.places())}
        for number, match in enumerate(self.heats):
            if not (result := match.result):
                continue
            scores = {} if match.is_bye else result.scores
            for name, rank in result.ranks.items():
                opponents = [
                    Opponent(records[name_key(other)], scores.get(other, 0), _sign(place - rank))
                    for other, place in result.ranks.items()
                    if other != name
                ]
                outing = Outing(
                    number=number,
                    points=self.awards.of(match, rank),
                    place=min(rank, max(len(result.ranks), 2)),  # a ruling may say 99 for last
                    score=scores.get(name, 0),
                    win=Fraction(name in result.winners, len(result.winners) or 1),
                    opponents=opponents,
                )
                records[name_key(name)].outings.append(outing)
        for record in records.values():
            record.count_best(self.event.best)
        return records

    def _rows(self, records: dict[str, Record], language: Language) -> list[Json]:
        merits = self._merits(records, self.final)
        # Tied players keep this order, since the sort by merit is stable.
        by_name = sorted(records, key=lambda key: sort_key(self.names[key], language.code))
        order = sorted(by_name, key=merits.__getitem__, reverse=True)
        return [
            {"rank": rank, "name": self.names[key], "played": len(records[key].played)}
            | {name: plain(KEYS[name](records[key])) for name in self.columns[3:]}
            for rank, key in zip(ranks([merits[key] for key in order]), order, strict=True)
        ]

    def _seeded_tables(self, records: dict[str, Record]) -> list[str]:
        """Entries for the final's tables A, B and so on, if the best sit at A and the next at B."""
        stage = next((own for own in self.final.stages if len(own.tables) > 1), None)
        if not (stage and self.heats) or stage.question_id in self.event.settled:
            return []
        games, own = stage.first_games, set(stage.matches)
        if [game.key.table for game in games] != list(ascii_lowercase[: len(games)]):
            return []
        others = [match for match in self.matches if match not in own]
        merits = self._merits(records, Final(self.final.entries, others))
        seeds = [[merits[key] for key in game.player_keys if key in merits] for game in games]
        is_seeded = all(seeds) and all(min(one) >= max(other) for one, other in pairwise(seeds))
        return [to_slot(game.slot) for game in games] if is_seeded else []

    def _merits(self, records: dict[str, Record], final: Final) -> dict[str, tuple[Any, ...]]:
        """What each player is ranked by: the final, and then each key in turn. More is better."""
        places = final.places()
        merits = {key: tuple(-number for number in places.get(key, (inf, inf))) for key in records}
        for name in self.order:
            if name == "head_to_head":
                _find_rivals(records, merits)
            for key, record in records.items():
                merits[key] += (merit(name, KEYS[name](record)),)
        return merits


def _find_rivals(records: dict[str, Record], merits: dict[str, tuple[Any, ...]]) -> None:
    """Gives each record the set of those that are tied with it so far."""
    tied: dict[tuple[Any, ...], set[Record]] = defaultdict(set)
    for key, record in records.items():
        tied[merits[key]].add(record)
        record.rivals = tied[merits[key]]


def _sign(number: int) -> int:
    return max(-1, min(number, 1))


def _by_whether_played(matches: Sequence[Match]) -> tuple[list[Match], list[Match]]:
    """A bye waits with its round, while that is seated and none of its tables has played."""
    seated = {match.key.period for match in matches if match.is_unplayed and match.key.round}
    begun = {match.key.period for match in matches if not (match.is_unplayed or match.is_bye)}
    played, unplayed = list[Match](), list[Match]()
    for match in matches:
        is_waiting = match.is_bye and match.key.period in seated and match.key.period not in begun
        (unplayed if match.is_unplayed or is_waiting else played).append(match)
    return played, unplayed


def _left_out(played: Sequence[Match]) -> list[Match]:
    """The games with no result. One with the id of a counted game is named by its place."""
    counted = {match.id for match in played if match.result}
    return [
        replace(match, id=None, label=match.place) if match.id in counted else match
        for match in played
        if not match.result
    ]


def as_cell(value: Any) -> Any:
    """A row's value for one cell of a table: a list becomes text."""
    return ", ".join(map(str, value)) if isinstance(value, list) else value


def _shown(value: Any, places: int, language: Language) -> str:
    if isinstance(value, float):
        return language.number(rounded(value, places))
    return str(as_cell(value))


def _setting(points: Fraction) -> float:
    """Rounds to as many decimals as `--points` takes, so the scheme says what the director set."""
    return rounded(float(points), places=3)


def places_needed(column: Sequence[object]) -> int:
    """The fewest decimals at which neighbours that differ also look different."""
    numbers = [value for value in column if isinstance(value, int | float)]
    pairs = [(above, below) for above, below in pairwise(numbers) if above != below]
    for places in range(FEWEST_PLACES, MOST_PLACES):
        if all(rounded(above, places) != rounded(below, places) for above, below in pairs):
            return places
    return MOST_PLACES


def rounded(value: float, places: int) -> float:
    """A half goes away from zero, as in a browser or a spreadsheet. A whole number is an int."""
    exact = Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return int(exact) if exact == int(exact) else float(exact)
