"""Calls an operation as the server would: the request is checked, and the answer worded."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from referee.core.phrases import Json, without_none
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.language import ENGLISH, Language
from referee.service.document import document
from referee.service.operations import Context, Output
from referee.service.routes import Route
from referee.wire import messages as say
from referee.wire.contract import chosen_language, invalid, shown
from referee.wire.decoding import as_json, decode, is_object, repeated_member
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


def game_named(name: object) -> ServedGame:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "not_found", say.UNKNOWN_GAME(game=str(name), games=list(GAMES)), games=list(GAMES)
        )
    return GAMES[name]


def run(name: object, route: Route, request: Json, lang: str, secret: str | None = None) -> Output:
    """The answer, worded."""
    with speaking(lang) as language:
        game = game_named(name)
        context = Context(secret=secret, language=language, limits=LOCAL)
        output = route.run(game, checked(game, route, request), context)
    return Output(language.plain(output.body), output.secret)


def run_on_log(
    name: str | None, route: Route, log: object, how: Json, lang: str, secret: str | None
) -> Output:
    """The log is JSON or the content of a file. `how` has the request's other members."""
    how = without_none(how)
    with speaking(lang) as language:
        if isinstance(log, str | bytes | bytearray):
            content = as_bytes(log)
            if not is_object(content):
                context = Context(secret=secret, language=language, limits=LOCAL)
                output = _on_file(name, route, content, how, context)
                return Output(language.plain(output.body), output.secret)
            if (member := repeated_member(content)) is not None:
                raise invalid([("", say.MEMBER_TWICE(found=shown(member)))])
            log = decode(content)
        if not isinstance(log, Mapping):
            raise invalid(
                [("", say.OTHER_TYPE(types=["object", "string"], found=type(log).__name__))]
            )
    request = {"game": name, **log, **how}
    return run(name or request["game"], route, request, lang, secret)


def _on_file(name: str | None, route: Route, content: bytes, how: Json, context: Context) -> Output:
    # Imported here, so that a program that only plays loads no spreadsheet or encoding code.
    from referee.service import uploads

    game = game_named(name) if name else None
    log = uploads.only_log(game, uploads.Upload(None, io.BytesIO(content)), context.limits)
    # These members are alike in every game, so any game's empty log serves to check them.
    any_game = next(iter(GAMES.values()))
    request = checked(any_game, route, {"game": any_game.info.id, "players": [], **how})
    assert route.on_log
    return route.on_log(log, request, context)


def as_bytes(content: str | bytes | bytearray) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else bytes(content)


def checked(game: ServedGame, route: Route, request: Json) -> Json:
    """The request as plain JSON, if it fits the route's schema."""
    return document().contract.check(route.request(game), as_request(request))


def as_request(members: Json) -> Any:
    try:
        return as_json(without_none(members))
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise invalid([("", say.NO_JSON_VALUE(found=str(error)))]) from None


@contextmanager
def speaking(lang: str) -> Iterator[Language]:
    """Yield the language, and word in it any refusal that the block raises."""
    language: Language = ENGLISH
    try:
        yield (language := chosen_language(lang))
    except Refusal as refusal:
        refusal.problem = language.plain(refusal.problem)
        raise
