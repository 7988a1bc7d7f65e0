"""Reads and writes the text format, in which a `game:` line starts each log."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.model import LazyLog, Log, unreadable
from referee.logs.notation import headers
from referee.logs.notation.moves import notation
from referee.logs.notation.script import Line, read_script
from referee.logs.parsing import MAX_LINE, cut, fold
from referee.wire.game import ServedGame

MAX_TITLES = 20


def read_text(lines: Iterable[str], game: ServedGame | None) -> Iterator[LazyLog]:
    pending, first, has_game = io.StringIO(), 1, False
    notes: list[Message] = []
    for number, line in enumerate(lines, 1):
        if ":" in line and (header := headers.split_header(line)) and header[0] == "game":
            if has_game or _has_moves(pending.getvalue()):
                yield partial(_read, pending.getvalue(), first, game, notes)
                pending, first, notes = io.StringIO(), number, []
            else:
                pending, notes = _without_titles(pending.getvalue())
            has_game = True
        pending.write(line)
    text = pending.getvalue()
    if has_game or any(_is_header(line) for line in _lines(text, first)):
        yield partial(_read, text, first, game, notes)
    elif line_one := next(_lines(text, first), None):
        found = cut(headers.without_seed(line_one.text))
        yield unreadable(say.UNKNOWN_FORMAT(found=repr(found)), line_one.number)


def write_text(log: Log, game: ServedGame) -> str:
    moves = [headers.written_move(game, move) for move in log.moves]
    return "\n".join([*headers.write_headers(log, game), *([""] if moves else []), *moves, ""])


def _read(text: str, first: int, game: ServedGame | None, notes: list[Message]) -> Log:
    start = next((line.number for line in _lines(text, first) if line.text[0] != "#"), first)
    return read_script(Log(game=game, line=start, notes=list(notes)), _lines(text, first))


def _lines(text: str, first: int) -> Iterator[Line]:
    for number, line in enumerate(io.StringIO(text), first):
        if line := line.strip():
            yield Line(number, "", line)


def _is_header(line: Line) -> bool:
    return headers.split_header(line.text) is not None


def _has_moves(text: str) -> bool:
    """Whether the text above the first `game:` line is a log, not just a title and headers."""
    if len(text) > MAX_TITLES * MAX_LINE:
        return True
    verbs = {verb for game in GAMES.values() for verb in notation(game).verbs}
    others = (line.text for line in _lines(text, 1) if line.text[0] != "#" and not _is_header(line))
    lines = list(islice(others, MAX_TITLES + 1))
    keys = {header[0] for line in _lines(text, 1) if (header := headers.split_header(line.text))}
    return (
        len(lines) > MAX_TITLES
        or sum(not verbs.isdisjoint(fold(line[:200]).split()[1:]) for line in lines) > 1
        or ("players" in keys and bool(lines or keys & {"scores", "winners", "ranks", "board"}))
    )


def _without_titles(text: str) -> tuple[io.StringIO, list[Message]]:
    kept, notes = io.StringIO(), []
    for number, line in enumerate(io.StringIO(text), 1):
        title = line.strip()
        if title and title[0] != "#" and not headers.split_header(title):
            notes.append(say.TITLE_LINE(line=number, title=cut(headers.without_seed(title))))
            line = "\n"
        kept.write(line)
    return kept, notes
