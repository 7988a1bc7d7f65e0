"""What people call a column, in English, German and Polish."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.core.names import without_accents
from referee.games import GAMES
from referee.logs.notation import boards
from referee.logs.notation.words import fold

# Without accents. Where a sheet has two of one line, the earlier is the column that counts.
_SPELLINGS = {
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
    "score": "score, scores, final score, total score, game score, victory points, vp, siegpunkte, "
    "punktzahl, punktestand, endstand, wynik, points, pts, punkte, punkty, liczba punktow, pkt, "
    "ergebnis",
    "rank": "rank, rang, place, placing, placement, platzierung, platz, miejsce, lokata, position, "
    "pos, pozycja",
    "winner": "winner, winners, win, won, sieger, siegerin, gewinner, gewinnerin, sieg, gewonnen, "
    "zwyciezca, wygrana, wygrany",
}
SPELLINGS = {
    spelling: (column, order)
    for column, spellings in _SPELLINGS.items()
    for order, spelling in enumerate(spellings.split(", "))
}
FIRST_NAMES = ("first name", "vorname", "imie")
LAST_NAMES = ("name", "last name", "surname", "nachname", "nazwisko")
_RESULT_WORDS = {
    it for it, (column, _) in SPELLINGS.items() if column in ("score", "rank", "winner")
}
_RESULT_WORDS |= {
    "total",
    "result",
    "penalty",
    "summe",
    "gesamt",
    "strafe",
    "suma",
    "razem",
    "kara",
}

_DECORATION = re.compile(
    r"^(?:nr|numer)\.? | (?:no|nr|number|nummer)\b| ?[(\[/].*|[:*]in\b|[:#.?*]"
)
_SEAT = re.compile(r"(?<![0-9])([1-9])(?![0-9])(?:'s|st|nd|rd|th)?|(?<= )([a-f])\b")


class Title(NamedTuple):
    column: str = ""  # blank if we do not know it
    order: int = 0  # of two titles for one column, the lower counts
    seat: str = ""  # as in `Score 2`
    words: str = ""

    @property
    def sounds_like_results(self) -> bool:
        numbered = self.seat and self.column in ("round", "heat", "game", "match")
        return bool(numbered or not _RESULT_WORDS.isdisjoint(self.words.split()))


def title(cell: str) -> Title:
    return _title(cell[:80]) if cell else Title()


@lru_cache(maxsize=4096)
def _title(cell: str) -> Title:
    whole = without_accents(fold(cell))
    words = _DECORATION.sub("", whole).strip()
    if known := _known(words):
        return Title(known[0], 2 * known[1] + (words != whole.rstrip(":#. ")), "", words)
    if seat := _SEAT.search(words):  # `Player 2`, `Player 2 score`, `Punkte Spieler 2`
        rest = (words[: seat.start()] + " " + words[seat.end() :]).split()
        others = [it for it in rest if it != "p" and SPELLINGS.get(it, ("",))[0] != "player"]
        if rest and (known := _known(" ".join(others) or "player")):
            return Title(*known, seat[1] or seat[2], " ".join(rest))
    return Title(words=words)


def _known(words: str) -> tuple[str, int] | None:
    columns = (boards.column_titled(game, words) for game in GAMES.values() if words)
    return SPELLINGS.get(words) or next(((it.title, 0) for it in columns if it), None)
