"""Which column holds what, from a header of one row or two."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from referee.logs.formats.books.rows import MAX_COLUMNS
from referee.logs.formats.tables.keys import (
    KEYS,
    ROUND_KEYS,
    TABLE_KEYS,
    group_key,
    heading,
    is_group,
)
from referee.logs.formats.tables.meanings import (
    GROUP,
    MAX_TEXT,
    NAMESAKE,
    NO_MEANINGS,
    NOTHING,
    SURNAME,
    Meanings,
    numbered,
    tidy,
    untitled,
)
from referee.logs.formats.tables.titles import Title, read_title
from referee.logs.parsing import natural_key
from referee.logs.vocabulary import (
    FIRST_NAMES,
    JOINT_SCORE,
    LAST_NAMES,
    MOVE_COUNT,
    STANDINGS_TITLES,
    is_harmless_title,
    is_stage,
)

NAME_COLUMNS = ("first name", "player", SURNAME, NAMESAKE)  # in the order of a whole name

Places = dict[str, int]  # the index of each column, by its name


class Columns:
    """What a row of cells would mean, if it were the header."""

    def __init__(
        self, cells: Sequence[str], meanings: Meanings = NO_MEANINGS, titles: Sequence[Title] = ()
    ) -> None:
        """`titles` are for a caller that knows better what the cells mean."""
        self.cells, self.meanings = cells[:MAX_COLUMNS], meanings
        self.titles = list(titles) or [read_title(cell, meanings) for cell in self.cells]
        self._name_untitled()
        self.is_by_place = _are_by_place(self.cells, self.titles)
        if self.is_by_place:
            self.titles = list(_places_as_seats(self.titles))
        self.repeated = ""  # a column that two cells name in the same words
        by_number: dict[str, list[int]] = defaultdict(list)
        for index, title in enumerate(self.titles):
            if title.column not in ("", NOTHING):
                by_number[title.number].append(index)
        self.at = self._choose(by_number.pop("", []))
        # A web form has a row for each table, and a set of columns for each seat.
        self.seats = self._choose_seats(by_number)
        # A scoresheet may have a row for each player, and a set of columns for each round.
        self.rounds = {} if self.seats else self._choose_rounds(by_number)
        self._adjust_to_neighbours()
        self.has_table = bool(self.rounds) or not self.at.keys().isdisjoint(TABLE_KEYS)

    def words(self, column: str) -> str:
        """What the sheet calls a column."""
        return self.titles[self.at[column]].words if column in self.at else ""

    def name_of(self, index: int) -> str:
        """What the event's `[columns]` calls a column. Those of all seats go by one name."""
        if self.is_numbered(index):
            return numbered(self.titles[index].words)
        return (tidy(self.cells[index]) if index < len(self.cells) else "") or untitled(index)

    def shown_name(self, index: int) -> str:
        """What a question calls a column: its title, or the first two of all the seats' titles."""
        if not self.is_numbered(index):
            return self.name_of(index)
        words = self.titles[index].words
        own = [
            tidy(cell)
            for cell, title in zip(self.cells, self.titles, strict=False)
            if title.number and title.words == words
        ]
        return ", ".join(own[:2] + ["..."] * (len(own) > 2))

    def is_numbered(self, index: int) -> bool:
        """Whether a column belongs to one seat or one round."""
        return index < len(self.titles) and self.titles[index].number in self.numbered

    @property
    def numbered(self) -> dict[str, Places]:
        return self.seats or self.rounds

    @property
    def is_header(self) -> bool:
        names = self.at.keys() | next(iter(self.numbered.values()), {})
        evidence = {name for name in names - {*NAME_COLUMNS, *KEYS} if not is_group(name)}
        is_seeding_list = evidence == {"rank"} and not self.has_table and not self.seats
        has_results = bool(evidence) and not is_seeding_list
        return self.is_by_place or ("player" in names and (has_results or self._is_seating))

    @property
    def _is_seating(self) -> bool:
        """Whether it names tables, and has no unknown title that could be the scores'."""
        if "table" not in self.at:
            return False
        known = self.accounted_for
        others = [cell for index, cell in enumerate(self.cells) if cell and index not in known]
        return all(map(is_harmless_title, others))

    @property
    def is_standings(self) -> bool:
        return {title.words for title in self.titles} >= STANDINGS_TITLES and not self.has_table

    @property
    def accounted_for(self) -> set[int]:
        """The columns that are read, or that the director says mean nothing."""
        read = {at for places in (self.at, *self.numbered.values()) for at in places.values()}
        return read | {at for at, title in enumerate(self.titles) if title.column == NOTHING}

    def with_row_below(self, below: Sequence[str]) -> "Columns | None":
        """The header that this row and the next make together, or None if the next holds data."""
        if heading(self.cells) or heading(below):
            return None
        has_rounds = any(title.number and title.column == "round" for title in self.titles)
        cells, titles, spanning, is_understood = [], [], "", False
        for upper, lower in zip_longest(self.cells, below[:MAX_COLUMNS], fillvalue=""):
            spanning = upper[:MAX_TEXT] or spanning  # a merged cell is saved in its first column
            known = self._joint_title(spanning, lower)
            if not known and self._is_data_under(upper, lower):
                return None
            cells.append(known or upper or lower)
            titles.append(read_title(cells[-1], self.meanings))
            if known and has_rounds and is_stage(spanning):  # `Final` is one more round.
                cells[-1] = f"{spanning} {lower}"
                titles[-1] = read_title(lower, self.meanings)._replace(number=tidy(spanning))
            is_understood = is_understood or bool(known)
        both = Columns(cells, self.meanings, titles)
        return both if is_understood and both.is_header else None

    def _joint_title(self, upper: str, lower: str) -> str:
        """The title that the lower cell gives, with the upper one or alone; or else blank."""
        above = read_title(upper, self.meanings)
        if not lower or (above.column and not above.number and lower.isdecimal()):
            return ""  # a number under `player` or `score` is data
        readings = (f"{upper} {lower[:MAX_TEXT]}", lower)
        if above.place and read_title(lower).column and read_title(readings[0]).place:
            return readings[0]  # as in `Winner name`
        return next((text for text in readings if read_title(text, self.meanings).column), "")

    def _is_data_under(self, upper: str, lower: str) -> bool:
        return bool(lower and read_title(upper, self.meanings).column) and not lower.startswith("(")

    def _name_untitled(self) -> None:
        """A director may give a meaning to a column with no title, even past the header's end."""
        for index in self.meanings.untitled_columns:
            self.titles += [Title()] * (index + 1 - len(self.titles))
            if index >= len(self.cells) or not self.cells[index]:
                self.titles[index] = read_title(untitled(index), self.meanings)

    def _choose(self, indexes: list[int]) -> Places:
        """The best title for each column, from left to right. Notes a tie in `repeated`."""
        best: Places = {}
        for index in sorted(indexes, key=self.titles.__getitem__):
            column, order = self.titles[index].column, self.titles[index].order
            if column == GROUP:  # there may be several
                column = group_key(tidy(self.cells[index]) if index < len(self.cells) else "")
            chosen = best.setdefault(column, index)
            if chosen != index and self.titles[chosen].order == order and column != "date":
                self.repeated = column
        return {column: best[column] for column in sorted(best, key=best.__getitem__)}

    def _sets_with(self, by_number: dict[str, list[int]], *columns: str) -> dict[str, list[int]]:
        """The numbered sets of columns, such as those of seat 2, that have one of these."""
        return {
            number: indexes
            for number, indexes in by_number.items()
            if any(self.titles[index].column in columns for index in indexes)
        }

    def _choose_seats(self, by_number: dict[str, list[int]]) -> dict[str, Places]:
        seats = self._sets_with(by_number, "player")
        if len(seats) < 2 or ("player" in self.at and "score" in self.at):
            return {}
        return {number: self._choose(seats[number]) for number in sorted(seats, key=natural_key)}

    def _choose_rounds(self, by_number: dict[str, list[int]]) -> dict[str, Places]:
        rounds = self._sets_with(by_number, *TABLE_KEYS)
        if "player" not in self.at or not self.at.keys().isdisjoint((*ROUND_KEYS, *TABLE_KEYS)):
            return {}
        if not self._sets_with(rounds, "score", "rank", "winner"):
            return {}
        return {number: self._choose(indexes) for number, indexes in rounds.items()}

    def _adjust_to_neighbours(self) -> None:
        """Some titles mean another thing beside others."""
        if self.seats:
            self._keep_keys_and("winner")
            self._find_joint_score()
        if self.rounds:  # any other score or rank is the whole event's
            self._keep_keys_and(*NAME_COLUMNS)
        if "score" in self.at and self.words("move") == MOVE_COUNT:
            del self.at["move"]
        first_names = [
            index for index, title in enumerate(self.titles) if title.words in FIRST_NAMES
        ]
        if first_names and self.words("player") in LAST_NAMES:
            self.at["first name"] = first_names[0]

    def _keep_keys_and(self, *others: str) -> None:
        self.at = {
            name: at for name, at in self.at.items() if name in (*KEYS, *others) or is_group(name)
        }

    def _find_joint_score(self) -> None:
        """Seats with no scores of their own may have them in one cell, as in 18-12."""
        if any("score" in seat for seat in self.seats.values()):
            return
        for index, title in enumerate(self.titles):
            is_score = title.column == "score" or (not title.column and title.words == JOINT_SCORE)
            if is_score and not title.number:
                self.at.setdefault("score", index)


