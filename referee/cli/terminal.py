"""What `referee check` prints for a person: verdicts, faults and standings."""

from collections import Counter
from collections.abc import Sequence

from referee.cli.common import echo, print_table
from referee.games import GAMES
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Tournament
from referee.tournament.ranking.standings import Ranking
from referee.tournament.reports.worded_reports import WordedReport

VERDICT_WIDTH = 12
LABEL_WIDTH = 8


def print_reports(reports: Sequence[WordedReport], language: Language) -> None:
    for report in reports:
        echo(f"{report.verdict:<{VERDICT_WIDTH}}  {report.place}  {report.title}".rstrip())
        for note in report.notes:
            echo(f"{'':<{VERDICT_WIDTH}}  {language.word(say.NOTE(note=note))}")
    for report in reports:
        if not report.stands:
            echo()
            echo(f"{report.fault_place}: {report.heading}")
            for label, text in report.facts:
                echo(f"  {label + ':':<{LABEL_WIDTH}} {text}")
    counts = Counter(report.verdict for report in reports)
    verdicts = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    echo()
    echo(language.word(say.CHECKED(count=len(reports), verdicts=verdicts)))


def print_standings(rankings: Sequence[Ranking], language: Language) -> None:
    for ranking in rankings:
        echo()
        echo(language.word(say.STANDINGS(game=GAMES[ranking.game].info.name)))
        if ranking.rows:
            titles = [language.word(say.COLUMN[name]) for name in ranking.columns]
            print_table(titles, ranking.shown_rows(language), [ranking.columns.index("name")])
        for remark in ranking.remarks():
            echo("  " + language.word(remark))


def print_remarks(tournament: Tournament, rankings: Sequence[Ranking], language: Language) -> None:
    """On standard error, for a director who does not see the output."""
    remarks = [say.LEFT_OUT(logs=tournament.without_game)] if tournament.without_game else []
    remarks += [remark for ranking in rankings for remark in ranking.remarks()]
    for remark in remarks:
        echo(language.word(remark), err=True)
