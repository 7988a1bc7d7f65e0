"""Rows that hold no result: headings that name a round or a table, and totals."""

import re
from collections.abc import Sequence

from referee.core.names import without_accents
from referee.logs.notation import headers
from referee.logs.notation.words import MAX_WORDS, fold, word_set

_ROUND = "round|heat|runde|durchgang|runda|kolejka"
_TABLE = "table|tisch|stol|stolik"
_NUMBER = r"(?: ?(?:no|nr)\.?)?[ :#]*(\d+(?:\.\d+)?|(?<= )[ivx]+\b|(?<= )[a-h]\b)"
_NAMED = {
    "round": re.compile(
        rf"(?<!after )(?<!nach )\b(?:{_ROUND}){_NUMBER}"
        rf"|^(\d+)(?:\.|st|nd|rd|th)? (?:{_ROUND})\b|^r(\d+)$"
    ),
    "table": re.compile(rf"\b(?:{_TABLE}){_NUMBER}"),
}
_STAGE = re.compile(
    r"(?:semi ?|quarter ?|halb|viertel|pol|cwierc)?fina(?:l|ls|le|ly)(?: round| \d)?|play ?offs?"
)
_PARTS = re.compile(r"[,:;]| [-\u2013\u2014] ")
_WORD = re.compile(r"[^\W\d]+|\u2211")

TOTALS = word_set(
    "total, totals, subtotal, subtotals, sum, checksum, average, averages, avg, mean, median, "
    "summe, gesamt, gesamtsumme, zwischensumme, gesamtergebnis, teilergebnis, insgesamt, "
    "durchschnitt, mittelwert, schnitt, suma, razem, lacznie, ogolem, srednia, \u03c3, \u2211"
)
ALSO_NAMES = word_set("sum, suma")
_BESIDE_TOTALS = {*_ROUND.split("|"), *_TABLE.split("|")} | word_set(
    "sub, grand, overall, final, of, for, per, all, score, scores, points, punkte, punktow, stolu, "
    "rundy, calkowita, czesciowa"
)


def heading(cells: Sequence[str], *, among_remarks: bool = False) -> dict[str, str]:
    """The game, round or table that a row names, if that is all it does. It may be a tab's name."""
    if among_remarks and (first := heading([next(filter(None, cells), "")])):
        return heading(cells) or first
    text = " ".join(filled := [cell for cell in cells if cell])
    if len(filled) > 4 or len(text) > MAX_WORDS:
        return {}
    key, value = headers.split_header(text) or ("", "")
    if key in ("game", "round") and value:
        return {key: value}
    keys, words = {}, without_accents(fold(text))
    for key, pattern in _NAMED.items():
        if found := pattern.search(words):
            keys[key] = found[found.lastindex or 0].upper()
            words = words.replace(found[0], "")
    if len(filled) > 1 and any(map(str.isalnum, words)):
        return {}
    stages = [
        it.strip() for it in _PARTS.split(text) if _STAGE.fullmatch(without_accents(fold(it)))
    ]
    return ({"round": stages[0]} if stages else {}) | keys


def total_label(text: str) -> str:
    """The word that makes a text such as `Table 1 total` the label of a total, if it is one."""
    words = _WORD.findall(without_accents(fold(text))) if len(text) < 40 else []
    totals = [word for word in words if word not in _BESIDE_TOTALS]
    return totals[0] if totals and TOTALS.issuperset(totals) else ""


def adds_up(text: str, groups: Sequence[tuple[int, int]]) -> bool:
    """Whether a cell shows the sum or the mean of a group of scores, given as (sum, count)."""
    try:
        number = float(text[:40].replace(",", "."))
    except ValueError:
        return False
    return any(number == total or abs(number - total / count) < 0.051 for total, count in groups)