def _are_by_place(cells: Sequence[str], titles: Sequence[Title]) -> bool:
    """Whether the only names are under titles such as `Winner` and `Loser`.

    Beside a numbered title that we do not know, as in `Joueur 1, Place 1`, a place is a number.
    """
    if not {title.place for title in titles if title.names_players} >= {1, 2}:
        return False
    others = [title for title in titles if title.words and not title.place]
    if any(title.column == "player" or (title.number and not title.column) for title in others):
        return False
    # A row of results, such as `Ana, 1st, Ben, 2nd`, has too many words that are no titles.
    unknown = [title for title in others if not (title.column or is_harmless_title(title.words))]
    return 2 * len(unknown) < sum(map(bool, cells)) and not any(map(str.isdecimal, cells))


def _places_as_seats(titles: Sequence[Title]) -> Iterator[Title]:
    """Each place is a seat. If several scores have no number, each is of the name before it."""
    bare_scores = [title for title in titles if title.column == "score" and not title.number]
    seat = ""
    for title in titles:
        if title.names_players:
            seat = str(title.place)
            yield Title("player", number=seat, words="player")
        elif title.place:
            yield Title("score", number=str(title.place), words="score")
        elif title in bare_scores and bare_scores.count(title) > 1:
            yield title._replace(number=seat)
        else:
            yield title
