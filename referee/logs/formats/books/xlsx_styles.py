"""What an xlsx file's styles say of a cell: that it is struck out, or a date or a time."""

from collections.abc import Iterable
from itertools import islice

from referee.logs.formats.books.number_formats import BUILT_IN, Temporal, serial_as_text, temporal
from referee.logs.formats.books.zipped import Element

MAX_ELEMENTS = 500_000  # ample for the 65,490 styles that Excel allows; any more are not read


class Styles:
    """A style is known by its number, kept as text because a cell's attribute has it so."""

    def __init__(self, elements: Iterable[Element], from_1904: bool) -> None:
        self.struck: set[str] = set()
        self.temporal: dict[str, Temporal] = {}
        self._from_1904 = from_1904
        kinds: dict[str, Temporal | None] = {str(key): kind for key, kind in BUILT_IN.items()}
        struck_fonts = set()
        font = style = -1
        for path, attributes in islice(elements, MAX_ELEMENTS):
            match path[1:]:
                case ["numFmts", "numFmt"]:
                    code = attributes.get("formatCode", "")
                    kinds[attributes.get("numFmtId", "")] = temporal(code)
                case ["fonts", "font"]:
                    font += 1
                case ["fonts", "font", "strike"] if is_on(attributes.get("val", "1")):
                    struck_fonts.add(str(font))
                case ["cellXfs", "xf"]:
                    style += 1
                    if attributes.get("fontId") in struck_fonts:
                        self.struck.add(str(style))
                    if kind := kinds.get(attributes.get("numFmtId", "0")):
                        self.temporal[str(style)] = kind

    def shown(self, number: float, style: str) -> str:
        return serial_as_text(number, self.temporal.get(style), from_1904=self._from_1904)


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")
