"""The views under /v1. Each reads a body, checks it against its schema and runs an operation.

The code that reads files is imported where it is used, so that a device starts without it.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import IO, Any, NamedTuple
from urllib.parse import parse_qs
from wsgiref.types import WSGIApplication

from werkzeug import Request

from referee.api import body
from referee.api.reply import JSON, Reply, language_of
from referee.api.transport.jobs import JobQueue
from referee.api.transport.loop_share import LoopShare
from referee.core.phrases import Json
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.isolation import CAN_FORK
from referee.language import Language
from referee.service import catalogue, operations
from referee.service.files import File, pieces_file, template_file
from referee.service.media_types import SHEET_TYPES, SVG
from referee.service.operations import Context, Output
from referee.service.routes import ROUTES, Route
from referee.wire import messages as say
from referee.wire.contract import Contract, invalid, shown
from referee.wire.decoding import decode, is_object, refuse_deep, repeated_member
from referee.wire.game import ServedGame
from referee.wire.limits import KIB, Limits, too_many

SMALL_REPLAY = 32 * KIB  # a whole game, even as indented JSON
_WORKBOOK_MARKS = (b"PK", b"\xd0\xcf")  # a workbook may unpack to far more than its size

View = Callable[[Request], WSGIApplication]


class Endpoint(NamedTuple):
    method: str
    path: str
    view: View
    hot: bool = False


class Views:
    def __init__(self, contract: Contract, limits: Limits) -> None:
        self._contract, self._limits = contract, limits
        # Separate queues, so that a long audit does not delay hints or replays.
        kinds = ("searches", "replays", "reviews", "audits")
        self._queues = {name: JobQueue(limits) for name in kinds}
        self._loop = LoopShare()
        if CAN_FORK:
            _warm_up()

    def endpoints(self) -> Iterator[Endpoint]:
        yield Endpoint("GET", "/v1/games", _constant(lambda _: catalogue.games()))
        yield Endpoint("POST", "/v1/audit", partial(self._on_event, "audit"))
        yield Endpoint("POST", "/v1/seat", partial(self._on_event, "seat"))
        for game in GAMES.values():
            root = f"/v1/games/{game.info.id}"
            yield Endpoint("GET", root, _constant(partial(catalogue.describe, game)))
            yield Endpoint("GET", f"{root}/pieces", _constant(partial(pieces_file, game)))
            yield Endpoint("GET", f"{root}/template", partial(self._template, game))
            for route in ROUTES:
                handler = self._on_log if route.on_log else self._on_json
                view = partial(handler, game, route, route.request(game))
                yield Endpoint("POST", f"{root}/{route.name}", view, route.hot)

    def _on_json(
        self, game: ServedGame, route: Route, schema: str, request: Request
    ) -> WSGIApplication:
        if not body.is_json(body.media_type(request)):
            raise body.wrong_type(JSON)
        raw = body.read(request, self._limits.body_bytes, self._limits.body_seconds)
        data = self._checked(schema, decode(raw), raw)
        context = self._context(request, route.takes_secret)
        if queue := route.queue(data):
            return self._queues[queue].run(
                lambda: Reply(route.run(game, data, context), context.language), request
            )
        output = route.run(game, data, context)
        if route.response is None:
            output = Output(File(output.body.encode(), SVG))
        return Reply(output, context.language)

    def _on_log(self, game: ServedGame, route: Route, schema: str, request: Request) -> Reply:
        kind, query = body.media_type(request), self._query(request)
        if not body.is_json(kind) and kind not in SHEET_TYPES:
            raise body.wrong_type(JSON, *SHEET_TYPES)
        limits, context = self._limits, self._context(request, route.takes_secret)
        charset = request.mimetype_params.get("charset")

        def job() -> Reply:
            stream.seek(0)
            raw = stream.read()
            # A browser's fetch sends JSON as text/plain by default.
            if route.on_log and kind in SHEET_TYPES and not is_object(raw):
                from referee.api import forms

                output = route.on_log(forms.only_log(game, raw, charset, limits), query, context)
            else:
                output = route.run(game, query | self._checked_log(schema, raw), context)
            return Reply(output, context.language)

        with body.spooled(request, limits.replay_bytes, limits.upload_seconds) as stream:
            queue = route.queue(query)
            if not queue and _may_be_quick(stream, query) and (reply := self._loop.attempt(job)):
                return reply
            return self._queues[queue or "replays"].run(job, request)

    def _on_event(self, operation: str, request: Request) -> Reply:
        limits, query, context = self._limits, self._query(request), self._context(request)
        game, content_type = GAMES.get(query.get("game", "")), request.content_type

        def job() -> Reply:
            from referee.api import forms
            from referee.service import uploads

            files, event = forms.uploads(content_type, stream, limits)
            run = uploads.seat if operation == "seat" else uploads.audit
            output = run(files, game, query | {"event": event}, context)
            return Reply(output, context.language)

        with body.spooled(request, limits.audit_bytes, limits.upload_seconds) as stream:
            return self._queues["audits"].run(job, request)

    def _template(self, game: ServedGame, request: Request) -> Reply:
        language = language_of(request)
        return self._queues["replays"].run(
            lambda: Reply(Output(template_file(game, language)), language), request
        )

    def _context(self, request: Request, takes_secret: bool = False) -> Context:
        secret = request.environ.get("HTTP_REFEREE_SECRET") if takes_secret else None
        return Context(secret=secret, language=language_of(request), limits=self._limits)

    def _checked_log(self, schema: str, raw: bytes) -> Json:
        """A log with too many moves gets 413, unless it also breaks the schema."""
        data, most = decode(raw), self._limits.replay_moves
        moves = data.get("moves") if isinstance(data, dict) else None
        if isinstance(moves, list) and len(moves) > most:
            self._checked(schema, data | {"moves": moves[:most]}, raw)
            raise too_many(most, "moves")
        log = self._checked(schema, data, raw)
        if (name := repeated_member(raw)) is not None:
            raise invalid([("", say.MEMBER_TWICE(found=shown(name)))])
        return log

    def _checked(self, schema: str, data: Any, raw: bytes) -> Json:
        try:
            return self._contract.check(schema, data)
        except (Refusal, ValueError, RecursionError):
            refuse_deep(raw)  # the validator fails on deep nesting, without saying where
            raise

    def _query(self, request: Request) -> Json:
        query = parse_qs(request.query_string.decode("latin-1"), keep_blank_values=True)
        return self._contract.check_query(request.path, query)


def _warm_up() -> None:
    """Load the code that reads files, or each job would, and within its time limit.

    Where there is no fork, as on a device, it is loaded by the first request that needs it.
    """
    from referee.api import forms

    for game in GAMES.values():
        log = forms.only_log(game, b"players: Ana, Ben\nAna pass\n", None, Limits())
        operations.replayed(log, {}, Context())


def _may_be_quick(log: IO[bytes], query: Json) -> bool:
    """Whether a replay is worth trying with no queue, child process or budget of memory."""
    head = log.read(SMALL_REPLAY + 1)
    if len(head) > SMALL_REPLAY or head.startswith(_WORKBOOK_MARKS):
        return False
    return not operations.wants_repairs(query | (decode(head) if is_object(head) else {}))


def _constant(content: Callable[[Language], Json | File]) -> View:
    """A view whose answer depends only on the language."""
    reply = cache(lambda language: Reply(Output(content(language)), language))
    return lambda request: reply(language_of(request))
