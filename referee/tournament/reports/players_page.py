"""The page for the players: a crosstable, and how it is ranked. It has no file name or fault."""

from collections import defaultdict
from typing import IO

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.language import Language
from referee.logs.formats.tables.vocabulary import round_key, table_key
from referee.logs.ids import label_of
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.standings import Ranking
from referee.tournament.reports.templating import write_page

MOST_ROUNDS = 12  # with more, a player's games share one cell


class Outing(Struct, frozen=True):
    """One player's game."""

    round: str | Message
    table: str | Message = ""
    place: int | None = None
    score: int | Message | None = None


def write_players_page(outcome: Outcome, out: IO[bytes], language: Language) -> None:
    tables = [
        {"ranking": it, "rules": list(it.scheme())} | _crosstable(it, language)
        for it in outcome.rankings
    ]
    title = outcome.tournament.event.title
    write_page("players_page.html", out, language, title=title, tables=tables)


def _crosstable(ranking: Ranking, language: Language) -> Json:
    def position(match: Match) -> tuple[bool, str]:
        key = round_key(match.slot.round)
        return (False, key.zfill(12)) if key.isdecimal() else (True, "")

    played = [
        (round_key(it.slot.round), _round(it), it) for it in sorted(ranking.heats, key=position)
    ]
    played += [("\0", say.FINAL(), it) for it in ranking.final.counted]
    rounds = {key: title for key, title, match in played if match.result}
    is_merged = len(rounds) > MOST_ROUNDS
    outings: dict[tuple[str, str], list[Outing]] = defaultdict(list)
    for key, title, match in played:
        for name in match.result.ranks if match.result else ():
            outing = _outing(match, name, title if is_merged else "")
            outings[name_key(name), "" if is_merged else key].append(outing)
    rounds = {"": say.GAMES()} if is_merged else rounds
    cells = [[outings[name_key(row["name"]), key] for key in rounds] for row in ranking.rows]
    return {
        "rounds": rounds.values(),
        "rows": zip(ranking.shown_rows(language), cells, strict=True),
    }


def _round(match: Match) -> str | Message:
    key = round_key(match.slot.round)
    return say.ROUND(round=key) if key.isdecimal() else label_of(match.slot.round) or say.GAMES()


def _outing(match: Match, name: str, round_: str | Message) -> Outing:
    assert match.result
    if match.is_bye:
        return Outing(round_, score=say.BYE())
    key = table_key(match.slot.table)
    return Outing(
        round_,
        table=say.TABLE(table=key) if key.isdecimal() else label_of(match.slot.table),
        place=match.result.ranks[name],
        score=say.FORFEIT() if name in match.forfeits else match.result.scores.get(name),
    )
