"""Seats one stage of an event's `final`, from the standings."""

from collections.abc import Sequence
from itertools import chain, cycle
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from referee.logs.slots import split_id
from referee.logs.vocabulary import bare_round, is_for_lower_places, is_qualifying, round_key
from referee.tournament import messages as say
from referee.tournament.ranking.matches import MOST_LISTED
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import FINAL
from referee.tournament.seating.field import Field, cut
from referee.tournament.seating.plan import USUAL_SIZE
from referee.tournament.seating.seated import SeatedTable, next_number
from referee.tournament.seating.tables import split, table_sizes
from referee.tournament.seating.wishes import Wishes, impossible, size_of
from referee.wire.game import ServedGame


class Entry(NamedTuple):
    """An entry of `final` that has no games yet."""

    number: int  # The entries before it decide higher places.
    round: str
    table: str


def stage_tables(
    game: ServedGame, ranking: Ranking, field: Field, wishes: Wishes
) -> list[SeatedTable]:
    """A stage that is played before a higher one qualifies for it, and spreads the best players."""
    entries = _open_entries(ranking)
    entry = _named(entries, wishes.round) if wishes.round else _next_to_play(entries)
    above = [other for other in entries if other.number < entry.number]
    if above and is_for_lower_places(entry.round):
        raise impossible(say.SEAT_STAGE_FIRST(first=above[0].round, stage=entry.round))
    names = list(cut(_contenders(field, ranking, entry), ranking, wishes.final).values())
    least = game.info.min_players
    # Each qualifying stage has twice the tables of the one that it leads to.
    share = ceil(len(names) / 2 ** (1 + sum(is_qualifying(other.round) for other in above)))
    size = size_of(game, wishes, max(least, min(share, USUAL_SIZE)) if above else len(names))
    if len(names) < least or 1 in (sizes := table_sizes(len(names), size, least)):
        raise impossible(say.BYE_IN_FINAL(count=len(names), size=size))
    if above and len(sizes) == 1:
        raise impossible(say.ONE_TABLE_QUALIFIES(stage=entry.round, count=len(names), size=size))
    tables = _snaked(sizes) if above else split(range(len(names)), sizes)
    given = [other.table for other in entries if other.round == entry.round and other.table]
    is_lettered = not above and 1 < len(tables) <= len(ascii_uppercase)
    usual = ascii_uppercase if is_lettered else map(str, range(1, len(tables) + 1))
    labels = dict.fromkeys(chain(given, usual))
    return [
        SeatedTable(entry.round, label, [names[seed] for seed in table])
        for label, table in zip(labels, tables, strict=False)
    ]


def _open_entries(ranking: Ranking) -> list[Entry]:
    entries, final = [], ranking.final
    for number, text in enumerate(final.entries):
        if text in final.idle:
            parts = split_id(text.rpartition(": ")[2])
            tables = [part for part in parts if part.lower().startswith("table ")]
            rounds = [bare_round(part) for part in parts if part not in tables]
            table = tables[0].partition(" ")[2] if tables else ""
            entries.append(Entry(number, rounds[0] if rounds else str(next_number(ranking)), table))
    if not final.entries and all(match.key.round != round_key(FINAL) for match in ranking.matches):
        return [Entry(0, FINAL, "")]
    if not entries:
        raise impossible(say.FINAL_IS_SEATED())
    return entries


def _named(entries: Sequence[Entry], name: str) -> Entry:
    for entry in entries:
        if round_key(entry.round) == round_key(name):
            return entry
    raise impossible(say.NO_SUCH_STAGE(name=name, stages=_rounds_of(entries)))


def _next_to_play(entries: Sequence[Entry]) -> Entry:
    """Quarter-finals and semi-finals lead up to the final, and any other stage follows it."""
    first = entries[0]
    lower = [entry for entry in entries if entry.round != first.round]
    if not all(is_qualifying(entry.round) or is_for_lower_places(entry.round) for entry in lower):
        raise impossible(say.WHICH_STAGE(stages=_rounds_of(entries)))
    qualifying = [entry for entry in lower if is_qualifying(entry.round)]
    return _named(entries, qualifying[-1].round) if qualifying else first


def _rounds_of(entries: Sequence[Entry]) -> list[str]:
    return [f"`{name}`" for name in dict.fromkeys(entry.round for entry in entries)][:MOST_LISTED]


def _contenders(field: Field, ranking: Ranking, entry: Entry) -> Field:
    """All who are in no higher stage. Their ranks are known once the qualifying games are in."""
    taken: set[str] = set()
    for stage in ranking.final.stages:
        missing = [match.label for match in stage.matches if not match.result]
        if stage.precedence.entry < entry.number:
            taken.update(key for match in stage.matches for key in match.player_keys)
        elif missing and stage.tables[1:]:
            raise impossible(say.STAGE_WAITS(stage=entry.round, logs=missing[:MOST_LISTED]))
    return {key: name for key, name in field.items() if key not in taken}


def _snaked(sizes: Sequence[int]) -> list[list[int]]:
    """Deals the seeds back and forth, so that 1 meets 4 and 2 meets 3."""
    tables: list[list[int]] = [[] for _ in sizes]
    turns = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    for seed in range(sum(sizes)):
        tables[next(at for at in turns if len(tables[at]) < sizes[at])].append(seed)
    return tables
