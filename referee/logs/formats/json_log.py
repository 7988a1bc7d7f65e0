"""The JSON format of one log."""

import json
import re
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import msgspec

from referee.core.model import VERSION
from referee.core.phrases import Json, without_none
from referee.language.english import listed
from referee.logs.model import Entry, Log, Roster, checked_players, game_named, no_game
from referee.logs.notation import headers, values
from referee.logs.notation.moves import Action, notation
from referee.logs.notation.words import Unreadable, bounded, expected, whole
from referee.wire import parts
from referee.wire.game import ServedGame, members
from referee.wire.shared import MAX_ID, MAX_MOVES, MAX_NOTE, MAX_SCORE

MEMBERS = (
    "game",
    "version",
    "id",
    "meta",
    "players",
    "options",
    "seed",
    "moves",
    "boards",
    "result",
    "adjudication",
)

_MOVES = re.compile(r'"moves"\s*:\s*\[\s*', re.IGNORECASE)
_COMMA = re.compile(r"[\s,]*")


def read_json_text(text: str, line: int, game: ServedGame | None) -> Log:
    log = Log(game=game, line=line)
    try:
        data = msgspec.json.decode(text)
        if msgspec.json.encode(data).count(b":") != text.count(":"):  # a member may have been lost
            json.loads(text, object_pairs_hook=_without_repeats)
        return read_json_log(data, log, _move_lines(text, line))
    except Unreadable as error:
        log.fail(error)
    except (ValueError, msgspec.DecodeError, RecursionError):
        log.fail(Unreadable("This holds NaN, or a number, escape or nesting out of range."))
    return log


def read_json_log(data: Any, log: Log, move_lines: Iterator[int | None] | None = None) -> Log:
    try:
        _fill(log, data, move_lines or repeat(None))
    except Unreadable as error:
        log.fail(error)
    return log


def write_json(log: Log, game: ServedGame) -> Json:
    result = without_none({"scores": log.scores, "winners": log.winners})
    return without_none(
        {
            "game": game.info.id,
            "version": VERSION,
            "id": log.id,
            "meta": log.meta or None,
            "players": log.players,
            "options": log.options or None,
            "seed": log.seed,
            "moves": None if log.entries is None else [entry.move for entry in log.entries],
            "boards": log.boards,
            "result": result or None,
            "adjudication": without_none({"ranks": log.ranks, "note": log.note})
            if log.ranks
            else None,
        }
        | ({"meta": log.meta | {"note": log.note}} if log.note and not log.ranks else {})
    )


def _fill(log: Log, raw: Any, move_lines: Iterator[int | None]) -> None:
    data = _object(raw, "a log")
    if "id" in data:
        log.id = bounded(_text(data["id"], "an id"), "an id", MAX_ID)
    if "game" in data:
        log.game = None
        log.game = game_named(_text(data["game"], "a game"))
    headers.check_version(data.get("version", VERSION))
    _only(data, MEMBERS, "a log")
    if not (game := log.game):
        raise no_game()
    names = _list(data.get("players", ""), "the players")
    log.players = checked_players([_text(name, "a name") for name in names])
    roster = Roster(log.players)
    for name, value in _object(data.get("meta", {}), "meta", keep_case=True).items():
        headers.add_meta(log, name, value if isinstance(value, str) else json.dumps(value))
    if "adjudication" in data:
        ruling = _only(_object(data["adjudication"], "a ruling"), ("ranks", "note"), "a ruling")
        log.ranks = _numbers(roster, ruling.get("ranks", ""), "a rank", 1)
        if "note" in ruling:
            log.note = bounded(_text(ruling["note"], "a note"), "a note", MAX_NOTE)
    result = _only(_object(data.get("result", {}), "a result"), ("scores", "winners"), "a result")
    if "scores" in result:
        log.scores = _numbers(roster, result["scores"], "a score", -MAX_SCORE)
    if "winners" in result:
        log.winners = [roster[_text(it, "a name")] for it in _list(result["winners"], "winners")]
    options = members(game.schemas.options)
    log.options = values.object_from_json(game, "options", options, data.get("options", {}))
    if "seed" in data:
        log.seed = headers.read_seed(_text(data["seed"], "a seed"))
    if "boards" in data:
        log.boards = [
            _board(game, roster, it) for it in _list(data["boards"], "boards")[: parts.MAX_SEATS]
        ]
    if "moves" in data:
        _read_moves(log, game, roster, _list(data["moves"], "the moves"), move_lines)


