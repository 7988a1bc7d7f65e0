"""One self-contained page with the standings, the verdicts and a drawing of each fault."""

from collections import Counter
from collections.abc import Sequence
from typing import IO

from jinja2 import Environment, PackageLoader

from referee.core.names import CONTROL
from referee.core.phrases import Json
from referee.games import GAMES
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.findings import Finding
from referee.tournament.standings import COLUMNS, shown_rows


def write_html(
    findings: Sequence[Finding], standings: Sequence[Json], out: IO[bytes], language: Language
) -> None:
    templates = Environment(
        loader=PackageLoader("referee.tournament", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: CONTROL.sub(" ", value) if type(value) is str else value,
    )
    page = templates.get_template("report.html").generate(
        language=language.code,
        say=lambda name, **params: language.word(getattr(say, name)(**params)),
        titles=[language.word((say.COLUMN | {"name": say.PLAYER()})[name]) for name in COLUMNS],
        findings=findings,
        verdicts=Counter(it.verdict for it in findings),
        standings=[
            (GAMES[table["game"]].info.name, shown_rows(table), table) for table in standings
        ],
    )
    out.writelines(part.encode() for part in page)
