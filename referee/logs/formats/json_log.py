"""Reads and writes one log in JSON. The only validator is the schema of a `replay` request."""

import json
import re
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import msgspec

from referee.core.model import VERSION
from referee.core.phrases import Json, without_none
from referee.logs import messages as say
from referee.logs.model import MOST_UNREADABLE, Entry, GameNotNamed, Log, Players, game_named
from referee.logs.notation import headers, values
from referee.logs.notation.moves import notation
from referee.logs.parsing import Unreadable, expected, shown
from referee.wire.decoding import repeated_member
from referee.wire.fields import Dict, Field, List, Nested, OneOf
from referee.wire.game import ServedGame, members
from referee.wire.log_schema import log_schema
from referee.wire.shared import MAX_ID, MAX_MOVES

_MOVES = re.compile(r'"moves"\s*:\s*\[\s*', re.IGNORECASE)
_COMMA = re.compile(r"[\s,]*")


def read_json_text(text: str, line: int, game: ServedGame | None) -> Log:
    log = Log(game=game, line=line)
    with log.reading():
        _fill(log, _checked(log, _decoded(text)), _move_lines(text, line))
    return log


def read_json_log(data: Json, game: ServedGame) -> Log:
    """Read a log that has passed the schema already."""
    log = Log(game=game)
    with log.reading():
        _fill(log, data, repeat(None))
    return log


def read_entry(log: Log, move: Json, number: int, line: int | None) -> Entry:
    """Read one move for that log. It need not fit the schema."""
    assert log.game
    [checked] = _checked_moves(log.game, [move])
    return _entry(log.game, Players(log.players), checked, number, line)


def write_json(log: Log, game: ServedGame) -> Json:
    ruling = without_none({"ranks": log.ranks, "note": log.note}) if log.ranks else None
    return without_none(
        {
            "game": game.info.id,
            "version": VERSION,
            "id": log.id,
            "meta": log.meta | ({"note": log.note} if log.note and not ruling else {}) or None,
            "players": log.players,
            "options": log.options or None,
            "seed": log.seed,
            "start": log.start,
            "moves": None if log.entries is None else log.moves,
            "boards": log.boards,
            "result": without_none({"scores": log.scores, "winners": log.winners}) or None,
            "adjudication": ruling,
        }
    )


