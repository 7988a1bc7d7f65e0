"""The `key: value` lines of a text log, and of a spreadsheet of moves."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches

import msgspec

from referee.core.model import VERSION, Move
from referee.core.phrases import Json, Message
from referee.core.secret import MAX_SEED
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.model import Log, Players, checked_players
from referee.logs.notation import boards, scores, values
from referee.logs.notation.moves import notation
from referee.logs.parsing import (
    MAX_CELL,
    MAX_LINE,
    QUOTED,
    Unreadable,
    as_whole,
    bounded,
    cut,
    expected,
    quoted,
    split_list,
    uncommented,
    unquoted,
    whole,
)
from referee.logs.vocabulary import is_forfeit
from referee.wire.decoding import repeated_member
from referee.wire.game import ServedGame, members
from referee.wire.log_schema import log_schema
from referee.wire.shared import MAX_ID, MAX_META, MAX_NOTE, MAX_SCORE

COMMON = (
    "game",
    "version",
    "id",
    "round",
    "meta",
    "players",
    "seed",
    "board",
    "scores",
    "winners",
    "ranks",
    "note",
)
# These keys make a header only if the value starts as given: `Moves: 120` is just a title.
MARKED = {"moves": "none", "start": "{"}
REPEATED = ("meta", "board")
VERBATIM = ("id", "seed", "start")  # a # in these starts no comment
LONGEST_KEY = 40  # characters before the colon

_SINGULAR = {"score": "scores", "winner": "winners", "rank": "ranks"}
_NAME_AND_NUMBER = re.compile(r"(.*[^\s:=])[\s:=]++([^\s:=]++)")
_FIRST_WORD = re.compile(r"\W{0,9}([^\W\d_]{1,40})\s?[:=]?")
_META = re.compile(rf"({QUOTED}|[^=]*[^=\s])\s*=(.*)")


def split_header(text: str) -> tuple[str, str] | None:
    """The key and the value, if this line is a header of any game."""
    colon = text.find(":", 0, LONGEST_KEY + 1)
    if colon < 0:
        return None
    key, value = text[:colon], text[colon + 1 : MAX_LINE + 1]  # a longer line is refused anyway
    key = key.strip().lower()
    key = _SINGULAR.get(key, key)
    if not (value.lstrip().lower().startswith(MARKED[key]) if key in MARKED else is_header(key)):
        return None
    return key, (value if key in VERBATIM else uncommented(value)).strip()


def without_seed(text: str) -> str:
    """A line as a report may quote it: only the key, if that is `seed` however mistyped."""
    start = _FIRST_WORD.match(text)
    if start and get_close_matches(start[1].lower(), ("seed", "secret"), cutoff=0.75):
        return start[0].rstrip() + " ..."
    return text


def is_header(key: str) -> bool:
    return key in COMMON or any(key in members(game.schemas.options) for game in GAMES.values())


def read_players(value: str) -> list[str]:
    return checked_players([unquoted(name) for name in split_list(value)])


def read_header(log: Log, game: ServedGame, players: Players, key: str, value: str) -> None:
    """Reads any header but `game` and `players`, which must be known by now."""
    if key in ("id", "round", "meta"):  # These overrule a sheet's columns.
        log.sheet_keys = None
    match key:
        case "version":
            check_version(value)
        case "id":
            log.id = bounded(unquoted(value), say.AN_ID(), MAX_ID)
        case "seed":
            log.seed = read_seed(unquoted(value))
        case "note":
            log.note = bounded(unquoted(value), say.A_NOTE(), MAX_NOTE)
        case "round":
            add_meta(log, "round", unquoted(value))
        case "meta":
            _read_meta(log, value)
        case "start":
            log.start = _state(game, value)
        case "moves":
            log.entries = []
        case "scores" | "ranks" | "winners" | "board":
            _read_result(log, game, players, key, value)
        case _:
            _read_option(log, game, key, value)


def _read_meta(log: Log, text: str) -> None:
    if not (found := _META.fullmatch(text)):
        raise expected(say.NAME_AND_VALUE(), text)
    name, value = found.groups()
    add_meta(log, unquoted(name), unquoted(value.strip()))


def _read_result(log: Log, game: ServedGame, players: Players, key: str, value: str) -> None:
    match key:
        case "scores":
            for name, text in _pairs(value, say.A_SCORE()):
                scores.note_score(log, players[name], text)
        case "ranks":
            log.ranks = players.numbers(_ranks(value))
        case "winners" if _means_none(value, players):
            log.winners = []
        case "winners":
            log.winners = [players[name] for name in split_list(value)]
        case "board" if _means_none(value, players):
            log.boards = []
        case "board":
            # One board too many is enough for the log to be refused, so no more are kept.
            most = len(players.names) + 1
            log.boards = [*(log.boards or ()), _board(game, players, value)][:most]


def _ranks(value: str) -> Iterator[tuple[str, int]]:
    for name, text in _pairs(value, say.A_RANK()):
        yield name, whole(text, say.A_RANK(), 1, MAX_SCORE)


def _means_none(value: str, players: Players) -> bool:
    """A dash is an empty list, unless it is a player's name."""
    return value == "-" and not players.find(value)


