"""The words of score sheets, in English, German and Polish.

Every word here is spelt as `simple` spells it: in lower case, and without accents. Only a game's
own words, for its pieces and its tie-break, stand with that game.
"""

import re
from functools import lru_cache

from referee.core.names import without_accents
from referee.logs.parsing import fold, plain


def simple(text: str) -> str:
    return without_accents(fold(text))


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split(", "))


# Titles

# Where a sheet has two titles of one column, the one that is listed earlier counts.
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
        "nachname, nazwisko, nazwa, first name, vorname, imie, your name, child, dziecko",
        "move": "move, moves, zug, ruch",
        "score": "score, scores, final score, total score, game score, victory points, vp, "
        "siegpunkte, punktzahl, punktestand, endstand, wynik, points, pts, punkte, punkty, "
        "liczba punktow, pkt, ergebnis, your score",
        "rank": "rank, rang, place, placing, placement, platzierung, platz, miejsce, lokata, "
        "position, pos, pozycja",
        "winner": "winner, winners, win, won, sieger, siegerin, gewinner, gewinnerin, sieg, "
        "gewonnen, zwyciezca, wygrana, wygrany",
    }.items()
}
FIRST_NAMES = _words("first name, vorname, imie")
LAST_NAMES = _words("name, last name, surname, nachname, nazwisko")
# These may number the rounds in a title, as in `R2 table` or `Game 2 table`.
ROUND_WORDS = frozenset(["r", *WORDS["round"], *WORDS["heat"], *WORDS["game"], *WORDS["match"]])
SEAT_WORDS = frozenset(["p", "gracza", "zawodnika", *WORDS["player"]])  # as in `P2 score`
JOINT_SCORE = "result"  # A cell under it may hold all the scores of a game, as in 18-12.
MOVE_COUNT = "moves"  # Beside a score, this tells how many moves there were.
STANDINGS_TITLES = _words("rank, played, wins, points")
# A roster says with such a word, in any column, that a player is not to be seated.
_LEFT_EVENT = _words(
    "dropped, dropped out, withdrawn, withdrew, ausgeschieden, ausgestiegen, abgemeldet, "
    "wycofany, wycofana, wycofani"
)
# It may also mark those players in a column with such a title.
OUT_TITLES = _LEFT_EVENT | _words("out, left, absent, raus, abwesend, nieobecny")
# These parts of a title do not change its meaning: `Nr.`, `Spieler:in`, `Score (final)`.
DECORATION = re.compile(r"^(?:nr|numer)\.? | (?:no|nr|number|nummer)\b| ?[(\[/].*|[:*]in\b|[:#.?*]")
NUMBER_IN_TITLE = re.compile(
    r"(?<![0-9])([1-9][0-9]?)(?![0-9])(?:'s|st|nd|rd|th)?|(?<= )([a-f])\b"
    r"|(?<=round |runde |runda )([ivx]+)\b"
)
# A column with one of these titles tells of a player, and not of a result.
_PERSONAL_TITLES = _words(
    "club, school, class, grade, year group, age, date of birth, birthday, town, city, country, "
    "phone, phone number, telephone, contact, parent contact, address, player no, player number, "
    "player id, verein, klub, schule, klasse, alter, jahrgang, geburtsdatum, wohnort, stadt, "
    "telefon, telefon eltern, kontakt, adresse, startnummer, spielernummer, spieler nr, szkola, "
    "klasa, wiek, rocznik, data urodzenia, miasto, miejscowosc, adres, nr startowy, "
    "numer startowy, nr zawodnika"
)
# These tell of the paperwork. An address may be that of whoever filled in a form.
_CLERICAL_TITLES = _words(
    "email, e mail, email address, e mail address, mail, referee, judge, arbiter, checked by, "
    "entered by, signature, signed, initials, seat, seat no, seat number, no, nr, number, id, "
    "timestamp, start time, completion time, e mail adresse, schiedsrichter, schiedsrichterin, "
    "schiri, spielleiter, spielleitung, gepruft von, unterschrift, kurzel, sitz, sitzplatz, "
    "nummer, lfd nr, zeitstempel, adres e mail, sedzia, sedzia glowny, podpis, krzeslo, "
    "miejsce przy stole, lp, l p, numer, sygnatura czasowa"
)
# A remark in brackets, unless it is only an ending, as in `Player(s)` or `Spieler(in)`.
BRACKETS = re.compile(r"(?:(?<!\w)|(?!\((?:e?[sn]|e|in|innen|ka)\)))[(\[].")


def is_personal_title(text: str) -> bool:
    return _bare_title(text) in _PERSONAL_TITLES


def is_harmless_title(text: str) -> bool:
    return text == "#" or is_personal_title(text) or _bare_title(text) in _CLERICAL_TITLES


def _bare_title(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"[/:*]in\b", "", simple(text))))


# Places

