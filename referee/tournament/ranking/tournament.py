"""All that is kept of an event's logs until the last is in."""

from collections import defaultdict
from fractions import Fraction
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.concerns import Concern, Kind, Source
from referee.logs.formats.reading import Reading
from referee.logs.formats.tables import meanings as means
from referee.logs.judging.report import Report
from referee.logs.model import Log, NameList, NothingFound
from referee.logs.vocabulary import is_for_lower_places, is_qualifying, is_stage, round_key
from referee.tournament.event.answers import question_id
from referee.tournament.event.roster import Roster
from referee.tournament.event.rulings import Rulings
from referee.tournament.event.selectors import Ignored, References
from referee.tournament.event.settings import EventSettings, true_names
from referee.tournament.ranking.matches import Finding, Match, match_of
from referee.tournament.ranking.odd_results import concerns_about
from referee.wire.game import ServedGame
from referee.wire.limits import Limits
from referee.wire.parts import MAX_SEATS

FINAL = "Final"

_POINTS = r" *-?[0-9]{1,4}(\.[0-9]{1,3})? *"
POINTS_PATTERN = f"^{_POINTS}(,{_POINTS}){{0,{MAX_SEATS - 1}}}$"


class Tournament:
    def __init__(self, points: str | None = None, event: EventSettings | None = None) -> None:
        """`points` are for first place, second place and so on, with commas between them."""
        self.event = event or EventSettings()
        self.ignored, self.true_names = Ignored(self.event.ignore), true_names(self.event.aliases)
        self.rulings = Rulings(self.event.rulings)
        self.meanings = means.Meanings(self.event.columns)
        self.roster = Roster(self.event.players, self.true_name)
        self.points = [Fraction(number.strip()) for number in points.split(",")] if points else None
        self.matches: dict[str, list[Match]] = defaultdict(list)  # by the id of the game played
        self.gameless: list[Match] = []  # no table can list these
        self.rejected: list[Match] = []  # These are ignored by their results, as a wrong copy is.
        self.findings: list[Finding] = []
        self.unread: list[Log] = []  # the logs that could not be read as far as their players
        self.reported: list[int] = []  # the numbers of the logs that have a report, in order
        self._numbers = count()
        self._files: set[str | None] = set()

    def reading(self, game: ServedGame | None, code_page: str | None, limits: Limits) -> Reading:
        """What the caller names wins over the event's settings."""
        event = self.event
        return Reading(game or event.game, limits, code_page or event.encoding, self.meanings)

    def key(self, name: str) -> str:
        """The key of a player's name, which is the same under any alias."""
        return name_key(self.true_name(name))

    def true_name(self, name: str) -> str:
        return self.true_names.get(name_key(name), name)

    def add_roster(self, sheet: NameList) -> None:
        self._files.add(sheet.source.file)
        self.roster.add_sheet(sheet)
        for concern in sheet.concerns:
            self.add_concern(replace(concern, source=sheet.source))

    def add_concern(self, concern: Concern) -> None:
        self._files.add(concern.source.file)
        self.findings.append(Finding(concern))

    def forget_concerns(self, sources: set[Source]) -> None:
        """Drops the concerns about sheets that need no reading, but for their encoding."""
        self.findings = [
            finding
            for finding in self.findings
            if finding.concern.source not in sources or finding.concern.kind is Kind.CODE_PAGE
        ]

    def add(self, report: Report) -> bool:
        """Adds a judged log. Returns False if it is ignored or not yet played, so not reported."""
        log = report.log
        self._files.add(log.file)
        match = match_of(report, next(self._numbers), self._source_group(log.source))
        if entries := self.ignored.entries_for(match.address):
            result = name_key(f"({match.address.result})")
            if match.result and all(name_key(entry).endswith(result) for entry in entries):
                self.rejected.append(match)
            return False
        if log.unreadable and not log.players and not isinstance(log.unreadable, NothingFound):
            self.unread.append(log)
        (self.matches[match.game] if match.game else self.gameless).append(match)
        for concern in (*log.concerns, *concerns_about(report)):
            placed = replace(concern, source=log.source, line=concern.line or log.line)
            self.findings.append(Finding(placed, [match]))
        if not log.is_unplayed:
            self.reported += match.logs
        return not log.is_unplayed

    def _source_group(self, source: Source) -> str:
        """The file's name, the tab's or both, where the event says that they tell games apart."""
        names = {means.FILE: source.file, means.TAB: source.sheet}
        grouping = [title for title in names if self.meanings.of_column(title) == means.GROUP]
        return " ".join(filter(None, map(names.get, grouping)))

    @property
    def all_matches(self) -> list[Match]:
        return [match for matches in (*self.matches.values(), self.gameless) for match in matches]

    @property
    def without_game(self) -> list[str | Message]:
        return [match.label for match in self.gameless]

    @cached_property
    def final(self) -> str | list[str]:
        """The event's `final`, or else the round `Final` if there is no other stage."""
        key = round_key(FINAL)
        if self.event.final or question_id(Kind.ODD_ROUND, key) in self.event.settled:
            return self.event.final
        periods = {match.key.period for match in self.all_matches}
        tests = (is_stage, is_qualifying, is_for_lower_places)
        stages = [own.round for own in periods if any(test(own.round) for test in tests)]
        return FINAL if stages == [key] and len(periods) > 1 else ""

    @property
    def stages(self) -> list[str]:
        """The entries of `final`, in the order of the places that they decide."""
        return list(filter(None, [self.final])) if isinstance(self.final, str) else self.final

    @cached_property
    def references(self) -> References:
        """This is cached, so read it only after the last log is added."""
        return References(self._files)