def _read_moves(
    log: Log, game: ServedGame, roster: Roster, moves: list[Any], lines: Iterator[int | None]
) -> None:
    if len(moves) > MAX_MOVES:
        raise Unreadable(f"Expected a log of at most {MAX_MOVES} entries.")
    log.entries = []
    for number, (raw, line) in enumerate(zip(moves, lines, strict=False), 1):
        try:
            data = dict(raw) if type(raw) is dict and "player" in raw else _object(raw, "a move")
            player = roster[_text(data.pop("player", ""), "a name")]
            kind, given = _action(game, data, roster)
        except Unreadable as error:
            problem = Unreadable(f"Move {number}: {error.detail}")
            log.unreadable_entry = problem.at(line, json.dumps(raw, ensure_ascii=False))
            return
        log.entries.append(Entry(kind(player, *given), line))


_known: dict[tuple[ServedGame, bytes], Action] = {}


def _action(game: ServedGame, data: Json, roster: Roster) -> Action:
    """Most moves recur, less their player, so each is read once."""
    key = game, msgspec.json.encode(data)
    if action := _known.get(key):
        return action
    reader = notation(game)
    action = reader.read_json(_object(data, "a move"), roster)
    if len(_known) < 8192 and len(key[1]) < 200 and not reader.forms[action[0]].names_a_player:
        _known[key] = action
    return action


def _board(game: ServedGame, roster: Roster, raw: Any) -> Json:
    data = _object(raw, "a board")
    name = roster[_text(data.pop("name", ""), "a name")]
    known = members(game.schemas.board, beyond=parts.Board)
    return {"name": name} | values.object_from_json(game, "board", known, data)


def _move_lines(text: str, first: int) -> Iterator[int]:
    """The line of each move, which differs only in a log spread over many."""
    line, counted = first, 0
    if "\n" in text and (found := _MOVES.search(text)):
        at, scan = found.end(), json.JSONDecoder().raw_decode
        while text[at : at + 1] == "{":
            line, counted = line + text.count("\n", counted, at), at
            yield line
            gap = _COMMA.match(text, scan(text, at)[1])
            at = gap.end() if gap else len(text)
    yield from repeat(line)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise expected("each member of an object once", name)
            seen.add(name)
    return data


def _object(value: Any, what: str, *, keep_case: bool = False) -> Json:
    """Less its null members, which count as left out."""
    if not isinstance(value, dict):
        raise expected(f"{what}, as an object", value)
    pairs = [(name if keep_case else name.strip().lower(), it) for name, it in value.items()]
    return without_none(_without_repeats(pairs))


def _only(data: Json, known: tuple[str, ...], what: str) -> Json:
    for name in data:
        if name not in known:
            raise expected(f"a member of {what} ({listed(known, 'or')})", name)
    return data


def _list(value: Any, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise expected(f"{what}, as a list", value)
    return value


def _text(value: Any, what: str) -> str:
    if type(value) not in (str, int):
        raise expected(f"{what}, as a string", value)
    return str(value)


def _numbers(roster: Roster, value: Any, what: str, least: int) -> dict[str, int]:
    given = _object(value, f"{what} for each name", keep_case=True)
    return roster.numbers([(name, whole(n, what, least, MAX_SCORE)) for name, n in given.items()])
