"""What `referee check` prints for a person: verdicts, faults and standings."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.cli.common import echo, print_table
from referee.games import GAMES
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.event.answers import as_lines
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.standings import Ranking
from referee.tournament.reports.directors_report import WordedReport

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


def print_questions(outcome: Outcome, language: Language) -> None:
    """Prints each question's answers under all the warnings that raise it."""
    warnings: dict[str, list[str]] = defaultdict(list)
    for question in outcome.raised:
        warnings[question.id].append(language.word(say.WARNING(warning=question.text)))
    for question in outcome.questions:
        echo()
        for warning in dict.fromkeys(warnings[question.id]):
            echo(warning)
        for number, answer in enumerate(question.answers, 1):
            echo(f"  {number}. {language.word(answer.text)}")
            for line in as_lines(answer.event):
                echo(f"       {line}")
    if outcome.questions:
        echo()
        echo(language.word(say.HOW_TO_ANSWER()))


def print_remarks(outcome: Outcome, language: Language) -> None:
    """Repeats the warnings on standard error, for a director who does not see the output."""
    for remark in dict.fromkeys(map(language.word, outcome.remarks())):
        echo(remark, err=True)
