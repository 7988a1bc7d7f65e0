"""The words for each column, in English, German and Polish. Titles, headings and ids share them."""

import re
from functools import lru_cache

from referee.core.names import without_accents
from referee.logs.parsing import fold, plain, word_set

# Without accents. Where a sheet has two of one line, the earlier is the column that counts.
WORDS = {
    column: words.split(", ")
    for column, words in {
        "game": "game, spiel, gra",
        "round": "round, rnd, rd, runde, spielrunde, runda, rundy, kolejka",
        "heat": "heat, durchgang",
        "match": "match, partie, mecz, partia",
        "table": "table, tisch, tischnummer, stol, stolik, stolu, stolika",
        "date": "date, datum, data, day, tag, dzien",
        "player": "player, players, player name, spieler, spielerin, spielername, gracz, zawodnik, "
        "participant, teilnehmer, uczestnik, full name, imie i nazwisko, name, last name, surname, "
        "nachname, nazwisko, nazwa, first name, vorname, imie",
        "move": "move, moves, zug, ruch",
        "score": "score, scores, final score, total score, game score, victory points, vp, "
        "siegpunkte, punktzahl, punktestand, endstand, wynik, points, pts, punkte, punkty, "
        "liczba punktow, pkt, ergebnis",
        "rank": "rank, rang, place, placing, placement, platzierung, platz, miejsce, lokata, "
        "position, pos, pozycja",
        "landscapes": "landscapes, landscape, landscape tiles, landschaften, landschaft, "
        "landschaftsplattchen, krajobrazy, krajobraz, kafelki krajobrazu, plytki krajobrazu",
        "winner": "winner, winners, win, won, sieger, siegerin, gewinner, gewinnerin, sieg, "
        "gewonnen, zwyciezca, wygrana, wygrany",
    }.items()
}
FIRST_NAMES = ("first name", "vorname", "imie")
LAST_NAMES = ("name", "last name", "surname", "nachname", "nazwisko")
RESULT_WORDS = frozenset([*WORDS["score"], *WORDS["rank"], *WORDS["winner"]]) | word_set(
    "total, result, penalty, summe, gesamt, strafe, suma, razem, kara"
)
TOTALS = word_set(
    "total, totals, subtotal, subtotals, sum, checksum, average, averages, avg, mean, median, "
    "summe, gesamt, gesamtsumme, zwischensumme, gesamtergebnis, teilergebnis, insgesamt, "
    "durchschnitt, mittelwert, schnitt, suma, razem, lacznie, ogolem, srednia, \u03c3, \u2211"
)
TOTALS_THAT_ARE_NAMES = word_set("sum, suma")
YES = word_set(
    "x, 1, true, yes, y, w, win, won, winner, *, \u2713, \u2714, \u2705, ja, j, wahr, sieg, "
    "sieger, tak, t, prawda"
)
NO = word_set(", 0, false, no, n, l, loss, lost, nein, falsch, nie, falsz")  # a dash folds to ""


def any_word_for(*columns: str) -> str:
    """A pattern. Longer words come first, so that `stol` does not match half of `stolik`."""
    words = [word for column in columns for word in WORDS[column]]
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


ROUND = any_word_for("round", "heat")
TABLE = any_word_for("table")
NUMBER_SIGN = r"(?: ?(?:no|nr)\b\.?)?[ :#]*"
ORDINAL = r"(?:\.|st|nd|rd|th)?"

_BEFORE_ROUND = re.compile(rf"^(?:{ROUND}{NUMBER_SIGN}|r(?=\d))*0*(?=.)")
_AFTER_ROUND = re.compile(rf"(?<=\d){ORDINAL} {ROUND}$")
_BEFORE_TABLE = re.compile(rf"^(?:{any_word_for('table', 'match')}{NUMBER_SIGN}|t(?=\d)|#)*0*(?=.)")
_DAY_FIRST = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d\d|\d{4})")


def simple(text: str) -> str:
    """As the words here are spelt: in lower case, without accents."""
    return without_accents(fold(text))


@lru_cache(maxsize=1024)
def round_key(name: str) -> str:
    """One spelling for `2`, `Round 2`, `R02` and `2. Runde`."""
    return _AFTER_ROUND.sub("", _BEFORE_ROUND.sub("", simple(name)))


@lru_cache(maxsize=1024)
def table_key(name: str) -> str:
    """One spelling for `3`, `Table 3` and `T03`."""
    return _BEFORE_TABLE.sub("", simple(name))


@lru_cache(maxsize=1024)
def date_key(text: str) -> str:
    """One spelling for `2026-03-06` and `6.3.26`. With slashes, day and month may be either way."""
    if found := _DAY_FIRST.fullmatch(text):
        day, month, year = map(int, found.groups())
        return f"{year if year > 99 else 2000 + year}-{month:02}-{day:02}"
    return re.sub(r"\b(?=\d\b)", "0", plain(text))


def bare_round(name: str) -> str:
    """`2` for `Round 2`, and `Final` for `round Final`."""
    words = name.split()
    if round_key(name).isdecimal():
        return round_key(name)
    return " ".join(words[1:] if words[1:] and re.fullmatch(ROUND, simple(words[0])) else words)
