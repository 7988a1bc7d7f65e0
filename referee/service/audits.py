"""An audit: the one way from the contents of files to verdicts and standings."""

from collections import deque
from collections.abc import Iterable, Iterator

from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Concern, Log
from referee.tournament.ranking.tournament import Tournament


def reports(
    contents: Iterable[Log | Concern], tournament: Tournament, repairer: Repairer | None
) -> Iterator[Report]:
    """Judges each log, and adds it to the tournament. A report is not kept once it is given.

    A roster has no report, and nor has a game that is ignored or not yet played.
    """
    for item in contents:
        if tournament.ignored.covers(item.file, item.sheet):
            continue
        if isinstance(item, Concern):
            tournament.warn(item)
            continue
        if item.listed:
            tournament.add_roster(item)
            continue
        report = judge(item)
        if tournament.add(report):
            if repairer:
                repairer.add_in_audit(report)
            yield report


def take_all(judged: Iterable[Report]) -> None:
    """For a caller that wants the tournament filled, and no verdicts."""
    deque(judged, maxlen=0)