def _decoded(text: str) -> Json:
    """Decode a JSON object, and put the names of its members in lower case."""
    try:
        data, repeat = msgspec.json.decode(text), repeated_member(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Unreadable(say.OUT_OF_RANGE()) from None
    if repeat is not None:
        raise values.repeated(repeat)
    if not isinstance(data, dict):
        raise expected(say.A_LOG(), data)
    return values.renamed(data, lambda name: name.strip().lower())


def _checked(log: Log, data: Json) -> Json:
    """Tidy the members, and return those that fit the schema. Note the first misfit in the log."""
    log.id = str(data["id"])[:MAX_ID] if "id" in data else None
    if "game" in data:
        log.game = None  # Otherwise a game that we do not know would pass for the caller's.
        log.game = game_named(str(data["game"]))
    headers.check_version(data.get("version", VERSION))  # The version decides what the schema is.
    if not (game := log.game):
        raise GameNotNamed()
    schema, data = log_schema(game), data | {"game": game.info.id}
    if schema.misfit(data):
        data = values.tidied(game, schema.field, data)
    moves = data.get("moves")
    if schema.misfit(data) and isinstance(moves, list) and len(moves) <= MAX_MOVES:
        rest = _without_misfits(log, game, data | {"moves": []})
        return rest | {"moves": _checked_moves(game, moves)}
    return _without_misfits(log, game, data)


def _without_misfits(log: Log, game: ServedGame, data: Json) -> Json:
    schema = log_schema(game)
    while path := schema.misfit(data):
        problem = _misfit(game, schema.field, data, path)
        if path[0] == "players":
            raise problem
        log.fail(problem)  # The rest is still read, since a director's ruling counts anyway.
        known = members(type(schema.field.schema)).keys() - {path[0]}
        data = {name: value for name, value in data.items() if name in known}
    return data


def _checked_moves(game: ServedGame, moves: list[Any]) -> Iterator[Json | tuple[Any, Unreadable]]:
    """Yield each move, paired with the reason if the move does not fit the schema."""
    schema = log_schema(game)
    for move in moves:
        alone = {"game": game.info.id, "players": [], "moves": [move]}
        path = schema.misfit(alone)
        yield (move, _misfit(game, schema.field, alone, path)) if path else move


def _misfit(game: ServedGame, field: Field, value: Any, path: list[str]) -> Unreadable:
    """Say what the schema expects at that path."""
    name = "log"
    for step in path:
        if isinstance(field, List):
            field, value = field.inner, value[int(step)]
        elif isinstance(field, Dict):
            field, value = field.value_field or field, value.get(step, step)
        elif isinstance(field, OneOf) and step == "type":
            return expected(notation(game).a_move, value.get("type", ""))
        else:
            assert isinstance(field, Nested | OneOf)
            schema = (
                field.branches[value["type"]] if isinstance(field, OneOf) else type(field.schema)
            )
            if step not in members(schema):
                if isinstance(field, OneOf):
                    return Unreadable(say.NO_SUCH_MEMBER(type=value["type"], found=shown(step)))
                return expected(say.A_MEMBER(name=name, members=list(members(schema))), step)
            name, field, value = step, members(schema)[step], value.get(step, "")
    if name == "moves" and isinstance(field, List) and isinstance(value, list):
        return Unreadable(say.TOO_MANY_ENTRIES(most=MAX_MOVES))
    return expected(values.describe(name, field), value)


def _fill(log: Log, data: Json, lines: Iterator[int | None]) -> None:
    """Copy the checked data into the log, and check that each name is one of the players."""
    assert log.game
    log.start, moves, players = data.get("start"), data.get("moves"), Players(data["players"])
    # Even data that fits the schema needs tidying, since the schema takes 2.0 for 2.
    rest = data | {"moves": None, "start": None}
    data = values.tidied(log.game, log_schema(log.game).field, rest)
    result, ruling = data.get("result", {}), data.get("adjudication", {})
    log.id, log.players, log.seed = data.get("id"), data["players"], data.get("seed")
    log.meta, log.options, log.note = (
        data.get("meta", {}),
        data.get("options", {}),
        ruling.get("note"),
    )
    if ruling:
        log.ranks = players.numbers(ruling["ranks"].items())
    if "scores" in result:
        log.scores = players.numbers(result["scores"].items())
    if "winners" in result:
        log.winners = [players[name] for name in result["winners"]]
    if "boards" in data:
        log.boards = [board | {"name": players[board["name"]]} for board in data["boards"]]
    if moves is not None:
        log.entries, unread = [], 0
        for number, (move, line) in enumerate(zip(moves, lines, strict=False), 1):
            log.entries.append(_entry(log.game, players, move, number, line))
            if (unread := unread + (not log.entries[-1].move)) == MOST_UNREADABLE:
                break


def _entry(game: ServedGame, players: Players, move: Any, number: int, line: int | None) -> Entry:
    if isinstance(move, tuple):
        move, problem = move
    else:
        try:
            return Entry(notation(game).read_json(move, players), line)
        except Unreadable as error:
            problem = error
    problem = Unreadable(say.IN_MOVE(move=number, problem=problem.message))
    # The move is written as a line of text, from which a repair can tell what was meant.
    ordered = {"player": "", "type": ""} | move if isinstance(move, dict) else {}
    text = " ".join(map(values.to_text, ordered.values()))
    return Entry(None, line, text, problem.at(line, json.dumps(move, ensure_ascii=False)))


def _move_lines(text: str, first: int) -> Iterator[int]:
    """Yield the line of each move. The lines differ only if the log is spread over several."""
    line, counted = first, 0
    if "\n" in text and (found := _MOVES.search(text)):
        at, scan = found.end(), json.JSONDecoder().raw_decode
        while text[at : at + 1] == "{":
            line, counted = line + text.count("\n", counted, at), at
            yield line
            gap = _COMMA.match(text, scan(text, at)[1])
            at = gap.end() if gap else len(text)
    yield from repeat(line)
