"""The layout with a column for each player and a row for each game, as on a score pad.

Any words may be names, so a pad counts only once the event says that its columns hold scores.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.books.delimited import as_typed
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.keys import KEYS, ROUND_KEYS, Values, heading, identity
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.meanings import MAX_TEXT, NOTHING, tidy
from referee.logs.formats.tables.name_lists import SCORES, looks_like_a_name
from referee.logs.formats.tables.result_rows import ResultGroup
from referee.logs.formats.tables.results import SeatCells
from referee.logs.formats.tables.table_rows import TableRows
from referee.logs.formats.tables.titles import DECREED, Title
from referee.logs.parsing import as_whole, fold
from referee.logs.vocabulary import is_forfeit, is_harmless_title, is_surely_total, total_word
from referee.wire.parts import MAX_SEATS

MOST_LISTED = 12  # names in a question

_BESIDE_PLAYERS = {"", NOTHING, "winner", *KEYS}


class Pad:
    """A row that has no title for players, seen as the header of a pad over the rows below it."""

    def __init__(self, header: Header, below: Sequence[Header]) -> None:
        self.number, self._columns = header
        self._rows = [
            row.columns.cells
            for row in below
            if sum(map(bool, row.columns.cells)) > 1
            and not is_surely_total(next(filter(None, row.columns.cells)))
            and row.columns.cells != header.columns.cells
        ]
        self._rows = [row for row in self._rows if not _is_footer(row, self._rows[0])]
        self._label = self._find_label()
        self._players = [
            index
            for index, title in enumerate(self._columns.titles[: len(self._columns.cells)])
            if _is_decreed(title) or (index != self._label and self._may_be_a_player(index))
        ]

    @property
    def is_confirmed(self) -> bool:
        decreed = [index for index in self._players if _is_decreed(self._columns.titles[index])]
        return len(decreed) > 1 and decreed == self._players

    @property
    def is_likely(self) -> bool:
        """Whether no column holds names, and most rows have the scores of a possible game."""
        for index, title in enumerate(self._columns.titles):
            if title.column not in _BESIDE_PLAYERS and not _is_decreed(title):
                return False
            if not title.column and self._holds_names(index):
                return False
        games = sum(map(self._is_a_game, self._rows))
        return self.is_confirmed or (len(self._players) > 1 and games > len(self._rows) / 2)

    def question(self, sheet: Sheet) -> Concern:
        names = [tidy(self._columns.cells[index]) for index in self._players]
        new = [name for name in names if sheet.meanings.of_column(name) != "score"]
        titles = [f"`{name}`" for name in new[:MOST_LISTED]]
        offers = [Offer(dict.fromkeys(new, "score"), say.IS_A_PAD())]
        if new != names:
            offers += [Offer({name: NOTHING}) for name in new[:MOST_LISTED]]
        message = say.MAY_BE_A_PAD(titles=titles)
        subject = ", ".join(["pad", *new])
        return sheet.concern(Kind.WHICH_IS_PLAYER, message, self.number, subject, tuple(offers))

    def header(self) -> Header:
        """The header with a seat for each player, whose only column is the score."""
        titles = list(self._columns.titles)
        for seat, index in enumerate(self._players, 1):
            titles[index] = Title("score", number=str(seat), words="score")
        if self._label is not None:
            titles[self._label] = Title("match", words=titles[self._label].words)
        columns = Columns(self._columns.cells, self._columns.meanings, titles)
        columns.seats = {titles[index].number: {"score": index} for index in self._players}
        return Header(self.number, columns)

    def _filled(self, index: int) -> list[str]:
        return [row[index] for row in self._rows if fold("".join(row[index : index + 1]))]

    def _find_label(self) -> int | None:
        """A first column that tells the games apart, as 1, 2, 3 or `Game 1` do, under any title."""
        index = next((at for at in range(len(self._columns.cells)) if self._filled(at)), None)
        if index is None or self._columns.titles[index].column not in ("", "game"):
            return None
        cells = self._filled(index)
        counts_rows = [as_whole(cell) for cell in cells] == [*range(1, len(self._rows) + 1)]
        are_labels = all(_has_digit(cell) and as_whole(cell) is None for cell in cells)
        is_untitled = not self._columns.cells[index] and all(map(_has_digit, cells))
        is_distinct = len(set(cells)) == len(self._rows)
        return index if is_distinct and (counts_rows or are_labels or is_untitled) else None

    def _may_be_a_player(self, index: int) -> bool:
        cell, title, cells = (
            self._columns.cells[index],
            self._columns.titles[index],
            self._filled(index),
        )
        if title.column or title.number.isdecimal() or total_word(cell) or is_harmless_title(cell):
            return False
        numbers = [as_whole(text) or 0 for text in cells]
        counts_up = all(after - before in (0, 1) for before, after in pairwise([0, *numbers]))
        if counts_up and len(cells) == len(self._rows) and not any(self._columns.cells[:index]):
            return False  # It numbers the weeks or the like.
        return looks_like_a_name(cell) and 2 * sum(map(_is_score, cells)) >= len(cells) > 0

    def _holds_names(self, index: int) -> bool:
        title = "".join(self._columns.cells[index : index + 1])
        if index == self._label or is_harmless_title(title):
            return False
        words = [cell for cell in self._filled(index) if cell[1:] and cell[0].isalpha()]
        names = [cell for cell in words if looks_like_a_name(cell) and not is_forfeit(cell)]
        return len(names) > len(self._rows) / 2

    def _is_a_game(self, cells: Sequence[str]) -> bool:
        scores = [cells[index] for index in self._players if index < len(cells)]
        return 2 <= sum(map(_is_score, scores)) <= MAX_SEATS


def find_pad(rows: Sequence[Header]) -> Pad | None:
    """The pad whose header is the last row of words above the first row of numbers."""
    for at, row in enumerate(rows):
        cells = list(filter(None, row.columns.cells))
        if sum(map(_is_score, cells)) > 1:
            headers = [above for above in range(at) if _may_be_header(rows[above])]
            pad = Pad(rows[headers[-1]], rows[headers[-1] + 1 :]) if headers else None
            return pad if pad and pad.is_likely else None
    return None


class PadRows(TableRows):
    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._totals: Counter[str] = Counter()  # each player's scores so far, by seat
        self._first: Sequence[str] = ()  # the cells of the first game

    def groups(self) -> list[ResultGroup]:
        """Each row is a game of its own, so those that no key tells apart are numbered."""
        alike = Counter(identity(group.keys) for group in self._groups)
        seen: Counter[object] = Counter()
        for group in self._groups:
            known_as = identity(group.keys)
            if alike[known_as] > 1 and "match" not in group.keys:
                seen[known_as] += 1
                group.keys["match"] = str(seen[known_as])
        return super().groups()

    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]:
        seats, self._first = [], self._first or row.cells
        for number, score in self._scores_in(row.cells).items():
            places = self.columns.seats[number]
            own = {"player": as_typed(self.columns.cells[places["score"]]), "score": score}
            if winner := values.get("winner"):
                own["winner"] = winner
            unread = self._unread_cells(row, number)
            seats.append(SeatCells(row.number, own, self.columns.at | places, unread))
            self._totals[number] += as_whole(score) or 0
        return seats

    def _scores_in(self, cells: Sequence[str]) -> dict[str, str]:
        """By seat. A player with a blank or a dash did not play."""
        return {
            number: cells[places["score"]]
            for number, places in self.columns.seats.items()
            if places["score"] < len(cells) and fold(cells[places["score"]])
        }

    def _is_total(self, cells: Sequence[str], values: Values) -> bool:
        """A row of totals may have no label. It then adds up two games or more."""
        may_be_unlabelled = not values and len(self._groups) > 1
        is_labelled = bool(total_word(next(filter(None, cells))))
        # A round with a name of its own counts, and is asked about.
        is_labelled |= self.columns.at.keys().isdisjoint(ROUND_KEYS) and _is_footer(
            cells, self._first
        )
        return is_labelled or (may_be_unlabelled and self._shows_totals(cells))

    def _is_borne_out(self, row: Row) -> bool:
        return self._shows_totals(row.cells) or super()._is_borne_out(row)

    def _shows_totals(self, cells: Sequence[str]) -> bool:
        shown = self._scores_in(cells)
        return bool(shown) and all(as_whole(shown[seat]) == self._totals[seat] for seat in shown)


def _may_be_header(row: Header) -> bool:
    cells = list(filter(None, row.columns.cells))
    return len(cells) > 1 and not any(map(_is_score, cells)) and not heading(cells)


def _is_footer(cells: Sequence[str], first: Sequence[str]) -> bool:
    """Whether a row starts with a word such as `Wins`, where the first game has a number."""
    label, above = "".join(cells[:1]), "".join(first[:1])
    is_word = label[1:2].isalpha() and not (_has_digit(label) or _is_score(label))
    return is_word and _has_digit(above) and not heading([label])


def _is_decreed(title: Title) -> bool:
    return title.column == "score" and title.order == DECREED and not title.number


def _is_score(cell: str) -> bool:
    return as_whole(cell) in SCORES or is_forfeit(cell)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell[:MAX_TEXT]))
