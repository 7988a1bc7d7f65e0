"""Reads a log from lines, each a header or a move. They come from a text file or a sheet's rows."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from referee.core.model import Move
from referee.logs import messages as say
from referee.logs.model import MOST_UNREADABLE, Entry, GameNotNamed, Log, Players, game_named
from referee.logs.notation import headers, scores
from referee.logs.notation.moves import Notation, notation
from referee.logs.parsing import (
    MAX_CELL,
    MAX_LINE,
    Unreadable,
    bounded,
    expected,
    fold,
    plain,
    uncommented,
    unquoted,
)
from referee.wire.shared import MAX_MOVES

LONGEST_VERB = 40  # No verb has more characters.


class Line(Struct, frozen=True, order=True, gc=False):
    number: int
    player: str  # This is empty unless the player has a cell of their own.
    text: str


class _HeaderLine(Struct, frozen=True):
    line: Line
    key: str
    value: str


def read_script(log: Log, lines: Iterable[Line]) -> Log:
    """Fill in a log, which may know its game and id already."""
    found, moves = _split_lines(log, lines)
    log.length = len(moves)
    _read_game_and_players(log, found)
    others = [header for header in found if header.value and header.key not in ("game", "players")]
    if log.game is None or not log.players:
        log.id = next((header.value for header in others if header.key == "id"), log.id)
        # A director may still rule on the game, which then counts in its round.
        if rounds := [header.value for header in others if header.key == "round"]:
            with log.reading():
                headers.add_meta(log, "round", unquoted(rounds[0]))
    else:
        _read_rest(log, others, moves, notation(log.game))
    return log


def _split_lines(log: Log, lines: Iterable[Line]) -> tuple[list[_HeaderLine], list[Line]]:
    """Sort the lines into headers and moves, and drop the comments."""
    found: list[_HeaderLine] = []
    moves: list[Line] = []
    for line in lines:
        text = line.text
        if len(text) > MAX_LINE:
            log.fail(Unreadable(say.LINE_TOO_LONG(most=MAX_LINE)), line.number)
        elif line.player:
            moves.append(line)
        elif ":" in text and (key_and_value := headers.split_header(text)):
            found.append(_HeaderLine(line, *key_and_value))
        elif not text.startswith("#"):
            moves.append(line)
        if len(moves) > MAX_MOVES or len(found) > MAX_MOVES:
            log.fail(Unreadable(say.TOO_MANY_ENTRIES(most=MAX_MOVES)), line.number)
            break
    return found, moves


def _read_game_and_players(log: Log, found: Sequence[_HeaderLine]) -> None:
    for header in found:
        try:
            if header.key == "game" and header.value:
                log.game = game_named(header.value)
            elif header.key == "players" and header.value:
                _read_players(log, header)
        except Unreadable as error:
            if header.key == "game":
                log.game = None
            log.fail(error, header.line.number, header.line.text)
    if log.game is None:
        log.fail(GameNotNamed())
    elif not log.players:
        log.fail(Unreadable(say.NO_PLAYERS()))


def _read_players(log: Log, header: _HeaderLine) -> None:
    players = headers.read_players(header.value)
    if log.players and log.players != players:
        raise Unreadable(say.PLAYERS_TWICE())
    log.players = players
    log.lines["/players"] = header.line.number


def _read_rest(log: Log, found: Sequence[_HeaderLine], moves: list[Line], reader: Notation) -> None:
    """Read all that depends on the game and the players."""
    players = Players(log.players)
    true_headers = []
    for header in found:
        if _is_move(header, players, reader):
            moves.append(header.line)
        else:
            true_headers.append(header)
    _read_headers(log, true_headers, players)
    if moves:
        _read_moves(log, sorted(moves), players, reader)
    with log.reading():
        scores.settle(log)


def _is_move(header: _HeaderLine, players: Players, reader: Notation) -> bool:
    """`Board: draw wolf` looks like a header, but is a move if Board is playing."""
    if not players.find(header.line.text.partition(":")[0]):
        return False
    return fold(header.value[:LONGEST_VERB]).partition(" ")[0] in reader.verbs


def _read_headers(log: Log, found: Sequence[_HeaderLine], players: Players) -> None:
    assert log.game
    seen: dict[str, str] = {}
    for header in found:
        line, key, value = header.line, header.key, header.value
        with log.reading(line.number, headers.without_seed(line.text)):
            if key not in headers.REPEATED and seen.setdefault(key, value) != value:
                raise Unreadable(say.HEADER_TWICE(key=key))
            pointer = f"/boards/{len(log.boards or ())}" if key == "board" else f"/{key}"
            headers.read_header(log, log.game, players, key, value)
            log.lines[pointer] = line.number


def _read_moves(log: Log, lines: Sequence[Line], players: Players, reader: Notation) -> None:
    log.entries = []
    unread = 0
    prefixes = _player_prefixes(players)
    for line in lines:
        written = f"{line.player} {line.text}" if line.player else line.text
        try:
            words = bounded(uncommented(line.text), say.A_MOVE(), MAX_CELL)
            if line.player:
                move = reader.read(players[line.player], _unnumbered(words), players)
            else:
                move = _read_line(words, prefixes, players, reader)
        except Unreadable as error:
            problem = error
            if not line.player and (shown := _without_value(written, players, reader)) != written:
                written, problem = shown, expected(say.A_LINE(players=players.names), shown)
            log.entries.append(Entry(None, line.number, written, problem.at(line.number, written)))
            unread += 1
            if unread == MOST_UNREADABLE:
                return
        else:
            log.entries.append(Entry(move, line.number, written))


def _without_value(text: str, players: Players, reader: Notation) -> str:
    """Hide what follows the colon in what may be a mistyped header, since that may be the seed.

    A line is taken for such a header if it has no player and no verb.
    """
    key, colon, _ = text.partition(":")
    words = text[:MAX_CELL].replace(":", " ").split()
    has_player = any(map(players.find, [key, *words[:2]]))
    has_verb = any(fold(word) in reader.verbs for word in words[1:3])
    if has_player or has_verb:
        return text
    return headers.without_seed(f"{key}: ..." if colon else text)


def _read_line(text: str, prefixes: dict[str, str], players: Players, reader: Notation) -> Move:
    for prefix, name in prefixes.items():
        if text.startswith(prefix):
            return reader.read(name, text[len(prefix) :].lstrip(": "), players)
    return reader.read_line(text, players)


def _player_prefixes(players: Players) -> dict[str, str]:
    """Map a prefix such as `Ana ` to its player, as a quick test for the player of a line.

    A name is left out if another name starts with the same words.
    """
    spelt = [plain(name).split() for name in players.names]
    prefixes = {}
    for name, words in zip(players.names, spelt, strict=True):
        alike = [other for other in spelt if other[: len(words)] == words[: len(other)]]
        if name[:1].isalpha() and len(alike) == 1:
            prefixes[f"{name} "] = name
    return prefixes


def _unnumbered(text: str) -> str:
    return text.lstrip("0123456789").lstrip(".): ") if text[:1].isdigit() else text
