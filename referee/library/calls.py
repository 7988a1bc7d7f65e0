"""Calls an operation as the server would: the request is checked, and the answer worded."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from referee.core.phrases import Json, without_none
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.language import ENGLISH, Language
from referee.service.document import document
from referee.service.operations import Answer, Context
from referee.service.routes import Route
from referee.wire import messages as say
from referee.wire.contract import chosen_language, invalid
from referee.wire.decoding import as_json
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


def game_named(name: object) -> ServedGame:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "not_found", say.UNKNOWN_GAME(game=str(name), games=list(GAMES)), games=list(GAMES)
        )
    return GAMES[name]


def run(name: object, route: Route, request: Json, lang: str, secret: str | None = None) -> Answer:
    """The answer, worded."""
    with speaking(lang) as language:
        game = game_named(name)
        context = Context(secret=secret, language=language, limits=LOCAL)
        answer = route.run(game, checked(game, route, request), context)
    return Answer(language.plain(answer.body), answer.secret)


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
