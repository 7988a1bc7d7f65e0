"""An audit: the one way from the contents of files to verdicts and standings."""

from collections import deque
from collections.abc import Iterable, Iterator

from referee.logs.concerns import Concern
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Content, NameList
from referee.tournament.ranking.tournament import Tournament


def reports(
    contents: Iterable[Content], tournament: Tournament, repairer: Repairer | None
) -> Iterator[Report]:
    """Judges each log, and adds it to the tournament. A report is not kept once it is given.

    A roster has no report, and nor has a game that is ignored or not yet played.
    """
    for item in contents:
        if tournament.ignored.covers(item.source):
            continue
        if isinstance(item, Concern):
            tournament.add_concern(item)
            continue
        if isinstance(item, NameList):
            tournament.add_roster(item)
            if not item.fault:
                continue
        report = judge(item.as_log() if isinstance(item, NameList) else item)
        if tournament.add(report):
            if repairer:
                repairer.add_in_audit(report)
            yield report


def take_all(judged: Iterable[Report]) -> None:
    """Fills the tournament, for a caller that wants no verdicts."""
    deque(judged, maxlen=0)
