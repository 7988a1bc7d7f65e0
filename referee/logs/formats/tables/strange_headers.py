"""A table whose header is in words that we do not know: which columns may be the essential two?"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.meanings import numbered, tidy
from referee.logs.formats.tables.titles import Title
from referee.logs.parsing import as_whole
from referee.wire.parts import MAX_SEATS

MOST_OFFERED = 4


class Candidate(NamedTuple):
    name: str  # as the event's `[columns]` would name it
    cells: list[str]  # the filled ones

    @property
    def is_numbered(self) -> bool:
        return self.name.endswith(" #")


def missing_column(rows: Sequence[Header], sheet: Sheet) -> Concern | None:
    """Asks for the players' column, or if that is known, for the scores'."""
    start = next((at for at in range(len(rows) - 1) if _is_over_results(rows, at)), None)
    if start is None:
        return None
    header = rows[start]
    candidates = _candidates(header.columns, [row.columns.cells for row in rows[start + 1 :]])
    known = {title.column: title for title in header.columns.titles if title.column}
    kind, phrase, offers = Kind.WHICH_IS_PLAYER, say.WHICH_IS_PLAYER, _for_players(candidates)
    if "player" in known:
        if "score" in known:  # Then each round has a score, or the row would be a header.
            kind, phrase, offers = Kind.WHICH_IS_TABLE, say.WHICH_IS_TABLE, _for_tables(candidates)
        else:
            kind, phrase = Kind.WHICH_IS_SCORE, say.WHICH_IS_SCORE
            offers = _for_scores(candidates, known)
    if not offers:
        return None
    titles = [tidy(cell) for cell in header.columns.cells if cell]
    message = phrase(titles=[f"`{title}`" for title in titles[: 3 * MOST_OFFERED]])
    subject = ", ".join([*titles, *sorted(known)])
    return sheet.concern(kind, message, header.number, subject=subject, offers=offers)


def _is_over_results(rows: Sequence[Header], at: int) -> bool:
    """Whether a row has only words, and over as many columns as the results below column."""
    titles = [cell for cell in rows[at].columns.cells if cell]
    below = [cell for cell in rows[at + 1].columns.cells if cell]
    if len(titles) < 2 or len(titles) < len(below) - 1 or not all(map(_is_text, titles)):
        return False
    return any(map(_is_text, below)) and any(map(_is_number, below))


def _candidates(header: Columns, rows: Sequence[Sequence[str]]) -> list[Candidate]:
    """The columns that are not known. Those of several seats, as `Joueur 1`, are one."""
    stems = Counter(title.words for title in header.titles if title.number)
    found: dict[str, list[str]] = {}
    for index, (cell, title) in enumerate(zip(header.cells, header.titles, strict=False)):
        if cell and not title.column:
            is_one_of_several = title.number and stems[title.words] > 1
            name = numbered(title.words) if is_one_of_several else tidy(cell)
            found.setdefault(name, []).extend(row[index] for row in rows if any(row[index:][:1]))
    candidates = [Candidate(name, cells) for name, cells in found.items() if cells]
    # Names and scores vary more than rounds, tables or clubs.
    return sorted(candidates, key=lambda column: -len(set(column.cells)))


def _for_players(candidates: Sequence[Candidate]) -> tuple[Offer, ...]:
    texts = [column for column in candidates if any(map(_is_text, column.cells))]
    texts.sort(key=lambda column: not all(map(_is_like_a_name, column.cells)))
    return tuple(Offer({column.name: "player"}) for column in texts[:MOST_OFFERED])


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
        *(Offer({column.name: "score"}) for column in numbers[:MOST_OFFERED]),
        *(Offer({column.name: "rank"}) for column in ranks),
    )


def _for_tables(candidates: Sequence[Candidate]) -> tuple[Offer, ...]:
    return tuple(
        Offer({column.name: "table"}) for column in reversed(candidates) if column.is_numbered
    )[:MOST_OFFERED]


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell[:MAX_SEATS]))


def _is_number(cell: str) -> bool:
    return as_whole(cell) is not None or _is_result(cell)


def _is_result(cell: str) -> bool:
    """A score, or two in one cell. A date or a time of day is longer."""
    return len(cell) <= len("-18 : -12") and cell.lstrip("-")[:1].isdigit() and not _is_text(cell)


def _is_like_a_name(cell: str) -> bool:
    return _is_text(cell) and "@" not in cell and not cell[0].isdigit()
