"""Which games share a column of the players' page, and what each column and game is called."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from referee.core.phrases import Message
from referee.logs.slots import SlotKey, label_of, split_id
from referee.logs.vocabulary import simple, table_key
from referee.tournament import messages as say
from referee.tournament.ranking.finals import Final, stage_titles
from referee.tournament.ranking.matches import Match

MOST_COLUMNS = 12  # With more rounds there is a column for each date, and with more dates only one.
SOURCE = -1  # This index stands for a game's file or tab, and 0 and up for its slot's groups.

Words = list[str | Message]
Labels = dict[tuple[str, str], str | Message]  # by their kind and key, however they are spelt


class RoundColumn(Struct, frozen=True):
    title: Words  # a line each
    games: dict[Match, Words]  # Each game has the labels that the title lacks.


class Session(NamedTuple):
    """An evening or a week: the rounds start again in each."""

    date: str
    group: str


def heat_columns(heats: Sequence[Match]) -> list[RoundColumn]:
    """A column for each round. If those are too many, one for each session, or else one for all."""
    matches = [match for match in heats if match.result]
    parts = _parts_in_turn(matches)
    sessions = {match: _session(match, parts) for match in matches}
    rounds = {match: SlotKey(*sessions[match], match.key.round) for match in matches}
    matches.sort(key=lambda match: rounds[match].order_of_play)
    labels = {match: _labels(match) for match in matches}
    if SOURCE in parts:  # a file's or tab's name is never shown, so its number stands for it
        numbers: dict[str, int] = {}
        for match in matches:
            number = numbers.setdefault(_part(match, SOURCE), len(numbers) + 1)
            labels[match] = {("part", str(number)): say.PART(number=number)} | labels[match]
    for keys in (rounds, sessions):
        if len(set(keys.values())) <= MOST_COLUMNS:
            return [_column(own, labels) for own in _grouped(matches, keys.__getitem__)]
    return [_column(matches, labels)]


def final_columns(final: Final) -> list[RoundColumn]:
    """A column for each stage that has a result. The one for first place comes last."""
    if not final.counted:
        return []
    columns = []
    for stage, title in zip(final.deciding, stage_titles(final), strict=True):
        matches = [match for match in stage.matches if match.result]
        matches.sort(key=lambda match: match.key.order_of_play)
        dates = dict.fromkeys(match.slot.date for match in matches if match.slot.date)
        if matches:
            columns.append(
                RoundColumn([*dates, title], {match: _table(match) for match in matches})
            )
    return columns[::-1]


def _parts_in_turn(matches: Sequence[Match]) -> list[int]:
    """The parts of a group that follow one another, as weeks do and rooms do not.

    Nobody is in two rooms in one round, so to leave out the room joins no two of a player's games.
    """

    def cells(parts: Sequence[int]) -> int:
        return len(
            {
                (_session(match, parts), match.key.round, key)
                for match in matches
                for key in match.player_keys
            }
        )

    count = max((len(match.slot.groups) for match in matches), default=0)
    needed = [SOURCE, *range(count)]
    apart = cells(needed)
    for part in [SOURCE, *reversed(range(count))]:
        others = [other for other in needed if other != part]
        if cells(others) == apart:
            needed = others
    return needed


def _session(match: Match, parts: Sequence[int]) -> Session:
    return Session(match.key.date, ", ".join(_part(match, part) for part in parts))


def _part(match: Match, part: int) -> str:
    if part == SOURCE:
        return match.source_group
    groups = match.slot.groups
    return simple(groups[part]) if part < len(groups) else ""


def _grouped(matches: Sequence[Match], key: Callable[[Match], object]) -> list[list[Match]]:
    groups: dict[object, list[Match]] = defaultdict(list)
    for match in matches:
        groups[key(match)].append(match)
    return list(groups.values())


def _column(matches: Sequence[Match], labels: dict[Match, Labels]) -> RoundColumn:
    """The column of these games, whose title is what they all have in common."""
    first = labels[matches[0]]
    common = {key: first[key] for key in first if all(key in labels[match] for match in matches)}
    games = {
        match: [label for key, label in labels[match].items() if key not in common] + _table(match)
        for match in matches
    }
    return RoundColumn(list(common.values()) or [say.GAMES()], games)


def _labels(match: Match) -> Labels:
    slot, key = match.slot, match.key
    labels: Labels = {("date", key.date): slot.date or key.date}
    labels |= {("group", simple(group)): group for group in match.slot.groups}
    is_numbered = key.round.isdecimal()
    labels["round", key.round] = (
        say.ROUND(round=key.round) if is_numbered else label_of([slot.round])
    )
    return {key: label for key, label in labels.items() if label}


def _table(match: Match) -> Words:
    key = table_key(match.slot.table)
    if match.is_bye or not match.slot.table:
        return []
    return [say.TABLE(table=key) if key.isdecimal() else label_of(split_id(match.slot.table))]
