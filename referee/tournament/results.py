"""Each game's result, with who sat at its table. They are kept until all logs are in."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.judging.report import Report, Result
from referee.logs.notation.words import fold
from referee.wire.parts import MAX_SEATS

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"


class Match(Struct, frozen=True):
    """One game at one table."""

    id: str | None
    label: str | Message
    round: str
    players: list[str]
    result: Result | None  # None if it does not count


class Tournament:
    def __init__(self, points: str | None = None) -> None:
        """`points` are for first place, second place and so on, with commas between them."""
        self.points = [Fraction(it.strip()) for it in points.split(",")] if points else None
        self.matches: dict[str, list[Match]] = defaultdict(list)  # by the id of the game played

    def add(self, report: Report) -> None:
        if (log := report.log).game:
            round_name = fold(log.meta.get("round", "")).removeprefix("round").strip()
            match = Match(log.id, report.label, round_name, log.players, report.result)
            self.matches[log.game.info.id].append(match)


def usual_names(matches: Sequence[Match]) -> dict[str, str]:
    """Each player's most common spelling, by the key of their name."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for name in match.players:
            spellings[name_key(name)][unicodedata.normalize("NFC", " ".join(name.split()))] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
