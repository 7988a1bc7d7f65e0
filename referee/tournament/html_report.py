"""One self-contained page with the standings, the verdicts and a drawing of each fault."""

from collections import Counter
from collections.abc import Sequence
from typing import IO

from referee.language import Language
from referee.tournament.findings import Finding
from referee.tournament.pages import write_page
from referee.tournament.standings import Ranking


def write_html(
    findings: Sequence[Finding], rankings: Sequence[Ranking], out: IO[bytes], language: Language
) -> None:
    verdicts = Counter(it.verdict for it in findings)
    write_page(
        "report.html", out, language, findings=findings, verdicts=verdicts, rankings=rankings
    )
