"""Stands in for a director: audits files as `/v1/audit` does, and answers the questions."""

import io
import tomllib
from collections import deque

from referee.language import ENGLISH
from referee.service import operations, uploads
from referee.tournament.event.answers import merged
from referee.tournament.event.settings import read_event
from tests.support import ZOO


def audit(files, event=None, game=ZOO, language=ENGLISH):
    """`files` is one file's content, or several by name. `event` yields `game` if it names one."""
    files = files if isinstance(files, dict) else {"results.csv": files}
    sent = [
        uploads.Upload(name, io.BytesIO(content.encode() if isinstance(content, str) else content))
        for name, content in files.items()
    ]
    settings = ({"game": game} if game else {}) | (event or {})
    request, context = {"event": read_event(settings)}, operations.Context(language=language)
    return language.plain(uploads.audit(sent, None, request, context).body)


def folder(path):
    """Its files and its event."""
    files = {file.name: file.read_bytes() for file in sorted(path.iterdir())}
    return files, tomllib.loads(files.pop("event.toml", b"").decode())


def standings(result):
    """For each game, each player's games and points."""
    return {
        table["game"]: {row["name"]: [row["played"], row["points"]] for row in table["rows"]}
        for table in result["standings"]
    }


def is_clean(result):
    """As `--strict` has it."""
    return not result["questions"] and all(report["stands"] for report in result["reports"])


def answered(files, event, is_right, game=ZOO, most=400):
    """The settings under which the audit is right and clean, by answers that were offered.

    It tries the likeliest answers first, and holds that each makes its question go away.
    """
    waiting = deque([(event or {}, None)])
    for _ in range(most):
        if not waiting:
            break
        event, asked = waiting.popleft()
        result = audit(files, event, game)
        assert asked not in [question["id"] for question in result["questions"]], event
        if is_clean(result) and is_right(result):
            return event
        for question in result["questions"][:1]:
            likeliest, *others = [
                (merged(event, answer["event"]), question["id"]) for answer in question["answers"]
            ]
            waiting.appendleft(likeliest)
            waiting.extend(others)
    raise AssertionError(f"no answers set it right: {audit(files, event, game)['questions']}")
