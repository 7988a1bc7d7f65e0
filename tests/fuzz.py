"""Fuzzes the readers that we wrote. It needs atheris, and is no part of the test run.

python -m tests.fuzz text|sheets|ods|secrets CORPUS_FOLDER -max_total_time=600
"""

import io
import re
import sys
import zipfile
from dataclasses import asdict
from pathlib import Path
from xml.parsers.expat import ExpatError

import atheris

with atheris.instrument_imports(include=["referee"]):
    import referee
    from referee.core import secret
    from referee.language import ENGLISH
    from referee.logs.formats.books.ods import read_ods
    from referee.logs.formats.books.stored import Budget
    from referee.logs.formats.books.zipped import Parts
    from referee.logs.formats.json_log import write_json
    from referee.logs.formats.reading import find_logs
    from referee.logs.formats.writing import write_logs
    from referee.logs.judging.verdict import judge
    from referee.logs.parsing import Unreadable
    from referee.tournament.outcome import Outcome
    from referee.tournament.ranking.tournament import Tournament
    from referee.tournament.reports.directors_report import worded_report
    from referee.wire.limits import Limits
    from tests.api.hostile import ROWS, SHEET
    from tests.logs.files import workbook
    from tests.support import DATA, WILD, ZOO, played

V1 = Path(__file__).with_name("release") / "v1"


def read(content):
    return [lazy_log() for lazy_log in find_logs(io.BytesIO(content), None, Limits())]


def gist(log):
    """What every format must keep."""
    data = write_json(log, log.game)
    return log.players, data.get("moves") or None, log.scores or None, log.winners, log.seed


def logs(content):
    """Any file gets verdicts, and what was read is written so that it reads the same."""
    tournament = Tournament()
    for log in read(content):
        report = judge(log)
        ENGLISH.encode(report.to_json())
        worded_report(report, ENGLISH, draw=False)
        tournament.add(report)
        if report.verdict != "unreadable" and report.problem is None:
            out = io.BytesIO()
            write_logs([log], out, ("txt", "csv", "jsonl")[len(content) % 3])
            [again] = read(out.getvalue())
            assert gist(again) == gist(log)
    ENGLISH.encode(Outcome(tournament).to_json())


def sheets(content):
    """XML stands for a workbook with that sheet: a fuzzer cannot keep a zip's checksums right."""
    if content.startswith(b"<"):
        out = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(BOOK)) as good, zipfile.ZipFile(out, "w") as book:
            for name in good.namelist():
                book.writestr(name, content if name == SHEET else good.read(name))
        content = out.getvalue()
    logs(content)


def ods(content):
    """The bytes stand for the rows of a sheet. Only bad XML or a bad count may pass for damage."""
    with zipfile.ZipFile(out := io.BytesIO(), "w") as book:
        book.writestr("content.xml", ODS_OPENING + content + ODS_CLOSING)
    try:
        read_ods(Parts(zipfile.ZipFile(out)), Budget(SMALL))
    except (Unreadable, ExpatError):
        return
    except ValueError as error:
        if "invalid literal for int()" not in str(error):
            raise
    else:
        logs(out.getvalue())


def secrets(content):
    """Both as it comes, and with a checksum that fits, as a forger would send it."""
    position = POSITIONS[content[0] % len(POSITIONS)] if content else POSITIONS[0]
    for text in (content[1:].decode("latin-1"), secret._armoured(content[1:])):
        try:
            after = referee.Position(**asdict(position) | {"secret": text}).play(
                position.legal_moves[-1]
            )
        except referee.Refusal as refusal:
            if refusal.code != "wrong_secret":
                raise
        else:
            referee.inspect(after.state)


BOOK = workbook(ROWS)
SMALL = Limits(job_bytes=2**20)  # or a row repeated a million times would take up the run
ODS_OPENING = b"<office:document-content><office:body><office:spreadsheet><table:table>"
ODS_CLOSING = b"</table:table></office:spreadsheet></office:body></office:document-content>"
POSITIONS = [*played(ZOO, 2)[:30:4], *played(WILD, 3)[:60:3]]


def ods_seeds():
    for path in DATA.rglob("*.ods"):
        content = zipfile.ZipFile(path).read("content.xml")
        rows = re.findall(rb"<table:table-row[ >].*?</table:table-row>", content, re.DOTALL)
        yield from [*rows, b"".join(rows[:3])]


def seeds(target):
    if target == "ods":
        return ods_seeds()
    if target == "secrets":
        return [
            bytes([at]) + secret._payload(position.secret) for at, position in enumerate(POSITIONS)
        ]
    suffixes = (".txt", ".json", ".jsonl") if target == "text" else (".csv", ".tsv")
    files = [
        path.read_bytes()
        for path in [*DATA.iterdir(), *V1.glob("logs.*")]
        if path.suffix in suffixes
    ]
    head = {path: path[: path.find(b"\n") + 1] if target == "sheets" else b"" for path in files}
    marks = [
        (file, file.rfind(b"\n", 0, at) + 1)
        for file in files
        for at in range(len(file))
        if file.startswith(b"game", at)
    ]
    found = [head[file] * bool(at) + file[at : at + 700] for file, at in marks]
    return found + ([zipfile.ZipFile(io.BytesIO(BOOK)).read(SHEET)] if target == "sheets" else [])


if __name__ == "__main__":
    target, corpus = sys.argv[1], Path(sys.argv[2])
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    arguments = [sys.argv[0], *sys.argv[2:], "-max_len=1500", "-timeout=10"]
    atheris.Setup(
        arguments, {"text": logs, "sheets": sheets, "ods": ods, "secrets": secrets}[target]
    )
    atheris.Fuzz()
