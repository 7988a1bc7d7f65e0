"""An event's settings, and the TOML file that holds them."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from numbers import Real
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load, validates_schema
from marshmallow.validate import Length, OneOf, Range
from msgspec import Struct
from msgspec.structs import asdict, replace

from referee.core.names import CONTROL, MAX_NAME, name_key
from referee.core.phrases import Json, Message
from referee.core.refusal import Refusal, pointer_token
from referee.games import GAMES
from referee.logs.formats.books.code_pages import code_page
from referee.logs.formats.tables.meanings import cell_meanings, column_meanings
from referee.logs.formats.tables.name_lists import MOST_LISTED
from referee.logs.model import game_named
from referee.logs.parsing import Unreadable, cut
from referee.tournament import messages as say
from referee.tournament.event.answers import BLOCKS, merged, unicode_form
from referee.tournament.event.rulings import Ruling
from referee.tournament.event.selectors import path_key
from referee.wire.contract import MAX_ERRORS, Error, invalid
from referee.wire.game import ServedGame
from referee.wire.limits import KIB
from referee.wire.parts import MAX_SEATS
from referee.wire.shared import MAX_ID, MAX_MOVES, MAX_SCORE

MAX_EVENT_BYTES = 64 * KIB
MAX_ITEMS = 1000
MOST_SETTLED = 10_000
MOST_STAGES = 100
MAX_ENTRY = 2000  # characters that name a game, with its file and its result
MAX_DOTS = 256  # in a line: tomllib's cost grows with the square of a dotted key's length

_LOOSE_SETTING = re.compile(
    r"^[ \t]*+(?:[\w.\"'-]++[ \t]*+=|\[\[?[a-z]\w*+\]"  # as in TOML
    rf"|[{{ \t\"]*+(?:{'|'.join(say.SETTING)})\b\"?[ \t]*+[:\"\[])",  # or nearly
    re.MULTILINE | re.IGNORECASE,
)


class Penalty(Struct, frozen=True, omit_defaults=True):
    player: str
    points: Fraction
    reason: str = ""


class EventSettings(Struct, frozen=True, kw_only=True):
    title: str = ""
    game: ServedGame | None = None
    encoding: str | None = None
    order: list[str] = []
    final: str | list[str] = ""
    best: int | None = None  # how many of each player's results count
    bye: Fraction | None = None
    ignore: list[str] = []
    points: dict[int, list[Fraction]] = {}  # by the size of the table
    aliases: dict[str, str] = {}
    penalties: list[Penalty] = []
    rulings: list[Ruling] = []
    players: list[str] = []
    out: list[str] = []  # the players who have left
    columns: dict[str, str] = {}
    settled: list[str] = []
    # This is no setting. It is true if the file is in a code page that nobody has named.
    encoding_is_guessed: bool = False

    def to_json(self) -> Json:
        """The settings that were given, as the file has them."""
        given = asdict(self) | {
            "game": self.game and self.game.info.id,
            "encoding_is_guessed": None,
        }
        given = {name: value for name, value in given.items() if value or value == 0}
        settings: Json = msgspec.to_builtins(given, enc_hook=float, str_keys=True)
        return settings


def read_event(
    source: bytes | str | Mapping[str, Any], encoding: str | None = None
) -> EventSettings:
    """Raises a Refusal that names each wrong setting. `encoding` wins over the file's."""
    if isinstance(source, str):
        source = source.encode(errors="replace")
    if not isinstance(source, bytes):
        return _loaded(source)
    if len(source) > MAX_EVENT_BYTES:
        raise _refusal(say.EVENT_TOO_LARGE(limit=MAX_EVENT_BYTES))
    if unicode := unicode_form(source):
        return _parsed(source.decode(unicode).removeprefix("\ufeff"))
    # It was saved on the same computer as the sheets, so in the code page that it names.
    guessed = _parsed(source.decode(encoding or "cp1252", "replace"))
    if named := encoding or guessed.encoding:
        return _parsed(source.decode(named, "replace"))
    return replace(guessed, encoding_is_guessed=True)


def resembles_settings(content: bytes) -> bool:
    """Whether some line tries to set something, as a line of a broken event file would."""
    ascii_only = content.replace(b"\0", b"").decode("ascii", "ignore")  # the same in any encoding
    return bool(_LOOSE_SETTING.search(ascii_only))


