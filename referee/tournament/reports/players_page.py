"""The page for the players: a crosstable, and how it is ranked. It has no file name or fault."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.standings import Ranking
from referee.tournament.reports.crosstable import RoundColumn, Words, final_columns, heat_columns
from referee.tournament.reports.templating import write_page


class ShownGame(Struct, frozen=True):
    """One player's game."""

    where: Words
    place: int | None
    score: int | Message | None
    is_dropped: bool


class Star(Struct, frozen=True):
    sign: str
    meaning: Message


def write_players_page(outcome: Outcome, out: IO[bytes], language: Language) -> None:
    write_page(
        "players_page.html",
        out,
        language,
        title=outcome.tournament.event.title,
        provisional=list(_why_provisional(outcome)),
        rank_digits=max((len(str(len(ranking.rows))) for ranking in outcome.rankings), default=1),
        tables=[_table(ranking, language) for ranking in outcome.rankings],
    )


def _why_provisional(outcome: Outcome) -> Iterator[Message]:
    if outcome.left_out:
        yield say.SOME_LEFT_OUT()
    if outcome.questions:
        yield say.SOME_UNCONFIRMED()
    if any(ranking.is_partly_played for ranking in outcome.rankings):
        yield say.PARTLY_PLAYED()


def _table(ranking: Ranking, language: Language) -> Json:
    columns = [*heat_columns(ranking.heats), *final_columns(ranking.final)]
    outings = [_outings(column, ranking) for column in columns]
    cells = [[column[name_key(row["name"])] for column in outings] for row in ranking.rows]
    stars = _stars(ranking)
    return {
        "ranking": ranking,
        "rounds": [column.title for column in columns],
        "rows": zip(ranking.shown_rows(language, ranking.page_columns), cells, strict=True),
        "stars": stars,
        "legend": {star.sign: star.meaning for star in stars.values()},
        "has_dropped": any(ranking.dropped.values()),
        "rules": list(ranking.scheme()),
    }


def _stars(ranking: Ranking) -> dict[str, Star]:
    """By name, the marks of those who stand by the final, and not by their points."""
    final, stars = ranking.final, dict[str, Star]()
    for stage in final.deciding if final.counted else ():
        is_top = stage is final.stages[0] and not final.is_to_come
        star = Star("★", say.FINALISTS()) if is_top else Star("☆", say.LOWER_STAGE())
        for key in (key for match in stage.matches for key in match.player_keys):
            stars.setdefault(key, star)
    return {
        row["name"]: stars[key] for row in ranking.rows if (key := name_key(row["name"])) in stars
    }


def _outings(column: RoundColumn, ranking: Ranking) -> dict[str, list[ShownGame]]:
    """Each player's games in one column, by the key of the player's name."""
    outings: dict[str, list[ShownGame]] = defaultdict(list)
    for match, where in column.games.items():
        assert match.result
        for name, rank in match.result.ranks.items():
            key, place = name_key(name), None if match.is_bye else rank
            outings[key].append(
                ShownGame(where, place, _score(match, name), match in ranking.dropped[key])
            )
    return outings


def _score(match: Match, name: str) -> int | Message | None:
    assert match.result
    if match.is_bye:
        return say.BYE()
    return say.FORFEIT() if name in match.forfeits else match.result.scores.get(name)
