"""Tells by its shape, whatever its title, whether a column that is not read could matter."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from referee.core.names import name_key
from referee.games import GAMES
from referee.logs.parsing import as_whole, is_numeric
from referee.logs.vocabulary import IN_ORDER, NO, YES, is_forfeit, simple
from referee.tournament.ranking.matches import Match

LARGEST_GAME = max(game.info.max_players for game in GAMES.values())
LARGEST_RESULT = 50  # a larger number is an id or a year, and no score, bonus or penalty

MOST_MARKS = 2  # different texts in a column of marks: for a win, and for a loss

_TIME = re.compile(r"\d:\d\d")
_DAY = re.compile(r"\d{1,4}[-./] ?\d{1,2}[-./] ?\d{1,4}")


class Cell(NamedTuple):
    """One player's, at one table."""

    match: Match
    line: int
    player: str  # the key of the name
    score: str
    text: str


class Shape:
    """Of one column, over all the games that have it."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self._by_game = _grouped(cells, lambda cell: cell.match)
        self._by_player = _grouped(cells, lambda cell: cell.player)
        self._counts = Counter(_value(cell) for cell in cells)

    # What makes it suspect

    def splits_games(self) -> bool:
        """Whether it parts rows that count as one game into groups that could each be a game."""
        readings = [_value, _day] if self.is_time else [_value]
        tables = _grouped(self.cells, _table_of)
        return any(_splits(tables, reading) for reading in readings)

    def namesakes(self) -> list[Cell]:
        """Two cells of a name that it seems to tell apart, while it is the same for the rest."""
        varying = [own for own in self._by_player if len(_values(own) - {""}) > 1]
        names = {own[0].player for own in varying}
        if not varying or self.is_time or len(varying) > max(1, len(self._by_player) // 3):
            return []
        if any({cell.player for cell in game} <= names for game in self._by_game):
            return []  # a whole table has moved, as for a final
        for own in varying:
            # One player cannot be at two tables in one round. With no rounds, we cannot tell.
            at_once = _grouped(own, lambda cell: cell.match.key.round and cell.match.key.period)
            if len(varying) == 1 or any(len(_values(cells)) > 1 for cells in at_once):
                return list({_value(cell): cell for cell in own if cell.text}.values())[:2]
        return []

    def parted_tie(self) -> Match | None:
        """A game in which it may say who won a tie, by a name or a number."""
        ties = (tied for game in self._by_game for tied in _ties(game))
        return next((tied[0].match for tied in ties if self._parts(tied)), None)

    def winners_marks(self) -> list[Cell]:
        """A cell for each text that parts a tie, and that no loser has, and all winners or none."""
        if self._is_known_to_be_personal or len(self._counts.keys() - {""}) > MOST_MARKS:
            return []
        parted = [tied for game in self._by_game for tied in _ties(game) if len(_values(tied)) > 1]
        tied = {cell for cells in parted for cell in cells}
        losers = _values(cell for cell in self.cells if cell not in tied and not _has_won(cell))
        winners = _values(cell for cell in self.cells if cell not in tied and _has_won(cell))
        marks = [
            cell
            for cells in parted
            for cell in cells
            if cell.text and _value(cell) not in losers
            if winners <= {_value(cell)} or winners <= {""}
        ]
        firsts = [cells[0] for cells in _grouped(marks, _value)]
        return sorted(firsts, key=lambda cell: simple(cell.text) not in YES)

    def remarks(self) -> list[Cell]:
        """One cell for each text that stands out from the usual one, if that is on most rows."""
        usual = max(self._counts, key=lambda value: (self._counts[value], value in IN_ORDER))
        odd = [cell for cell in self.cells if _value(cell) != usual]
        if not self._are_remarks(odd, usual):
            odd = [cell for cell in self.cells if is_forfeit(cell.text)]
        return [cells[0] for cells in _grouped(odd, _value)]

    # What makes it harmless, if it is not suspect

    def is_harmless(self) -> bool:
        is_same_at_each_table = all(len(_values(game)) == 1 for game in self._by_game)
        if is_same_at_each_table or self.is_time or self._numbers_the_rows():
            return True
        # Where nobody has played twice, any column is the same for each player, even a bonus.
        return self.is_personal and (self._has_repeats or not self.has_small_numbers)

    def is_total(self) -> bool:
        """Whether it is the sum of each player's scores."""
        return all(
            {as_whole(cell.text) for cell in own}
            == {sum(as_whole(cell.score) or 0 for cell in own)}
            for own in self._by_player
        )

    @cached_property
    def is_time(self) -> bool:
        return all(_TIME.search(text) or _DAY.search(text) for text in self._counts if text)

    @cached_property
    def is_personal(self) -> bool:
        """The same for each player wherever they play, though it may be filled in only once."""
        return all(len(_values(own) - {""}) < 2 for own in self._by_player)

    # What it may be

    @cached_property
    def has_small_numbers(self) -> bool:
        numbers = [_number(text) for text in self._counts if text]
        return all(number is not None and abs(number) <= LARGEST_RESULT for number in numbers)

    @property
    def has_blanks(self) -> bool:
        return "" in self._counts

    @property
    def has_numbers(self) -> bool:
        return any(map(is_numeric, self._counts))

    def is_like_rounds(self) -> bool:
        """Whether players come back under its other values, and never twice under one."""
        is_once_each = all(len(_values(own)) == len(own) for own in self._by_player)
        return self._has_repeats and is_once_each

    def is_on_first_rows(self) -> bool:
        """Whether it is filled only where a game or a round may start, as a key's column may be."""
        return bool(self.cells[0].text) and self.has_blanks

    def games_with(self, text: str) -> set[Match]:
        return {cell.match for cell in self.cells if cell.text == text}

    def adds_up_to_the_scores(self) -> bool:
        """Whether what is read as the score is this column's running total."""
        return self._has_repeats and all(
            list(accumulate(as_whole(cell.text) or 0 for cell in own))
            == [as_whole(cell.score) for cell in own]
            for own in self._by_player
        )

    @cached_property
    def _has_repeats(self) -> bool:
        return any(len(own) > 1 for own in self._by_player)

    @cached_property
    def _is_known_to_be_personal(self) -> bool:
        """Players have come back with the same value, and that is no mark in one of their games."""
        is_whole = not self.has_blanks or self._is_filled_once_for_each_player()
        return self.is_personal and self._has_repeats and is_whole

    def _numbers_the_rows(self) -> bool:
        """An entry's serial number, which tells as little as its time."""
        lines = {(cell.match.source, cell.line): as_whole(cell.text) or 0 for cell in self.cells}
        numbers = [lines[place] for place in sorted(lines, key=lambda at: (str(at[0]), at[1]))]
        return len(numbers) > LARGEST_GAME and all(b == a + 1 for a, b in pairwise(numbers))

    def _parts(self, tied: Sequence[Cell]) -> bool:
        texts, names = _values(tied), {cell.player for cell in tied}
        if any(name_key(text) in names for text in texts):
            return len(texts - {""}) == 1  # it names one of them, and is no second name column
        if len(texts) == 1:  # on a row for the whole game, a note that only the ties have
            only_ties = all(
                _ties(game) for game in self._by_game if any(cell.text for cell in game)
            )
            return _has_row_for_each_game(tied[0].match) and only_ties and texts != {""}
        return self.has_small_numbers and not self._is_known_to_be_personal

    def _are_remarks(self, odd: Sequence[Cell], usual: str) -> bool:
        share = len(odd) / len(self.cells)
        if not odd or self.is_time or self._is_filled_once_for_each_player():
            return False
        if usual in IN_ORDER or self._counts.keys() <= YES | NO:
            return share <= 1 / 2
        if share > (1 / 3 if len(self._counts) == 2 else 1 / 4):
            return False
        if all(cell.score in ("0", "") for cell in odd):
            return True
        # A small club stands out too, but its players stay in it. A table's referee has a name.
        stays = any(len(own) > 1 and usual not in _values(own) for own in self._by_player)
        if stays and self.is_personal:
            return False
        is_of_tables = all(len(_values(game)) == 1 for game in self._by_game)
        return not is_of_tables or all(cell.text.islower() for cell in odd)

    def _is_filled_once_for_each_player(self) -> bool:
        """As a club or an address may be, beside each player's first game."""
        has_all = all(_values(own) != {""} for own in self._by_player)
        return has_all and self.is_personal and len(self._counts) > 2