def true_names(aliases: Mapping[str, str]) -> dict[str, str]:
    """The name at the end of each chain of aliases, by the key of every name in that chain."""
    names = {name_key(name): name for name in aliases.values()}
    steps = {name_key(alias): name_key(name) for alias, name in aliases.items()}
    chains = TopologicalSorter({key: [to] for key, to in steps.items() if key != to})
    for key in chains.static_order():
        names[key] = names[steps.get(key, key)]
    return names


def _parsed(text: str) -> EventSettings:
    if any(line.count(".") > MAX_DOTS for line in text.split("\n")):
        raise _refusal(say.EVENT_TOO_DEEP())
    try:
        return _loaded(tomllib.loads(text))
    except RecursionError:
        raise _refusal(say.EVENT_TOO_DEEP()) from None
    except ValueError as error:
        raise _refusal(say.NOT_TOML(reason=cut(str(error), MAX_ID))) from None


def _loaded(settings: Mapping[str, Any]) -> EventSettings:
    try:
        return EventSettings(**_EventSchema().load(_with_answers(settings)))
    except ValidationError as error:
        raise invalid(list(islice(_errors(error.messages), MAX_ERRORS))) from None


def _with_answers(settings: Mapping[str, Any]) -> Mapping[str, Any]:
    if not isinstance(settings, Mapping) or BLOCKS not in settings:
        return settings
    rest, blocks = dict(settings), settings[BLOCKS]
    del rest[BLOCKS]
    if not isinstance(blocks, list) or not all(isinstance(block, Mapping) for block in blocks):
        raise ValidationError({BLOCKS: [""]})
    return reduce(merged, blocks, rest)


def _refusal(reason: Message) -> Refusal:
    return invalid([("/event", reason)])


def _errors(messages: Any) -> Iterator[Error]:
    """Marshmallow tells which setting is wrong, and a phrase tells what it takes."""
    limits = {"keys": list(say.KEY), "games": list(GAMES), "seats": MAX_SEATS, "most": MAX_SCORE}
    limits |= {"columns": column_meanings(), "cells": cell_meanings()}
    for key, found in messages.items():
        name = _shown(key)
        if key not in say.SETTING:
            reason = say.NOT_A_SETTING(setting=name, settings=list(say.SETTING))
            yield "/event/" + pointer_token(name), reason
            continue
        # A validator wraps the fault of an entry in a list.
        if isinstance(found, list) and isinstance(found[0], dict):
            found = found[0]
        entry, within = next(iter(found.items())) if isinstance(found, dict) else (None, None)
        setting: str | Message = name
        if isinstance(entry, int) and key != "points":
            member = next(iter(within)) if isinstance(within, dict) else "_schema"
            path = name if member == "_schema" else f"{name}.{_shown(member)}"
            setting = say.ENTRY(setting=path, number=entry + 1)
        elif entry is not None:
            setting = f"{name}.{_shown(entry)}"
        takes = say.SETTING[key](**limits)
        yield f"/event/{name}", say.WRONG_SETTING(setting=setting, name=name, takes=takes)


def _shown(key: object) -> str:
    return CONTROL.sub(" ", cut(str(key)))


def _require(condition: object) -> None:
    if not condition:
        raise ValidationError("")


def _text(most: int = MAX_ID, **options: Any) -> fields.String:
    def check(text: str) -> None:
        _require(len(text) <= most and name_key(text) and not CONTROL.search(text))

    return fields.String(validate=check, **options)