# The words for whoever took each place, from the first down, in the forms that a title needs.
_PLACE_WORDS = [
    "winner, first, 1st, sieger, siegerin, siegers, gewinner, gewinnerin, gewinners, erster, "
    "erste, zwyciezca, zwyciezcy, zwyciezczyni, wygrany, wygranego, wygral, pierwszy, pierwsze",
    "loser, runner up, second, 2nd, verlierer, verliererin, verlierers, zweiter, zweite, "
    "przegrany, przegranego, przegral, pokonany, pokonanego, drugi, drugie",
    "third, 3rd, dritter, dritte, trzeci, trzecie",
    "fourth, 4th, vierter, vierte, czwarty, czwarte",
    "fifth, 5th, funfter, funfte, piaty, piate",
]
_PLACES = {word: place for place, words in enumerate(_PLACE_WORDS, 1) for word in _words(words)}
_NUMERALS = {
    numeral: place
    for place, roman in enumerate(["i", "ii", "iii", "iv", "v"], 1)
    for numeral in (str(place), roman)
}
_PLACES_IN_SCORES = _PLACES | _NUMERALS | {"winning": 1, "losing": 2, "winners": 1, "losers": 2}
_PLACE = "(?:place|platz|rang|miejsce|miejsca)"
_NUMBERED_PLACE = re.compile(rf"([1-5]|[iv]+)(?: ?{_PLACE}|\.)|{_PLACE} ?([1-5]|[iv]+)")
_SCORE_WORD = re.compile("|".join(sorted(WORDS["score"], key=len, reverse=True)))
_AROUND_PLACE = re.compile(r"'s\b|\u2019s\b|\b(?:name|of|the|des|der|za)\b")
BETWEEN_NAMES = re.compile(r"[/&+;\n]| (?:and|und|i) ")


def place_in(words: str) -> tuple[int, bool]:
    """The place that a title such as `Loser` or `2nd score` is about, and whether it is a score.

    The place is 0 for any other title.
    """
    is_score = bool(_SCORE_WORD.search(words))
    rest = " ".join(_AROUND_PLACE.sub("", _SCORE_WORD.sub("", words)).split())
    if found := _NUMBERED_PLACE.fullmatch(rest):
        return _NUMERALS.get(found[1] or found[2], 0), is_score
    rest = re.sub(f" {_PLACE}$", "", rest)
    return (_PLACES_IN_SCORES if is_score else _PLACES).get(rest, 0), is_score


def may_be_a_seat(title: str) -> bool:
    """Unlike `1. Platz`, the title `Platz 1` may be of a chair and not of the winner."""
    return bool(re.match(_PLACE, simple(title)))


# Cells

YES = _words(
    "x, 1, true, yes, y, w, win, won, winner, *, \u2713, \u2714, \u2705, ja, j, wahr, sieg, "
    "sieger, tak, t, prawda"
)
NO = _words(", 0, false, no, n, l, loss, lost, nein, falsch, nie, falsz")  # A dash folds to "".
BYES = _words("bye, freilos, spielfrei, pauza, wolny los")
FORFEITS = _words(
    "dnf, dns, dq, dsq, forfeit, forfeited, no show, noshow, absent, aufgegeben, nicht angetreten, "
    "nicht erschienen, abwesend, nieobecny, nieobecna, rezygnacja"
)
EMPTY_SEATS = _words(
    "n/a, n.a., na, none, nobody, empty, null, tbd, tba, dummy, xx, xxx, k.a., n.n., keiner, "
    "niemand, leer, frei, brak, nikt, pusty, wolne"
)
RANK = re.compile(r"[=#]?([0-9]{1,4}) ?(?:st|nd|rd|th|\.|=)?(?: (?:place|platz|miejsce))?")

# A text with one of these words may say that its result should not count as it stands.
_VOIDING = re.compile(
    r"\b(?:cancel|void|abandon|annul|postpon|replay|friendly|practice|warm ?up|not (?:played|count)"
    r"|disq|withdr|retire|drop|forfeit|no show|walk ?over|dnf|dns|dq|abgesagt|abgebrochen|ungultig"
    r"|verschoben|freundschaft|probe|training|ausgeschieden|aufgegeben|kampflos|odwolan|anulowan"
    r"|uniewazn|przerwan|przelozon|towarzysk|trening|dyskw|zdyskw|wycofa|walkower)"
)

_LONGEST_WORD = 19  # characters of a bye or a forfeit, with any brackets


def is_bye(text: str) -> bool:
    return _one_word(text) in BYES


def is_forfeit(text: str) -> bool:
    return _one_word(text) in FORFEITS


def says_out(text: str) -> bool:
    return is_forfeit(text) or _one_word(text) in _LEFT_EVENT


def may_void(text: str) -> bool:
    return bool(_VOIDING.search(simple(text)))


def _one_word(text: str) -> str:
    return simple(text).strip("().") if 1 < len(text) <= _LONGEST_WORD else ""


# Totals

