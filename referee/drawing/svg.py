"""What the games' drawings share. They use attributes only, so a strict page policy admits them.

A drawing is a grid of panels. Each is a nested `svg`, which a page may lay out anew for a narrow
screen. What can be clicked has a `data-move`: the members of a move that it stands for.
What can change places has a `data-piece`, and a `data-count` of how many it stands for. Its place
is the outermost group around it in its panel.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from html import escape
from importlib.resources import files
from unicodedata import east_asian_width

from msgspec import Struct

from referee.core.phrases import Json, Message
from referee.language import Language

WIDTH = 360  # of a panel
GAP = 12
BANNER = 62
FACE_DOWN = "face-down"  # as a `data-piece`

# The table and the words on it. In dark mode, the page's `game.css` replaces these by their values.
INK, FAINT, PAPER, CLOTH, LINE = "#26302b", "#5f6b64", "#fffdf8", "#efe8d8", "#d9d0ba"
GREEN = "#24503f"
# What is printed on a piece or a board stays as it is.
BLACK, WHITE, GOLD = "#1d2521", "#fff", "#e09a1b"


# The current drawing's language. Text is fitted to its room, so it is worded as it is drawn.
_language: ContextVar[Language] = ContextVar("language")


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


class Panel(Struct, frozen=True):
    height: int
    body: str
    active: bool = False


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Children are markup. Attributes are escaped, `_` is `-`, and None omits one."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def text(
    words: object,
    x: float,
    y: float,
    size: float = 13,
    *,
    room: float = WIDTH,
    anchor: str | None = None,
    fill: str = INK,
    bold: bool = False,
) -> str:
    """Fonts differ, so text that might not fit its room is squeezed into it, or else cut short."""
    shown = _worded(words)
    while _width(shown, size, bold) > room * 1.3:
        shown = shown[:-2] + "\u2026"
    tight = _width(shown, size, bold) > room
    return tag(
        "text",
        escape(shown),
        x=x,
        y=y,
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        font_weight="bold" if bold else None,
        textLength=room if tight else None,
        lengthAdjust="spacingAndGlyphs" if tight else None,
    )


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 8, **more: object
) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def at(
    x: float,
    y: float,
    *children: str,
    scale: float = 1,
    move: Json | None = None,
    piece: object = None,
    count: int = 1,
) -> str:
    transform = f"translate({x:g} {y:g})" + ("" if scale == 1 else f" scale({scale:g})")
    return tag(
        "g",
        *children,
        transform=transform,
        data_move=move and json.dumps(move),
        data_piece=piece,
        data_count=None if count == 1 else count,
    )


@cache
def icons(package: str) -> str:
    """What is inside a game's `icons.svg`."""
    sheet = files(package).joinpath("icons.svg").read_text("utf-8")
    return sheet.partition("-->")[2].rpartition("</svg>")[0]


def icon(name: str, x: float, y: float, size: float) -> str:
    """One of the drawing's icons, which are 40 units square."""
    return at(x, y, tag("use", href=f"#{name}"), scale=size / 40)


def badge(words: object, x: float, y: float, fill: str = INK) -> str:
    return tag("circle", cx=x, cy=y, r=9, fill=fill, stroke=PAPER, stroke_width=1.5) + text(
        words, x, y + 4, 11, anchor="middle", fill=PAPER, bold=True
    )


def caption(words: object, x: float = 14, y: float = 25) -> str:
    return text(words, x, y, 14, room=WIDTH - 28, fill=GREEN, bold=True)


def nameplate(name: str, score: Message, status: Message | None, *, active: bool) -> str:
    room = 176 if status else 250
    ground, ink = (GOLD, BLACK) if active else (CLOTH, INK)
    pill = box(196, 10, 74, 21, ground, 10.5)
    return "".join(
        [
            text(name, 14, 26, 16, room=room, bold=True),
            pill + text(status, 233, 25, 12, room=68, anchor="middle", fill=ink, bold=True)
            if status
            else "",
            text(score, WIDTH - 14, 26, 15, room=66, anchor="end", fill=GREEN, bold=True),
        ]
    )


def drawing(
    title: object,
    prompt: object,
    description: Iterable[Message],
    icons: str,
    panels: Sequence[Panel],
) -> str:
    width, y, placed = 2 * WIDTH + 3 * GAP, BANNER + GAP, []
    for first in range(0, len(panels), 2):
        row = panels[first : first + 2]
        height = max(panel.height for panel in row)
        placed += [
            _panel(panel, GAP + column * (WIDTH + GAP), y, height)
            for column, panel in enumerate(row)
        ]
        y += height + GAP
    return tag(
        "svg",
        tag("title", escape(f"{_worded(title)}. {_worded(prompt)}")),
        tag("desc", escape(" ".join(map(_worded, description)))),
        tag("defs", icons),
        box(0, 0, width, y, CLOTH, 14),
        box(GAP, GAP, width - 2 * GAP, BANNER - GAP, GREEN, 10),
        text(title, 26, 31, 12, fill="#cfe3d6"),
        text(prompt, 26, 51, 16, room=width - 52, fill=PAPER, bold=True),
        *placed,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {y}",
        width=width,
        height=y,
        role="img",
        font_family="Arial, Helvetica, 'Liberation Sans', sans-serif",
    )


def symbols(prefix: str, icons: str, pictures: Mapping[str, str]) -> str:
    """A sheet from which a page can `use` each picture by its id."""
    each = [
        tag("symbol", picture, id=f"{prefix}-{name}", viewBox="-2 -2 50 50")
        for name, picture in pictures.items()
    ]
    return tag("svg", tag("defs", icons), *each, xmlns="http://www.w3.org/2000/svg")


def _panel(panel: Panel, x: int, y: int, height: int) -> str:
    stroke, thickness = (GOLD, 3) if panel.active else (LINE, 1)
    frame = box(1.5, 1.5, WIDTH - 3, height - 3, PAPER, 10, stroke=stroke, stroke_width=thickness)
    return tag(
        "svg",
        frame,
        panel.body,
        x=x,
        y=y,
        width=WIDTH,
        height=height,
        viewBox=f"0 0 {WIDTH} {height}",
    )


def _worded(words: object) -> str:
    return _language.get().word(words) if isinstance(words, Message) else str(words)


def _width(words: str, size: float, bold: bool) -> float:
    return sum(map(_ems, words)) * size * (1.08 if bold else 1)


def _ems(letter: str) -> float:
    """A letter's rough width, as a share of the font's size."""
    if letter in "MWmw@" or east_asian_width(letter) in "WF":
        return 1.0
    return 0.68 if letter.isupper() else 0.5
