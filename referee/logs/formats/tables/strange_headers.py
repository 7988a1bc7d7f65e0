"""A table whose header is in words that we do not know: which columns may be the essential two?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.meanings import numbered, tidy
from referee.logs.formats.tables.name_lists import offer_of_a_roster
from referee.logs.formats.tables.titles import Title
from referee.logs.formats.tables.whole_readings import ROW, Seat, whole_reading
from referee.logs.parsing import as_whole, fold
from referee.logs.vocabulary import is_harmless_title
from referee.wire.parts import MAX_SEATS

MOST_OFFERED = 4
MOST_SETS = 20  # of numbered columns


class Candidate(NamedTuple):
    name: str  # as the event's `[columns]` would name it
    shown: str  # as the sheet has it
    cells: list[str]  # the filled ones

    def offer(self, meaning: str) -> Offer:
        text = say.WHOLE_READING(readings=[say.HOLDS[meaning](title=self.shown)])
        return Offer({self.name: meaning}, text if self.is_numbered else None)

    @property
    def is_numbered(self) -> bool:
        return self.name.endswith(" #")


def missing_column(rows: Sequence[Header], sheet: Sheet, *, is_cut_short: bool) -> Concern | None:
    """Asks for the players' column, or if that is known, for the scores'."""
    starts = [at for at in range(len(rows) - 1) if _is_over_results(rows, at)]
    starts += [at for at, row in enumerate(rows) if "player" in row.columns.at][:1]
    if not starts:
        return None
    header, below = rows[starts[0]], rows[starts[0] + 1 :]
    cells = [row.columns.cells for row in below]
    candidates = _candidates(header.columns, cells)
    known = {title.column: title for title in header.columns.titles if title.column}
    kind, phrase, offers = Kind.WHICH_IS_PLAYER, say.WHICH_IS_PLAYER, _for_players(candidates)
    if "player" in known:
        if "score" in known:  # Then each round has a score, or the row would be a header.
            kind, phrase, offers = Kind.WHICH_IS_TABLE, say.WHICH_IS_TABLE, _for_tables(candidates)
        else:
            kind, phrase = Kind.WHICH_IS_SCORE, say.WHICH_IS_SCORE
            offers = _for_scores(candidates, known)
    listed = [Row(row.number, row.columns.cells) for row in below]
    first = offer_of_a_roster(header.columns, listed) or _as_whole(
        header.columns, cells, candidates, is_cut_short=is_cut_short
    )
    if first:
        offers = (first, *(offer for offer in offers if offer.columns != first.columns))
    if not offers:
        return None
    titles = [tidy(cell) for cell in header.columns.cells if cell]
    message = phrase(titles=[f"`{title}`" for title in titles[: 3 * MOST_OFFERED]])
    subject = ", ".join([*titles, *sorted(known)])
    return sheet.concern(kind, message, header.number, subject=subject, offers=offers)


def _as_whole(
    header: Columns,
    rows: Sequence[Sequence[str]],
    candidates: Sequence[Candidate],
    *,
    is_cut_short: bool,
) -> Offer | None:
    """The answer that names all the columns at once, if the cells bear one out."""
    shown = {column.name: column.shown for column in candidates}
    unknown = [name for name in dict.fromkeys(_names(header)) if name in shown]
    telling = [name for name in unknown if not is_harmless_title(name)]
    seats = [
        {name: cell for name, cell in seat.items() if name in telling or name not in unknown}
        for seat in _seats(header, rows)
    ]
    meant = whole_reading(seats, telling, is_cut_short=is_cut_short)
    parts = [say.HOLDS[meaning](title=shown[name]) for name, meaning in meant.items()]
    return Offer(meant, say.WHOLE_READING(readings=parts), is_first=True) if meant else None


def _seats(header: Columns, rows: Sequence[Sequence[str]]) -> Iterator[Seat]:
    """The cells of each player in each game. Numbered columns are those of seats or of rounds."""
    names = _names(header)
    numbers = [
        title.number if title.column or name.endswith(" #") else ""
        for title, name in zip(header.titles, names, strict=False)
    ]
    sets = list(dict.fromkeys(filter(None, numbers)))[:MOST_SETS]
    first = zip(numbers, rows[0] if rows else (), strict=False)
    are_seats = any(number and len(cell) > 1 and _is_text(cell) for number, cell in first)
    for at, row in enumerate(rows):
        by_number: dict[str, Seat] = defaultdict(dict)
        for name, number, cell in zip(names, numbers, row, strict=False):
            if name and fold(cell):
                by_number[number][name] = cell
        if row == header.cells or sum(map(bool, row)) < 2:
            continue
        if not sets:
            yield by_number[""]
        for number in filter(by_number.get, sets):
            yield (
                by_number[""]
                | by_number[number]
                | ({ROW: str(at)} if are_seats else {"round": number})
            )


def _names(header: Columns) -> list[str]:
    """Each column's meaning if we know it, or else its name. Those of several seats are one."""
    stems = Counter(title.words for title in header.titles if title.number)
    return [
        title.column
        or (numbered(title.words) if title.number and stems[title.words] > 1 else tidy(cell))
        for cell, title in zip(header.cells, header.titles, strict=False)
    ]