TOTALS = _words(
    "total, totals, subtotal, subtotals, sum, checksum, average, averages, avg, mean, median, "
    "summe, gesamt, gesamtsumme, zwischensumme, gesamtergebnis, teilergebnis, insgesamt, "
    "durchschnitt, mittelwert, schnitt, suma, razem, lacznie, ogolem, srednia, \u03c3, \u2211"
)
_TOTALS_THAT_ARE_NAMES = _words("sum, suma")
_BESIDE_TOTALS = {*WORDS["round"], *WORDS["heat"], *WORDS["table"]} | _words(
    "sub, grand, overall, final, of, for, per, all, score, scores, points, punkte, punktow, "
    "calkowita, czesciowa"
)
_WORD = re.compile(r"[^\W\d]+|\u2211")
_LONGEST_TOTAL = 39  # characters


def total_word(text: str) -> str:
    """The word that makes a text such as `Table 1 total` the label of a total, or else blank."""
    words = _WORD.findall(simple(text)) if len(text) <= _LONGEST_TOTAL else []
    totals = [word for word in words if word not in _BESIDE_TOTALS]
    return totals[0] if totals and TOTALS.issuperset(totals) else ""


def is_surely_total(text: str) -> bool:
    """Whether the text labels a total, and cannot be a player's name as `Suma` can."""
    return total_word(text) not in ("", *_TOTALS_THAT_ARE_NAMES)


# Rounds, tables and dates


def _any_word_for(*columns: str) -> str:
    """A pattern. Longer words come first, so that `stol` does not match half of `stolik`."""
    words = [word for column in columns for word in WORDS[column]]
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


_ROUND = _any_word_for("round", "heat")
_NUMBER_SIGN = r"(?: ?(?:no|nr)\b\.?)?[ :#]*"
_ORDINAL = r"(?:\.|st|nd|rd|th)?"
_NUMBER = r"(?: ?(?:no|nr)\.?)?[ :#]*(\d+(?:\.\d+)?|(?<= )[ivx]+\b|(?<= )[a-h]\b)"
_NUMBERED = {
    "round": re.compile(
        rf"(?<!after )(?<!nach )\b(?:{_ROUND}|rundzie){_NUMBER}"
        rf"|^(\d+){_ORDINAL} {_ROUND}\b|^r(\d+)$"
    ),
    "table": re.compile(rf"\b{_any_word_for('table')}{_NUMBER}"),
}
_STAGE = re.compile(
    r"(?:semi ?|quarter ?|halb|viertel|pol|cwierc)?fina(?:l|ls|le|ly)(?: round| \d)?|play ?offs?"
)
_QUALIFYING = re.compile(r"\b(?:semi|quarter|halb|viertel|achtel|polfina|cwierc|1/[248]\b|[sq]f\b)")
_LOWER_PLACES = re.compile(
    r"\b(?:third|3rd|bronze|place|platz|miejsce|consolation|kleines|maly"
    r"|[b-d][ -]?final|finale? [b-d]\b)"
)
_PUNCTUATION = re.compile(r"[,:;]| [-\u2013\u2014] ")
_BEFORE_ROUND = re.compile(rf"^(?:{_ROUND}{_NUMBER_SIGN}|r(?=\d))*0*(?=.)")
_AFTER_ROUND = re.compile(rf"(?<=\d){_ORDINAL} {_ROUND}$")
_BEFORE_TABLE = re.compile(
    rf"^(?:{_any_word_for('table', 'match')}{_NUMBER_SIGN}|t(?=\d)|#)*0*(?=.)"
)
_EITHER_FIRST = re.compile(r"(\d\d)[/-](\d\d)[/-](\d\d|\d{4})")
_DAY_FIRST = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d\d|\d{4})")


def is_stage(text: str) -> bool:
    """Whether the text names a final or a play-off."""
    return bool(_STAGE.fullmatch(simple(text)))


def is_qualifying(text: str) -> bool:
    """Whether the text names a stage whose best players go on, as a semi-final does."""
    return bool(_QUALIFYING.search(simple(text)))


def is_for_lower_places(text: str) -> bool:
    return bool(_LOWER_PLACES.search(simple(text)))


def round_and_table_in(text: str) -> tuple[dict[str, str], str]:
    """What a text such as `Final, table 2` names, and its words beside any numbered ones."""
    named, rest = {}, simple(text)
    for key, pattern in _NUMBERED.items():
        if found := pattern.search(rest):
            named[key] = found[found.lastindex or 0].upper()
            rest = rest.replace(found[0], "")
    stage = next(filter(is_stage, _PUNCTUATION.split(text)), None)
    return ({"round": stage.strip()} | named if stage else named), rest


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


def days_meant(key: str) -> list[str]:
    """The keys of the days that one from `date_key` may stand for: two for `03/06/2026`."""
    if found := _EITHER_FIRST.fullmatch(key):
        one, other, year = found.groups()
        return [date_key(f"{one}.{other}.{year}"), date_key(f"{other}.{one}.{year}")]
    return [key.replace("/", "-")]


def bare_round(name: str) -> str:
    """`2` for `Round 2`, and `Final` for `round Final`."""
    words = name.split()
    if round_key(name).isdecimal():
        return round_key(name)
    return " ".join(words[1:] if words[1:] and re.fullmatch(_ROUND, simple(words[0])) else words)
