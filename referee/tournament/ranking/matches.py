"""Each game's result, with who sat at its table. They are kept until all logs are in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from referee.core.names import name_key, without_accents
from referee.core.phrases import Message
from referee.logs.judging.report import Report, Result
from referee.logs.model import Doubt, Log, place
from referee.logs.notation.words import fold
from referee.tournament import messages as say
from referee.tournament.event.ignored import Ignored
from referee.tournament.event.settings import Event, true_names
from referee.tournament.ranking.game_checks import doubts_about
from referee.wire.parts import MAX_SEATS

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"

_ROUND = re.compile(r"^(?:(?:round|heat|runde|runda) ?|r(?=\d))*0*(?=.)")
_TABLE = re.compile(r"^(?:(?:table|match|tisch|stolik|stol) ?#?|t(?=\d)|#)*0*(?=.)")
_ROUND_IN_ID = re.compile(r"^(?:(?:round|heat) [^,]*(?:, |$))+", re.IGNORECASE)


class Match(Struct, frozen=True):
    """One game at one table, as one log has it."""

    id: str | None
    label: str | Message  # what a person reads: its id in their language, or else its place
    place: str | Message
    file: str | None
    sheet: str | None
    round: str  # as written, or blank
    table: str
    players: list[str]
    result: Result | None  # None if it does not count
    is_verified: bool  # by moves or boards
    is_ruled: bool  # its ranks were given, not worked out
    forfeits: list[str]

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and bool(self.result and self.result.winners)

    @property
    def is_void(self) -> bool:
        """Nobody came first, as in a double forfeit, so nobody gets points."""
        return bool(self.result and min(self.result.ranks.values()) > 1)


class Tournament:
    def __init__(self, points: str | None = None, event: Event | None = None) -> None:
        """`points` are for first place, second place and so on, with commas between them."""
        self.event = event or Event()
        self.ignored, self.true_names = Ignored(self.event.ignore), true_names(self.event.aliases)
        self.without_game: list[str | Message] = []  # the labels of logs that no table can list
        self.points = [Fraction(it.strip()) for it in points.split(",")] if points else None
        # Both by the id of the game played. Many logs may share one doubt, which is told once.
        self.matches: dict[str, list[Match]] = defaultdict(list)
        self.doubts: dict[str, dict[tuple[str | None, Doubt], None]] = defaultdict(dict)

    def key(self, name: str) -> str:
        """What stands for a player, under any alias."""
        return name_key(self.true_names.get(name_key(name), name))

    def admits(self, log: Log) -> bool:
        """Whether the event does not ignore it. It loses its doubts about ignored sheets."""
        log.doubts = [it for it in log.doubts if not self.ignored.covers(log.file, it.sheet)]
        if not self.ignored.covers(log.file, log.sheet):
            return True
        if log.game:  # a workbook's last log carries the doubts about sheets with no logs
            self.doubts[log.game.info.id] |= {(log.file, it): None for it in log.doubts if it.sheet}
        return False

    def add(self, report: Report) -> None:
        log = report.log
        if not log.game:
            self.without_game.append(report.label)
            return
        named_round = _ROUND_IN_ID.match(log.id or "")
        self.matches[log.game.info.id].append(
            Match(
                id=log.id,
                label=report.label,
                place=log.place(log.line),
                file=log.file,
                sheet=log.sheet,
                round=log.meta.get("round") or (named_round[0].rstrip(", ") if named_round else ""),
                table=_ROUND_IN_ID.sub("", log.id or ""),
                players=log.players,
                result=report.result,
                is_verified=report.evidence != "claim"
                and report.verdict in ("valid", "wrong_result"),
                is_ruled=bool(log.ranks),
                forfeits=log.forfeits,
            )
        )
        own = [Doubt(it, log.sheet, log.line) for it in doubts_about(report)]
        self.doubts[log.game.info.id] |= {(log.file, it): None for it in (*log.doubts, *own)}

    def worded_doubts(self, game: str) -> list[Message]:
        return [
            say.AT(place=place(file, it.sheet, it.line), warning=it.message)
            for file, it in self.doubts[game]
        ]


def round_key(name: str) -> str:
    """One spelling for `2`, `Round 2` and `R02`."""
    return _ROUND.sub("", without_accents(fold(name)))


def table_key(name: str) -> str:
    return _TABLE.sub("", without_accents(fold(name)))


def usual_names(matches: Sequence[Match]) -> dict[str, str]:
    """Each player's most common spelling, by the key of their name."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for name in match.players:
            spellings[name_key(name)][unicodedata.normalize("NFC", " ".join(name.split()))] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
