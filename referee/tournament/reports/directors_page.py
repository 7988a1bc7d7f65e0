"""One self-contained page with the standings, the verdicts and a drawing of each fault."""

from collections import Counter
from collections.abc import Sequence
from typing import IO

from referee.language import Language
from referee.tournament.event.answers import as_lines
from referee.tournament.outcome import Outcome
from referee.tournament.reports.templating import write_page
from referee.tournament.reports.worded_reports import WordedReport


def write_directors_page(
    reports: Sequence[WordedReport], outcome: Outcome, out: IO[bytes], language: Language
) -> None:
    verdicts = Counter(it.verdict for it in reports)
    write_page(
        "directors_page.html",
        out,
        language,
        reports=reports,
        verdicts=verdicts,
        rankings=outcome.rankings,
        questions=outcome.questions,
        as_lines=as_lines,
    )