def _is_over_results(rows: Sequence[Header], at: int) -> bool:
    """Whether a row has only words, and over as many columns as the results below column."""
    titles = [cell for cell in rows[at].columns.cells if cell]
    below = [cell for cell in rows[at + 1].columns.cells if cell]
    if len(titles) < 2 or len(titles) < len(below) - 1 or not all(map(_is_text, titles)):
        return False
    return any(map(_is_text, below)) and any(map(_is_number, below))


def _candidates(header: Columns, rows: Sequence[Sequence[str]]) -> list[Candidate]:
    """The columns that are not known. Those of several seats, as `Joueur 1`, are one."""
    found: dict[str, list[int]] = {}
    for index, name in enumerate(_names(header)):
        if name and not header.titles[index].column:
            found.setdefault(name, []).append(index)
    candidates = []
    for name, indexes in found.items():
        titles = [tidy(header.cells[index]) for index in indexes]
        shown = ", ".join(titles[:2] + ["..."] * (len(titles) > 2))
        if cells := [
            row[index] for index in indexes for row in rows if any(row[index : index + 1])
        ]:
            candidates.append(Candidate(name, shown, cells))
    # Names and scores vary more than rounds, tables or clubs.
    return sorted(candidates, key=lambda column: -len(set(column.cells)))


def _for_players(candidates: Sequence[Candidate]) -> tuple[Offer, ...]:
    texts = [column for column in candidates if any(map(_is_text, column.cells))]
    texts.sort(key=lambda column: not all(map(_is_like_a_name, column.cells)))
    return tuple(column.offer("player") for column in texts[:MOST_OFFERED])


def _for_scores(candidates: Sequence[Candidate], known: Mapping[str, Title]) -> tuple[Offer, ...]:
    numbers = [column for column in candidates if any(map(_is_result, column.cells))]
    across = [column for column in numbers if column.is_numbered and not known["player"].number]
    if len(across) == 1 and "table" not in known:  # no table would go with such a score
        numbers.remove(across[0])
    small = [
        column
        for column in numbers
        if all(0 < (as_whole(n) or 0) <= MAX_SEATS for n in column.cells)
    ]
    ranks = small[:2] if "table" in known else []
    return (
        *(column.offer("score") for column in numbers[:MOST_OFFERED]),
        *(column.offer("rank") for column in ranks),
    )


def _for_tables(candidates: Sequence[Candidate]) -> tuple[Offer, ...]:
    return tuple(column.offer("table") for column in reversed(candidates) if column.is_numbered)[
        :MOST_OFFERED
    ]


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell[:MAX_SEATS]))


def _is_number(cell: str) -> bool:
    return as_whole(cell) is not None or _is_result(cell)


def _is_result(cell: str) -> bool:
    """A score, or two in one cell. A date is longer, and a time such as 14:00 is padded."""
    if ":0" in cell and not cell.endswith(":0"):
        return False
    return len(cell) <= len("-18 : -12") and cell.lstrip("-")[:1].isdigit() and not _is_text(cell)


def _is_like_a_name(cell: str) -> bool:
    return _is_text(cell) and "@" not in cell and not cell[0].isdigit()