def _number(value: object) -> Fraction:
    """A number as it was written, so that 0.1 and 0.2 make 0.3."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise ValidationError("")
    try:
        _require(abs(float(value)) <= MAX_SCORE)
    except (OverflowError, ValueError):
        raise ValidationError("") from None
    return Fraction(float(value)).limit_denominator()


def _table_size(value: object) -> int:
    _require(str(value) in map(str, range(1, MAX_SEATS + 1)))
    return int(str(value))


def _game(value: object) -> ServedGame:
    try:
        return game_named(_text().deserialize(value))
    except Unreadable:
        raise ValidationError("") from None


def _encoding(value: object) -> str | None:
    try:
        return code_page(_text().deserialize(value))
    except Refusal:
        raise ValidationError("") from None


def _final(value: object) -> str | list[str]:
    if isinstance(value, str):
        return _text(MAX_ENTRY).deserialize(value)
    stages: Any = fields.List(_text(MAX_ENTRY), validate=Length(max=MOST_STAGES)).deserialize(value)
    return list(stages)


def _check_columns(columns: dict[str, str]) -> None:
    """Only a name with a colon, as in `status: DNF`, can take what a cell means."""
    _require(len(columns) <= MAX_ITEMS)
    of_columns, of_cells = column_meanings(), cell_meanings()
    for name, meaning in columns.items():
        if meaning not in of_columns and not (":" in name and meaning in of_cells):
            raise ValidationError({name: [""]})


def _check_players(names: list[str]) -> None:
    _require(len(names) <= MOST_LISTED)
    counts = Counter(map(name_key, names))
    if twice := next((name for name in names if counts[name_key(name)] > 1), None):
        raise invalid([("/event/players", say.LISTED_TWICE(name=twice))])


def _check_order(keys: list[str]) -> None:
    _require(0 < len(keys) == len(set(keys)))


def _check_aliases(aliases: dict[str, str]) -> None:
    pairs = {(name_key(alias), name_key(name)) for alias, name in aliases.items()}
    _require(len(pairs) == len(dict(pairs)) <= MAX_ITEMS)
    try:
        true_names(aliases)
    except CycleError:
        raise ValidationError("") from None


def _check_ranks(ranks: dict[str, int]) -> None:
    _require(0 < len(ranks) == len(set(map(name_key, ranks))) <= MAX_SEATS)


def _check_rulings(rulings: list[Ruling]) -> None:
    _require(len(rulings) == len({path_key(ruling.log) for ruling in rulings}) <= MAX_ITEMS)


def _check_json(value: object) -> None:
    """TOML also has dates, and numbers such as `nan`."""
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        raise ValidationError("") from None


class _EditSchema(Schema):
    move = fields.Integer(strict=True, required=True, validate=Range(1, MAX_MOVES + 1))
    was = fields.Raw(validate=_check_json)
    now = fields.Dict(fields.String(), validate=_check_json)

    @validates_schema
    def _check(self, members: dict[str, Any], **_: Any) -> None:
        _require("was" in members or "now" in members)


class _RulingSchema(Schema):
    log = _text(MAX_ENTRY, required=True)
    edits = fields.List(fields.Nested(_EditSchema), validate=Length(max=MAX_ITEMS))
    ranks = fields.Dict(
        _text(MAX_NAME),
        fields.Integer(strict=True, validate=Range(1, MAX_SEATS)),
        validate=_check_ranks,
    )
    reason = _text()
    game = fields.Function(deserialize=lambda name: _game(name).info.id)
    ignore = fields.Boolean(truthy={True}, falsy={False})

    @post_load
    def _built(self, members: dict[str, Any], **_: Any) -> Ruling:
        _require(members.keys() & {"edits", "ranks", "ignore"})
        return Ruling(**members)


class _PenaltySchema(Schema):
    player = _text(MAX_NAME, required=True)
    points = fields.Function(deserialize=_number, required=True)
    reason = _text()

    @post_load
    def _built(self, members: dict[str, Any], **_: Any) -> Penalty:
        return Penalty(**members)


class _EventSchema(Schema):
    title = _text()
    game = fields.Function(deserialize=_game)
    encoding = fields.Function(deserialize=_encoding)
    order = fields.List(fields.String(validate=OneOf(say.KEY)), validate=_check_order)
    final = fields.Function(deserialize=_final)
    best = fields.Integer(strict=True, validate=Range(1, MAX_SCORE))
    bye = fields.Function(deserialize=_number)
    ignore = fields.List(_text(MAX_ENTRY), validate=Length(max=MAX_ITEMS))
    points = fields.Dict(
        fields.Function(deserialize=_table_size),
        fields.List(fields.Function(deserialize=_number), validate=Length(1, MAX_SEATS)),
    )
    aliases = fields.Dict(_text(MAX_NAME), _text(MAX_NAME), validate=_check_aliases)
    penalties = fields.List(fields.Nested(_PenaltySchema), validate=Length(max=MAX_ITEMS))
    rulings = fields.List(fields.Nested(_RulingSchema), validate=_check_rulings)
    players = fields.List(_text(MAX_NAME), validate=_check_players)
    out = fields.List(_text(MAX_NAME), validate=Length(max=MOST_LISTED))
    columns = fields.Dict(_text(), fields.String(), validate=_check_columns)
    settled = fields.List(_text(), validate=Length(max=MOST_SETTLED))
