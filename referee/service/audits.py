"""An audit: the one way from the contents of files to verdicts and standings."""

from collections.abc import Iterable, Iterator

from referee.core.phrases import Json
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import FileWarning, Log
from referee.tournament.ranking.matches import Tournament
from referee.tournament.ranking.standings import Ranking


def reports(
    contents: Iterable[Log | FileWarning], tournament: Tournament, repairer: Repairer | None
) -> Iterator[Report]:
    """Judges each log, and adds it to the tournament. A report is not kept once it is given."""
    for item in contents:
        if tournament.ignored.covers(item.file, item.sheet):
            continue
        if isinstance(item, FileWarning):
            tournament.warn(item)
            continue
        report = judge(item)
        if repairer:
            repairer.add_to(report)
        tournament.add(report)
        yield report


def conclusion(rankings: Iterable[Ranking]) -> Json:
    """The members of an audit that follow its `reports`."""
    return {"standings": [ranking.to_json() for ranking in rankings]}