def _grouped(cells: Iterable[Cell], key: Callable[[Cell], object]) -> list[list[Cell]]:
    groups: dict[object, list[Cell]] = defaultdict(list)
    for cell in cells:
        groups[key(cell)].append(cell)
    return list(groups.values())


def _value(cell: Cell) -> str:
    return name_key(cell.text).rstrip(".")


def _values(cells: Iterable[Cell]) -> set[str]:
    return set(map(_value, cells))


def _day(cell: Cell) -> str:
    found = _DAY.search(cell.text)
    return found[0] if found else ""


def _number(text: str) -> float | None:
    try:
        return float(text.replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        return None


def _has_row_for_each_game(match: Match) -> bool:
    return bool(match.leftovers and match.leftovers.head.has_row_for_each_game)


def _table_of(cell: Cell) -> object:
    """The same for the rows of one sheet that count as one game, or as its copies."""
    match = cell.match
    if match.is_bye:
        return match
    return match.source, match.identity if _has_row_for_each_game(match) else match.key


def _splits(tables: Sequence[Sequence[Cell]], reading: Callable[[Cell], str]) -> bool:
    """It must leave no piece of any table that is no game, unless it mends an impossible one."""
    verdicts = []
    for table in tables:
        groups = _filled_down(table, reading)
        if len(groups) > 1:
            in_games = sum(len(group) for group in groups if _could_be_a_game(group))
            if not _could_be_a_game(table) and in_games > len(table) / 2:
                return True
            verdicts.append(in_games == len(table))
    return bool(verdicts) and all(verdicts)


def _filled_down(table: Sequence[Cell], reading: Callable[[Cell], str]) -> list[list[Cell]]:
    """The rows by their value. As in any key's column, a blank repeats the one above."""
    groups: dict[str, list[Cell]] = defaultdict(list)
    above = ""
    for cell in table:
        above = reading(cell) or above
        groups[above].append(cell)
    return list(groups.values())


def _could_be_a_game(cells: Sequence[Cell]) -> bool:
    return 2 <= len({cell.player for cell in cells}) == len(cells) <= LARGEST_GAME


def is_tied(cell: Cell) -> bool:
    """For first place."""
    return _has_won(cell) and len(cell.match.result.winners if cell.match.result else ()) > 1


def _has_won(cell: Cell) -> bool:
    return bool(cell.match.result and cell.player in map(name_key, cell.match.result.winners))


def _ties(game: Sequence[Cell]) -> list[list[Cell]]:
    result = game[0].match.result
    if not result or game[0].match.is_verified:
        return []
    ranks = {name_key(name): rank for name, rank in result.ranks.items()}
    forfeits = set(map(name_key, game[0].match.forfeits))
    finished = [cell for cell in game if cell.player not in forfeits]
    return [
        tied for tied in _grouped(finished, lambda cell: ranks.get(cell.player)) if len(tied) > 1
    ]
