"""All that is kept of an event's logs until the last is in."""

from collections import defaultdict
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import NamedTuple

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.formats.reading import Reading
from referee.logs.formats.tables import meanings as means
from referee.logs.judging.report import Report
from referee.logs.messages import NO_LOG
from referee.logs.model import Concern, Log
from referee.tournament.event.ignored import Ignored
from referee.tournament.event.roster import Roster
from referee.tournament.event.selectors import References
from referee.tournament.event.settings import Event, true_names
from referee.tournament.questions.one_result import warnings_about
from referee.tournament.ranking.matches import Match, match_of
from referee.wire.game import ServedGame
from referee.wire.limits import Limits
from referee.wire.parts import MAX_SEATS

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"


class Warned(NamedTuple):
    warning: Concern
    match: Match | None  # if it is about one game, and not about a sheet or file


class Tournament:
    def __init__(self, points: str | None = None, event: Event | None = None) -> None:
        """`points` are for first place, second place and so on, with commas between them."""
        self.event = event or Event()
        self.ignored, self.true_names = Ignored(self.event.ignore), true_names(self.event.aliases)
        self.meanings = means.Meanings(self.event.columns)
        self.roster = Roster(self.event.players, self.true_name)
        self.points = [Fraction(it.strip()) for it in points.split(",")] if points else None
        self.matches: dict[str, list[Match]] = defaultdict(list)  # by the id of the game played
        self.gameless: list[Match] = []  # no table can list these
        self.warnings: list[Warned] = []
        self.unread: list[Log] = []  # the logs that could not be read as far as their players
        self.reported: list[int] = []  # the numbers of the logs that have a report, in order
        self._numbers = count()
        self._files: set[str | None] = set()

    def reading(self, game: ServedGame | None, code_page: str | None, limits: Limits) -> Reading:
        """What the caller names wins over the event's settings."""
        event = self.event
        return Reading(game or event.game, limits, code_page or event.encoding, self.meanings)

    def key(self, name: str) -> str:
        """What stands for a player, under any alias."""
        return name_key(self.true_name(name))

    def true_name(self, name: str) -> str:
        return self.true_names.get(name_key(name), name)

    def add_roster(self, log: Log) -> None:
        self._files.add(log.file)
        self.roster.add_sheet(log)

    def warn(self, warning: Concern) -> None:
        self._files.add(warning.file)
        self.warnings.append(Warned(warning, None))

    def add(self, report: Report) -> bool:
        """Whether the log is to be reported: not if it is ignored, or not yet played."""
        log, number = report.log, next(self._numbers)
        self._files.add(log.file)
        sources = {means.FILE: log.file, means.TAB: log.sheet}
        groups = [
            name for it, name in sources.items() if self.meanings.of_column(it) == means.GROUP
        ]
        match = match_of(report, number, " ".join(filter(None, groups)))
        if self.ignored.covers_game(match.address):
            return False
        if log.unreadable and not log.players and log.unreadable.message.phrase is not NO_LOG:
            self.unread.append(log)
        (self.matches[match.game] if match.game else self.gameless).append(match)
        own = [Concern(it, log.sheet, log.line, log.file) for it in warnings_about(report)]
        self.warnings += [Warned(warning, match) for warning in (*log.warnings, *own)]
        if not log.is_unplayed:
            self.reported.append(number)
        return not log.is_unplayed

    @property
    def all_matches(self) -> list[Match]:
        return [match for matches in (*self.matches.values(), self.gameless) for match in matches]

    @property
    def without_game(self) -> list[str | Message]:
        return [match.label for match in self.gameless]

    @cached_property
    def references(self) -> References:
        """Only once all the logs are in."""
        return References(self._files)
