"""A score as people write it: a number, or a word for a bye or a forfeit."""

from referee.core.names import without_accents
from referee.core.scoring import ranks
from referee.logs import messages as say
from referee.logs.model import Doubt, Log
from referee.logs.notation.words import Unreadable, fold, whole, word_set
from referee.wire.shared import MAX_SCORE

BYES = word_set("bye, freilos, spielfrei, pauza, wolny los")
FORFEITS = word_set(
    "dnf, dns, dq, forfeit, forfeited, no show, noshow, absent, aufgegeben, nicht angetreten, "
    "nicht erschienen, abwesend, nieobecny, nieobecna, rezygnacja"
)


def is_bye(text: str) -> bool:
    return _word(text) in BYES


def is_forfeit(text: str) -> bool:
    return _word(text) in FORFEITS


def note_score(log: Log, player: str, text: str) -> None:
    if is_forfeit(text):
        log.forfeits = list(dict.fromkeys([*log.forfeits, player]))
    elif is_bye(text) and len(log.players) == 1:
        log.ranks = {player: 1}
    else:
        score = whole(text, say.A_SCORE(), -MAX_SCORE, MAX_SCORE)
        if (log.scores or {}).get(player, score) != score and log.players.count(player) == 1:
            raise Unreadable(say.TWO_NUMBERS(player=player))
        log.scores = (log.scores or {}) | {player: score}


def settle(log: Log) -> None:
    """Turns a bye or a forfeit into ranks, which every format can hold."""
    if len(log.players) == 1 and not (log.ranks or log.forfeits or log.entries):
        label = (log.id or "").rpartition(",")[2].strip().removeprefix("table ")
        if is_bye(label) or (log.winners and not log.scores):
            log.ranks = {log.players[0]: 1}
    if log.is_bye and log.scores:
        if any(log.scores.values()):
            log.doubts.append(Doubt(say.BYE_SCORED(player=log.players[0]), log.sheet, log.line))
        log.scores = None
    if not log.forfeits:
        return
    finished = [name for name in log.players if name not in log.forfeits]
    scores, winners = log.scores or {}, log.winners or []
    missing = [name for name in finished if name not in scores and (scores or not winners)]
    if missing and len(finished) > 1 and not log.ranks:
        raise Unreadable(say.ALSO_FOR(what=say.A_SCORE(), players=missing))
    by_score = ranks([(scores.get(name, 0), name in winners) for name in finished])
    given = log.ranks or {}
    places = given if given.keys() & finished else dict(zip(finished, by_score, strict=True))
    last = max([len(log.players), 2, *(places[name] + 1 for name in finished if name in places)])
    log.ranks = places | dict.fromkeys(log.forfeits, last)
    log.note = log.note or "DNF: " + ", ".join(log.forfeits)


def _word(text: str) -> str:
    return without_accents(fold(text)).strip("().") if 1 < len(text) < 20 else ""
