"""Rows that hold no result: headings that name a round or a table, and totals."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from referee.logs.notation import headers
from referee.logs.parsing import MAX_WORDS, word_set
from referee.logs.vocabulary import (
    ORDINAL,
    ROUND,
    TABLE,
    TOTALS,
    WORDS,
    simple,
)

MOST_HEADING_CELLS = 4
MAX_LABEL = 40  # characters
MEAN_TOLERANCE = 0.051  # a mean may be shown to one decimal place

_NUMBER = r"(?: ?(?:no|nr)\.?)?[ :#]*(\d+(?:\.\d+)?|(?<= )[ivx]+\b|(?<= )[a-h]\b)"
_NAMED = {
    "round": re.compile(
        rf"(?<!after )(?<!nach )\b{ROUND}{_NUMBER}|^(\d+){ORDINAL} {ROUND}\b|^r(\d+)$"
    ),
    "table": re.compile(rf"\b{TABLE}{_NUMBER}"),
}
_STAGE = re.compile(
    r"(?:semi ?|quarter ?|halb|viertel|pol|cwierc)?fina(?:l|ls|le|ly)(?: round| \d)?|play ?offs?"
)
_PARTS = re.compile(r"[,:;]| [-\u2013\u2014] ")
_WORD = re.compile(r"[^\W\d]+|\u2211")
_BESIDE_TOTALS = {*WORDS["round"], *WORDS["heat"], *WORDS["table"]} | word_set(
    "sub, grand, overall, final, of, for, per, all, score, scores, points, punkte, punktow, "
    "calkowita, czesciowa"
)


class Sum(Struct):
    """Of the scores that a row of totals may add up."""

    total: int = 0
    count: int = 0


def heading(cells: Sequence[str], *, among_remarks: bool = False) -> dict[str, str]:
    """The game, round or table that a row names, if that is all it does. It may be a tab's name."""
    filled = [cell for cell in cells if cell]
    if among_remarks and (first := heading(filled[:1])):
        return heading(filled) or first
    text = " ".join(filled)
    if len(filled) > MOST_HEADING_CELLS or len(text) > MAX_WORDS:
        return {}
    key, value = headers.split_header(text) or ("", "")
    if key in ("game", "round") and value:
        return {key: value}
    keys, rest = _numbered(simple(text))
    if len(filled) > 1 and any(map(str.isalnum, rest)):
        return {}
    stage = next(filter(is_stage, _PARTS.split(text)), None)
    return {"round": stage.strip()} | keys if stage else keys


def is_stage(text: str) -> bool:
    """Whether it names a final or a play-off."""
    return bool(_STAGE.fullmatch(simple(text)))


def total_label(text: str) -> str:
    """The word that makes a text such as `Table 1 total` the label of a total, if it is one."""
    words = _WORD.findall(simple(text)) if len(text) < MAX_LABEL else []
    totals = [word for word in words if word not in _BESIDE_TOTALS]
    return totals[0] if totals and TOTALS.issuperset(totals) else ""


def adds_up(text: str, sums: Iterable[Sum]) -> bool:
    """Whether a cell shows the sum or the mean of two scores or more."""
    try:
        number = float(text[:MAX_LABEL].replace(",", "."))
    except ValueError:
        return False
    return any(
        number == it.total or abs(number - it.total / it.count) < MEAN_TOLERANCE
        for it in sums
        if it.count > 1
    )


def _numbered(words: str) -> tuple[dict[str, str], str]:
    """The round and table that the words number, and the words that are left."""
    keys = {}
    for key, pattern in _NAMED.items():
        if found := pattern.search(words):
            keys[key] = found[found.lastindex or 0].upper()
            words = words.replace(found[0], "")
    return keys, words
