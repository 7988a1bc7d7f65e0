"""Reads and writes any game's move as words: its type, then its members in the schema's order."""

import re
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.core.model import Move
from referee.core.phrases import Json
from referee.logs import messages as say
from referee.logs.model import Players
from referee.logs.notation import values
from referee.logs.parsing import (
    MAX_WORDS,
    QUOTED,
    Unreadable,
    balanced,
    expected,
    fold,
    quoted,
)
from referee.wire import parts
from referee.wire.fields import List, Name
from referee.wire.game import ServedGame, members, read_move

FILLERS = frozenset({",", ";", "a", "an", "the", "on", "onto", "in", "into", "to", "from"})
_VERB = re.compile(r"\s*([^\s,;:]+)[\s,;:]*(?:([^\s,;:]+)[\s,;:]*)?")
_TOKEN = re.compile(rf"{QUOTED}|[^\s,;]+")
_NUMBERED = re.compile(r"\d+\s*[.):]\s*|\d+\s+")
_DASHED_DIGITS = re.compile(r"(?<=\d)[-/](?=\d)")

Action = tuple[type[Move], tuple[Any, ...]]  # An action is a move without its player.


class Form(Struct, frozen=True):
    """How one type of move is written, as in `load TRUCK`."""

    kind: type[Move]
    members: dict[str, Any]
    names: tuple[str, ...]  # These members name a player. The first is `player`.

    def __str__(self) -> str:
        return " ".join([self.kind.type_name(), *map(str.upper, self.members)])


class Notation:
    def __init__(self, game: ServedGame) -> None:
        self.game = game
        self.forms = {kind: _form(kind, schema) for kind, schema in game.schemas.moves.items()}
        by_type = {kind.type_name(): form for kind, form in self.forms.items()}
        self.verbs = {verb: by_type[kind] for verb, kind in values.verbs(tuple(by_type)).items()}
        self.a_move = say.A_MOVE_TYPE(types=list(by_type))
        self._cached_action = lru_cache(maxsize=8192)(self._action_without_names)

    def read_line(self, text: str, players: Players) -> Move:
        """Read a line, which may be numbered. A name may hold any word, so each split is tried."""
        numbered = _NUMBERED.match(text)
        readings: list[Move] = []
        problem = None
        for line in (text, text[numbered.end() :]) if numbered else (text,):
            for cut in _name_ends(line):
                if player := players.find(line[:cut]):
                    try:
                        readings.append(self.read(player, line[cut:].lstrip(": \t"), players))
                    except Unreadable as error:
                        problem = error
        if len(set(readings)) > 1:
            raise Unreadable(say.QUOTE_PLAYER())
        if readings:
            return readings[0]
        raise problem or expected(say.A_LINE(players=players.names), text)

    def read(self, player: str, text: str, players: Players) -> Move:
        known = self._cached_action(text) if len(text) <= MAX_WORDS else None
        kind, given = known or self._action(text, players)
        return kind(player, *given)

    def read_json(self, data: Json, players: Players) -> Move:
        """Read a move that fits its schema, and correct the spelling of its players' names."""
        move = read_move(self.game, data)
        for name in self.forms[type(move)].names:
            if (written := getattr(move, name)) not in players.names:
                move = replace(move, **{name: players[written]})
        return move

    def write(self, move: Move) -> str:
        """Write the move without its player."""
        words = [move.type_name()]
        for name, field in self.forms[type(move)].members.items():
            value = getattr(move, name)
            if isinstance(field, Name):
                words.append(quoted(value, always=fold(value).split(" ")[0] in {*FILLERS, name}))
            elif isinstance(value, tuple):
                words += map(str, value or ["none"])
            elif value is not None:
                words.append(str(value))
        return " ".join(words)

    def _action_without_names(self, text: str) -> Action | None:
        """A move that names no player reads the same in every log, so it can be cached."""
        form, _ = self._verb(text)
        return None if form.names[1:] else self._action(text, Players(()))

    def _action(self, text: str, players: Players) -> Action:
        form, rest = self._verb(text)
        try:
            return form.kind, tuple(self._members(form, list(form.members), rest, players))
        except Unreadable as error:
            raise Unreadable(say.WITH_FORM(problem=error.message, form=str(form))) from None

    def _verb(self, text: str) -> tuple[Form, str]:
        if found := _VERB.match(text):
            if found[2] and (form := self.verbs.get(fold(f"{found[1]} {found[2]}"))):
                return form, text[found.end() :]
            if form := self.verbs.get(fold(found[1]).removesuffix(".")):
                return form, text[found.end(1) :].lstrip(":")
        raise expected(self.a_move, text)

    def _members(self, form: Form, names: list[str], text: str, players: Players) -> list[Any]:
        if names and isinstance(form.members[names[0]], Name):
            return self._name_then_members(form, names, text, players)
        words = values.words_of(_DASHED_DIGITS.sub(" ", text.rstrip().removesuffix(".")))
        given, at = [], 0
        for name in names:
            while at < len(words) and (words[at] in FILLERS or words[at].rstrip(":") == name):
                at += 1
            field = form.members[name]
            if at == len(words) and name == form.kind.outcome:
                break
            if isinstance(field, List):
                rest = [] if words[at:] == ["none"] else words[at:]
                value, at = values.take_many(self.game, name, field, rest), len(words)
            else:
                value, at = values.take_one(self.game, name, field, words, at)
            given.append(_frozen(value))
        if left_over := " ".join(words[at:]).strip(",; "):
            raise expected(say.END_OF_MOVE(), left_over)
        return given

    def _name_then_members(
        self, form: Form, names: list[str], text: str, players: Players
    ) -> list[Any]:
        tokens = list(islice(_TOKEN.finditer(balanced(text)), 48))
        labelled = tokens and fold(tokens[0][0]) in {*FILLERS, names[0]}
        readings, problem = [], None
        for first in tokens[: 2 if labelled else 1]:
            for last in tokens:
                if name := players.find(text[first.start() : last.end()]):
                    try:
                        readings.append(
                            [name, *self._members(form, names[1:], text[last.end() :], players)]
                        )
                    except Unreadable as error:
                        problem = error
        if len(readings) > 1:
            raise Unreadable(say.QUOTE_MEMBER(name=names[0]))
        if readings:
            return readings[0]
        raise problem or expected(
            say.THE_CHOICE(name=names[0], choices=players.names), text.strip()
        )


def _form(kind: type[Move], schema: type[parts.Move]) -> Form:
    names = [name for name, field in members(schema).items() if isinstance(field, Name)]
    return Form(kind, members(schema, beyond=parts.Move), tuple(names))


@cache
def notation(game: ServedGame) -> Notation:
    return Notation(game)


def _name_ends(line: str) -> list[int]:
    """Each place where a name at the start of the line might end."""
    return [gap.start() for gap in re.finditer(r"[\s:]+|$", line[:640])][:48]


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