def _read_option(log: Log, game: ServedGame, key: str, value: str) -> None:
    options = members(game.schemas.options)
    if key not in options:
        raise expected(say.AN_OPTION(game=game.info.name, options=list(options)), key)
    log.options[key] = values.from_text(game, key, options[key], value)


def check_version(value: object) -> None:
    if as_whole(str(value)) != VERSION:
        raise expected(say.OUR_VERSION(version=VERSION), value)


def read_seed(seed: str) -> str:
    if not seed:
        raise expected(say.A_SEED(), seed)
    return bounded(seed, say.A_SEED(), MAX_SEED)


def add_meta(log: Log, name: str, value: str) -> None:
    if len(log.meta) == MAX_META:
        raise Unreadable(say.TOO_MUCH_META(most=MAX_META))
    log.meta[bounded(name, say.A_NAME(), MAX_ID)] = bounded(value, say.A_VALUE(), MAX_NOTE)


def written_name(name: str) -> str:
    return quoted(name, always=split_header(f"{name}:") is not None)


def written_move(game: ServedGame, move: Move) -> str:
    return f"{written_name(move.player)} {notation(game).write(move)}"


def write_headers(log: Log, game: ServedGame) -> Iterator[str]:
    yield from _setup_lines(log, game)
    yield from _board_lines(log, game)
    if log.entries == []:
        yield "moves: none"
    yield from _result_lines(log)


def _setup_lines(log: Log, game: ServedGame) -> Iterator[str]:
    yield f"game: {game.info.id}"
    if log.id is not None:
        yield f"id: {quoted(log.id)}"
    for name, value in log.meta.items():
        text = value if value.isdecimal() else quoted(value)
        yield f"round: {text}" if name == "round" else f"meta: {quoted(name)} = {text}"
    yield "players: " + ", ".join(map(written_name, log.players))
    for option, chosen in log.options.items():
        yield f"{option}: {values.to_text(chosen)}"
    if log.seed is not None:
        yield f"seed: {quoted(log.seed)}"
    if log.start is not None:
        yield f"start: {json.dumps(log.start, separators=(',', ':'))}"


def _board_lines(log: Log, game: ServedGame) -> Iterator[str]:
    for board in log.boards or ():
        cells = [f"{title}: {text}" for title, text in boards.cells_of(game, board).items()]
        yield "board: " + "; ".join([written_name(board["name"]), *cells])
    if log.boards == []:
        yield "board: -"


def _result_lines(log: Log) -> Iterator[str]:
    for key, numbers in (("scores", log.scores), ("ranks", log.ranks)):
        if numbers:
            yield f"{key}: " + ", ".join(f"{written_name(name)} {n}" for name, n in numbers.items())
    if log.winners is not None:
        yield "winners: " + (", ".join(map(written_name, log.winners)) or "-")
    if log.note is not None:
        yield f"note: {quoted(log.note)}"


def _pairs(value: str, what: Message) -> Iterator[tuple[str, str]]:
    """Each name in a list, and the number or word after it."""
    for item in split_list(value):
        if not (found := _NAME_AND_NUMBER.fullmatch(bounded(item, say.A_VALUE(), MAX_CELL))):
            raise expected(say.NAME_AND_NUMBER(what=what), item)
        name, space, word = found[1].rpartition(" ")
        two_words = space and is_forfeit(f"{word} {found[2]}")  # as in `no show`
        yield (name.rstrip(" :="), f"{word} {found[2]}") if two_words else (found[1], found[2])


def _state(game: ServedGame, text: str) -> Json:
    try:
        state: Json = msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise expected(say.A_STATE(), text) from None
    if (name := repeated_member(text)) is not None:
        raise values.repeated(name)
    if path := log_schema(game).misfit({"game": game.info.id, "players": [], "start": state}):
        raise Unreadable(say.START_MISFIT(pointer=cut("/" + "/".join(path))))
    return state


def _board(game: ServedGame, players: Players, value: str) -> Json:
    name, *parts = split_list(value, ";") or [""]
    cells = {}
    for part in parts:
        title, _, text = part.partition(":")
        column = boards.column_titled(game, title)
        if column is None or column.title in cells:
            raise expected(say.A_BOARD_COLUMN(columns=list(boards.columns(game))), title)
        cells[column.title] = boards.read_cell(game, column, text.strip())
    return boards.assembled(game, players[name], cells)
