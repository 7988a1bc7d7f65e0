"""A log written as lines, each a header or a move: a text file's, or a spreadsheet's rows."""

from collections.abc import Iterable, Sequence

from referee.core.model import Move
from referee.logs import messages as say
from referee.logs.model import MOST_UNREADABLE, Entry, Log, Roster, game_named, no_game
from referee.logs.notation import headers, scores
from referee.logs.notation.moves import Notation, notation
from referee.logs.notation.words import (
    MAX_CELL,
    MAX_LINE,
    Unreadable,
    bounded,
    fold,
    plain,
    uncommented,
)
from referee.wire.shared import MAX_MOVES

Line = tuple[int, str, str]  # its number, its player if that has a cell of its own, and its text
Header = tuple[Line, str, str]  # with its key and value


def read_script(log: Log, lines: Iterable[Line]) -> Log:
    """Fill in a log, which may know its game and id already."""
    found: list[Header] = []
    moves: list[Line] = []
    for line in lines:
        number, player, text = line
        if len(text) > MAX_LINE:
            log.fail(Unreadable(say.LINE_TOO_LONG(most=MAX_LINE)), number)
        elif not player and ":" in text and (header := headers.split_header(text)):
            found.append((line, *header))
        elif player or not text.startswith("#"):
            moves.append(line)
        if len(moves) > MAX_MOVES or len(found) > MAX_MOVES:
            log.fail(Unreadable(say.TOO_MANY_ENTRIES(most=MAX_MOVES)), number)
            break
    log.length = len(moves)
    found = _read_game_and_players(log, found)
    if log.game is None or not log.players:
        log.id = next((value for _, key, value in found if key == "id"), log.id)
        return log
    roster, reader = Roster(log.players), notation(log.game)
    # `Board: draw wolf` is a move, if Board is playing.
    spoken = {h for h in found if roster.find(h[0][2].partition(":")[0]) and _is_move(reader, h[2])}
    _read_headers(log, [header for header in found if header not in spoken], roster)
    if moves or spoken:
        _read_moves(log, sorted(moves + [line for line, _, _ in spoken]), roster, reader)
    with log.reading():
        scores.settle(log)
    return log


def _read_game_and_players(log: Log, found: Sequence[Header]) -> list[Header]:
    """Returns the other headers, without the blank ones."""
    for (number, _, text), key, value in found:
        try:
            if key == "game" and value:
                log.game = game_named(value)
            elif key == "players" and value:
                players = headers.read_players(value)
                if log.players not in ([], players):
                    raise Unreadable(say.PLAYERS_TWICE())
                log.players = players
                log.lines["/players"] = number
        except Unreadable as error:
            log.game = None if key == "game" else log.game
            log.fail(error, number, text)
    if log.game is None:
        log.fail(no_game())
    elif not log.players:
        log.fail(Unreadable(say.NO_PLAYERS()))
    return [header for header in found if header[2] and header[1] not in ("game", "players")]


def _read_headers(log: Log, found: Sequence[Header], roster: Roster) -> None:
    assert log.game
    seen: dict[str, str] = {}
    for (number, _, text), key, value in found:
        with log.reading(number, text):
            if key not in headers.REPEATED and seen.setdefault(key, value) != value:
                raise Unreadable(say.HEADER_TWICE(key=key))
            pointer = f"/boards/{len(log.boards or ())}" if key == "board" else f"/{key}"
            headers.read_header(log, log.game, roster, key, value)
            log.lines[pointer] = number


def _read_moves(log: Log, lines: Sequence[Line], roster: Roster, reader: Notation) -> None:
    log.entries, unread = [], 0
    openings = _openings(roster)
    for number, player, text in lines:
        written = f"{player} {text}" if player else text
        try:
            words = bounded(uncommented(text), say.A_MOVE(), MAX_CELL)
            if player:
                move = reader.read(roster[player], _unnumbered(words), roster)
            else:
                move = _read_line(words, openings, roster, reader)
        except Unreadable as error:
            log.entries.append(Entry(None, number, written, error.at(number, written)))
            if (unread := unread + 1) == MOST_UNREADABLE:
                return
        else:
            log.entries.append(Entry(move, number, written))


def _read_line(text: str, openings: dict[str, str], roster: Roster, reader: Notation) -> Move:
    for opening, name in openings.items():
        if text.startswith(opening):
            return reader.read(name, text[len(opening) :].lstrip(": "), roster)
    return reader.read_line(text, roster)


def _openings(roster: Roster) -> dict[str, str]:
    """`Ana ` for Ana: a quick test for a line's player, where no other name starts the same way."""
    spelt = [plain(name).split() for name in roster.names]
    return {
        f"{name} ": name
        for name, words in zip(roster.names, spelt, strict=True)
        if name[:1].isalpha() and sum(it[: len(words)] == words[: len(it)] for it in spelt) == 1
    }


def _is_move(reader: Notation, text: str) -> bool:
    return fold(text[:40]).partition(" ")[0] in reader.verbs


def _unnumbered(text: str) -> str:
    return text.lstrip("0123456789").lstrip(".): ") if text[:1].isdigit() else text
