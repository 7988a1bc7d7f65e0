"""Each game's result, with who sat at its table. They are kept until all logs are in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.judging.report import Report, Result
from referee.logs.model import FileWarning
from referee.tournament.event.ignored import Ignored
from referee.tournament.event.settings import Event, true_names
from referee.tournament.ranking.game_checks import warnings_about
from referee.wire.parts import MAX_SEATS

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"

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
        self.matches: dict[str, list[Match]] = defaultdict(list)  # by the id of the game played
        # Each with the game of its log, if it is about one log.
        self._warnings: list[tuple[FileWarning, str | None]] = []

    def key(self, name: str) -> str:
        """What stands for a player, under any alias."""
        return name_key(self.true_names.get(name_key(name), name))

    def warn(self, warning: FileWarning) -> None:
        self._warnings.append((warning, None))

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
        own = [FileWarning(it, log.sheet, log.line, log.file) for it in warnings_about(report)]
        self._warnings += [(warning, log.game.info.id) for warning in (*log.warnings, *own)]

    def warnings(self, game: str) -> list[Message]:
        """A warning about a sheet is for the games on it; if it has none, for those of its file."""
        games_in: dict[object, set[str]] = defaultdict(set)
        for played, matches in self.matches.items():
            for match in matches:
                games_in[match.file].add(played)
                games_in[match.file, match.sheet].add(played)

        def games_of(warning: FileWarning) -> set[str]:
            return games_in[warning.file, warning.sheet] or games_in[warning.file]

        return [
            warning.with_place
            for warning, about in self._warnings
            if game in ({about} if about else games_of(warning))
        ]


def usual_names(matches: Sequence[Match]) -> dict[str, str]:
    """Each player's most common spelling, by the key of their name."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for name in match.players:
            spellings[name_key(name)][unicodedata.normalize("NFC", " ".join(name.split()))] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
