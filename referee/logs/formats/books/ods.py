"""What calamine does not tell of an ods file: faulty cells, and hidden or struck-out rows."""

from collections import defaultdict

from referee.logs import messages as say
from referee.logs.formats.books.rows import (
    HIDDEN,
    MAX_COLUMNS,
    STRUCK,
    UNCALCULATED,
    Overlay,
    as_error,
    cell_fault,
)
from referee.logs.formats.books.xlsx import MAX_ROWS
from referee.logs.formats.books.zipped import Attributes, Parts
from referee.logs.notation.words import Unreadable


def ods_overlays(parts: Parts) -> list[Overlay]:
    if "content.xml" not in parts and "encrypted-package" in parts:
        raise Unreadable(say.PASSWORD())
    if any(path[-1] == "encryption-data" for path, _ in parts.elements("META-INF/manifest.xml")):
        raise Unreadable(say.PASSWORD())
    scan = _Scan()
    for part in filter(parts.__contains__, ("styles.xml", "content.xml")):
        for _ in parts.parse(part, scan.start, scan.end, scan.add_text):
            pass
    return scan.overlays


class _Scan:
    def __init__(self) -> None:
        self.overlays: list[Overlay] = []
        self._struck: defaultdict[str | None, bool] = defaultdict(bool)  # by a style's name
        self._style: str | None = None
        self._column_styles: list[str | None] = []
        self._row: Attributes = {}
        self._cell: Attributes = {}
        self._faults: dict[int, str] = {}
        self._number = self._column = 0
        self._text: str | None = None  # None until the cell has a paragraph
        self._is_filled = self._is_struck = self._in_comment = False

    def start(self, tag: str, it: Attributes) -> None:
        match tag:
            case _ if self._in_comment:
                pass
            case "office:annotation":
                self._in_comment = True
            case "style:style":
                self._style = it.get("style:name")
                self._struck[self._style] = self._struck[it.get("style:parent-style-name")]
            case "style:text-properties" if self._style and "style:text-line-through-style" in it:
                self._struck[self._style] = it["style:text-line-through-style"] != "none"
            case "table:table":
                self.overlays.append(Overlay())
                self._number, self._column_styles = 1, []
            case "table:table-column" if len(self._column_styles) < MAX_COLUMNS:
                repeats = min(_repeats(it, "columns"), MAX_COLUMNS)
                self._column_styles += [it.get("table:default-cell-style-name")] * repeats
            case "table:table-row":
                self._row, self._column, self._faults = it, 0, {}
                self._is_filled = self._is_struck = False
            case "table:table-cell" | "table:covered-table-cell":
                self._cell, self._text = it, None
            case "text:p":
                self._text = self._text or ""
            case "text:span":
                self._is_struck |= self._struck[it.get("text:style-name")]

    def add_text(self, text: str) -> None:
        if self._text == "" and not self._in_comment:
            self._text = text.strip()

    def end(self, tag: str) -> None:
        match tag:
            case "office:annotation":
                self._in_comment = False
            case "style:style":
                self._style = None
            case "table:table-cell" | "table:covered-table-cell":
                self._end_cell()
            case "table:table-row":
                self._end_row()

    def _end_cell(self) -> None:
        first, fault = self._column, self._fault()
        self._column += _repeats(self._cell, "columns")
        if not (fault or self._text or "office:value-type" in self._cell):
            return
        self._is_filled = True
        own = self._cell.get("table:style-name", self._row.get("table:default-cell-style-name"))
        styles = [own] if own else self._column_styles[first : self._column]
        self._is_struck |= any(self._struck[style] for style in styles)
        if fault:
            self._faults |= dict.fromkeys(range(first, min(self._column, MAX_COLUMNS)), fault)

    def _fault(self) -> str | None:
        kinds = {self._cell.get(f"{prefix}:value-type") for prefix in ("office", "calcext")}
        if "error" in kinds:
            return as_error(self._text or "")
        if "table:formula" not in self._cell:
            return None
        if self._text is None and not any(name.endswith("value") for name in self._cell):
            return UNCALCULATED
        return self._text if cell_fault(self._text or "") else None  # some save an error as 0

    def _end_row(self) -> None:
        first = self._number
        self._number += _repeats(self._row, "rows")
        if not self._is_filled:
            return
        if self._number > MAX_ROWS + 1:
            raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
        numbers, overlay = range(first, self._number), self.overlays[-1]
        is_hidden = self._row.get("table:visibility", "visible") != "visible"
        if is_hidden or self._is_struck:
            overlay.marks |= dict.fromkeys(numbers, HIDDEN if is_hidden else STRUCK)
        if self._faults:
            overlay.faults |= dict.fromkeys(numbers, self._faults)


def _repeats(element: Attributes, what: str) -> int:
    return int(element.get(f"table:number-{what}-repeated", 1))
