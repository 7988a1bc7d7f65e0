"""Builds the OpenAPI document from the schemas. Run it to write `openapi.yaml` anew."""

import io
import sys

import yaml

from referee.core import messages as common
from referee.core.phrases import Json
from referee.core.secret import MAX_SECRET
from referee.games import GAMES
from referee.language import CODES, ENGLISH, TAG_PATTERN
from referee.logs.formats.tables.name_lists import MOST_LISTED
from referee.service import catalogue, examples, uploads
from referee.service.media_types import SEATING_TYPES, SHEET_TYPES, STANDINGS_TYPES, SVG, XLSX
from referee.service.operations import Context
from referee.service.routes import ROUTES, SECRET_HEADER, Route
from referee.service.uploads import Upload
from referee.tournament.ranking.tournament import POINTS_PATTERN
from referee.tournament.seating.plan import USUAL_SIZE
from referee.tournament.seating.wishes import MAX_ROUND_NAME, MOST_ROUNDS
from referee.wire import shared
from referee.wire.components import Components
from referee.wire.envelopes import FILLED_IN, KEEP, REPAIR, UNTIL, Envelopes, prefix
from referee.wire.game import ServedGame, members

ABOUT = """\
A stateless referee for board games. Post a state and a move, and get the next state, the legal \
moves and the scoring, or the rule that was broken.

**To play, call `new` and then `advance`.**

1. `POST /v1/games/{game}/new` with `{"players": ["Ana", "Ben"]}` returns a `state` and its \
`legal_moves`. `GET /v1/games` lists the games.
2. `POST /v1/games/{game}/advance` with that `state`, and one of the legal moves in the list \
`moves`, returns the next `state` and its `legal_moves`. Add `"bots": {"Ben": "greedy"}`, and it \
plays Ben's turns too.
3. Repeat with each new state until its `to_move` is null. The referee stores nothing.

**The dealer** supplies the dice and the face-down pieces. Choose one in the `options` of `new`.

- `random`, the default: the referee draws afresh for each request.
- `seeded`, the default with a `seed`: the same seed deals the same game. Send each response's \
`Referee-Secret` header with the next move, and keep it from the players.
- `table`: people play with real pieces, and each move says what was drawn or rolled.

Every response body is public: it holds only what a person at the table can see or count. \
Every refusal is an RFC 9457 problem with a stable `code`. A later release may add event types, \
rule ids, keys and codes, and responses may gain members.

Unofficial: not made or endorsed by the games' authors or publishers."""

REFUSALS = {
    "400": "`malformed_request`: the body cannot be parsed.",
    "408": "`request_timeout`: the body did not arrive in time.",
    "409": "`illegal_move`, `impossible_state` or `wrong_secret`.",
    "413": "`content_too_large`: `limit` states the limit.",
    "415": "`unsupported_media_type`: `accepted` lists the types.",
    "422": "`invalid_request`: the request breaks this document.",
    "503": "`service_unavailable`: too much work is waiting, or the server lacks a process or a "
    "temporary file for it. `Retry-After` estimates the seconds to wait.",
}
TEXT = {"type": "string"}
FILE = {"type": "string", "format": "binary"}


def build() -> Json:
    components = Components()
    paths = {
        "/v1/games": _get(
            "listGames", "List the games", components.refer(shared.GameList), catalogue.games()
        )
    }
    components.refer(shared.Catalogue)  # No route names it, but it is a client's type for any game.
    for game in GAMES.values():
        paths |= _game_paths(game, components)
    paths["/v1/audit"] = {"post": _audit(components)}
    paths["/v1/seat"] = {"post": _seat(components)}
    paths["/healthz"] = _get(
        "health", "Tell that it is up", components.refer(shared.Health), {"status": "ok"}
    )
    for operation in [method for path in paths.values() for method in path.values()]:
        language = _language(is_ignored=operation is paths["/healthz"]["get"])
        operation["parameters"] = [*operation.get("parameters", []), language]
        operation["responses"].setdefault("422", _refusals(components.refer(shared.Problem))["422"])
    return {
        "openapi": "3.1.0",
        "info": {"title": "Referee", "version": "1", "description": ABOUT},
        "servers": [{"url": "/"}],
        "security": [],
        "paths": paths,
        "components": {"schemas": components.to_json()},
    }


def _language(*, is_ignored: bool) -> Json:
    if is_ignored:
        return _parameter("lang", "Ignored.", TEXT)
    about = (
        "The language of all that a person reads, as a code or a tag such as `de-AT`. "
        "One that the referee lacks gets English. Keys, params and ids never change."
    )
    choices = [{"enum": list(CODES)}, {"pattern": TAG_PATTERN}]
    return _parameter("lang", about, TEXT | {"anyOf": choices})


def to_yaml(document: Json) -> str:
    dumped = yaml.safe_dump(
        ENGLISH.plain(document), sort_keys=False, width=100, default_flow_style=None
    )
    return (
        "# Generated from the marshmallow schemas by `python -m referee.service.openapi`.\n"
        + dumped
    )


def _get(name: str, summary: str, schema: Json, example: Json, tag: str = "Service") -> Json:
    content = {"application/json": {"schema": schema, "example": example}}
    responses = {"200": {"description": "OK", "content": content}}
    return {"get": {"operationId": name, "tags": [tag], "summary": summary, "responses": responses}}


def _get_file(game: ServedGame, name: str, summary: str, media_type: str) -> Json:
    responses = {"200": {"description": "OK", "content": {media_type: {"schema": FILE}}}}
    about = {"operationId": name + prefix(game), "tags": [game.info.name], "summary": summary}
    return {"get": about | {"responses": responses}}


def _game_paths(game: ServedGame, components: Components) -> Json:
    root, entry = f"/v1/games/{game.info.id}", catalogue.describe(game, ENGLISH)
    excerpt = entry | {name: entry[name][:2] for name in ("rules", "messages", "moves", "board")}
    summary = "Describe the game: its options, components, rules and messages"
    envelopes, requests = Envelopes(game), examples.requests(game)
    schema = components.refer(envelopes.catalogue(), prefix(game))
    paths = {root: _get(f"describe{prefix(game)}", summary, schema, excerpt, game.info.name)}
    paths[f"{root}/pieces"] = _get_file(
        game,
        "pieces",
        f"Draw each piece, as a `symbol` with the id `{game.info.id}-` and its own",
        SVG,
    )
    paths[f"{root}/template"] = _get_file(game, "template", "Make a blank score sheet", XLSX)
    paths[f"{root}/template"]["get"]["responses"]["503"] = _refusals(
        components.refer(shared.Problem)
    )["503"]
    for route in ROUTES:
        paths[f"{root}/{route.name}"] = {
            "post": _post(game, route, components, envelopes, requests[route.name])
        }
    phrases = [*game.info.phrasebook.published, *common.phrases.published]
    components.narrow_events(f"{prefix(game)}Event", phrases)
    return paths


def _post(
    game: ServedGame, route: Route, components: Components, envelopes: Envelopes, example: Json
) -> Json:
    def refer(name: str) -> Json:
        return components.refer(envelopes[name], prefix(game))

    request = route.request(game).removeprefix(prefix(game))
    body = {"application/json": {"schema": refer(request), "example": example}}
    ok: Json = {"description": "OK", "content": {"image/svg+xml": {"schema": TEXT}}}
    if route.response:
        answer = route.run(game, example, Context()).body
        ok["content"] = {"application/json": {"schema": refer(route.response), "example": answer}}
    if route.gives_secret:
        about = "Of a seeded game. Keep it from the players, and send it with the next move."
        ok["headers"] = {SECRET_HEADER: {"description": about, "schema": TEXT}}
    operation: Json = {
        "operationId": route.name + prefix(game),
        "tags": [game.info.name],
        "summary": route.summary,
        "description": route.description,
    }
    if route.takes_secret:
        secret = TEXT | {"maxLength": MAX_SECRET}
        which = "any, in place of its seed" if route.on_log else "the latest"
        operation["parameters"] = [
            _parameter(SECRET_HEADER, f"Of a seeded game: {which}.", secret, "header")
        ]
    if route.on_log:
        body |= _files(examples.claim_text(game))
        taken = members(envelopes[request])
        operation["parameters"] += [
            parameter for parameter in _log_parameters() if parameter["name"] in taken
        ]
    responses = {"200": ok} | _refusals(refer("Problem"))
    return operation | {"requestBody": {"required": True, "content": body}, "responses": responses}


def _log_parameters() -> list[Json]:
    """What goes in the query of a log that is not JSON."""
    number = {"type": "integer", "minimum": 1, "maximum": shared.MAX_MOVES}
    entries = {"type": "array", "items": number, "minItems": 1, "maxItems": 100}
    return [
        _parameter("until", UNTIL, number | {"minimum": 0}),
        _parameter("steps", "Add the state and events after each move.", {"type": "boolean"}),
        _parameter("repair", REPAIR, {"type": "boolean"}),
        _parameter("keep", KEEP, entries) | {"explode": False},
        _parameter("filled_in", FILLED_IN, {"type": "boolean"}),
    ]


def _audit(components: Components) -> Json:
    text = examples.claim_text(next(iter(GAMES.values())))
    answer = uploads.audit([Upload(None, io.BytesIO(text.encode()))], None, {}, Context()).body
    ok = {"application/json": {"schema": components.refer(shared.Audit), "example": answer}}
    ok |= {media_type: {"schema": FILE} for media_type in STANDINGS_TYPES.values()}
    output = (
        "Answer with the standings as a file: a sheet, or with `html` the page for the players."
    )
    moves = "Keep each report's `moves`, and the `start` of a log that begins midway."
    return {
        "operationId": "audit",
        "tags": ["Service"],
        "summary": "Judge a file of logs, and rank the players",
        "description": "The body is a file in any format, or a form that uploads one or more. "
        "The format is told from the content, whatever the content type. "
        "A `charset` there names the encoding of a file that is not Unicode. "
        "An unknown one counts as none.",
        "parameters": [
            *_event_parameters("The game of the logs that name none."),
            _parameter("output", output, TEXT | {"enum": list(STANDINGS_TYPES)}),
            _parameter("settings", "Add `event`: the event file's settings.", {"type": "boolean"}),
            _parameter("shown", "Add `shown` to each table of standings.", {"type": "boolean"}),
            _parameter("moves", moves, {"type": "boolean"}),
            _parameter("repair", REPAIR, {"type": "boolean"}),
        ],
        "requestBody": _event_files(text),
        "responses": {"200": {"description": "OK", "content": ok}}
        | _refusals(components.refer(shared.Problem), "409", "415"),
    }


def _seat(components: Components) -> Json:
    text = examples.claim_text(next(iter(GAMES.values())))
    answer = uploads.seat([Upload(None, io.BytesIO(text.encode()))], None, {}, Context()).body
    ok = {"application/json": {"schema": components.refer(shared.Seating), "example": answer}}
    ok |= {media_type: {"schema": FILE} for media_type in SEATING_TYPES.values()}
    output = "Answer with a results sheet to fill in, or with `html` a list and slips to print."
    count = {"type": "integer", "minimum": 1, "maximum": MOST_LISTED}
    names = (
        "The players to leave out, with commas between them. Quote a name that holds one. "
        "They get no bye."
    )
    round_ = (
        "The round or stage to seat, in place of the next. If the files seat it already, "
        "its players keep their tables, and as few as can be move for those who have come or gone."
    )
    as_seated = (
        "Change no round that is seated, so as to print it again. "
        "With no `round`, that is the first which has no result."
    )
    return {
        "operationId": "seat",
        "tags": ["Service"],
        "summary": "Seat an event's next round",
        "description": "The body is what `audit` takes, with a roster or some results in it. "
        "The same files give the same seating. One that cannot be made gets a 409 that says why.",
        "parameters": [
            *_event_parameters("The game to seat, and of the logs that name none."),
            _parameter("size", f"The largest table: by default {USUAL_SIZE}.", count),
            _parameter("rounds", "Seat so many at once.", count | {"maximum": MOST_ROUNDS}),
            _parameter("by_rank", "Seat like ranks together, as in a Swiss.", {"type": "boolean"}),
            _parameter("final", "Seat so many of the best for a final.", count),
            _parameter("round", round_, TEXT | {"maxLength": MAX_ROUND_NAME}),
            _parameter("as_seated", as_seated, {"type": "boolean"}),
            _parameter("without", names, TEXT | {"maxLength": 2000}),
            _parameter("output", output, TEXT | {"enum": list(SEATING_TYPES)}),
        ],
        "requestBody": _event_files(text),
        "responses": {"200": {"description": "OK", "content": ok}}
        | _refusals(components.refer(shared.Problem), "415"),
    }


def _event_parameters(about_game: str) -> list[Json]:
    points = {"type": "string", "maxLength": 200, "pattern": POINTS_PATTERN}
    return [
        _parameter("game", about_game, TEXT | {"enum": list(GAMES)}),
        _parameter("points", "For first place, second place and so on: `5,3,2,1`.", points),
    ]


def _event_files(example: str) -> Json:
    about = (
        "The event file, in TOML. The query and an upload's `charset` win over it. "
        "A part of this name that holds a log, or sets nothing, is read as logs."
    )
    event = FILE | {"description": about}
    upload = {"type": "object", "properties": {"file": FILE, "event": event}}
    content = {
        "application/octet-stream": {"schema": FILE},
        "multipart/form-data": {"schema": upload},
    }
    return {"required": False, "content": content | _files(example)}


def _files(example: str) -> Json:
    """The media types of a log file. Any bytes fit: an unreadable log gets a verdict."""
    content = {kind: {"schema": FILE} for kind in SHEET_TYPES}
    return content | {"text/plain": {"schema": FILE, "example": example}}


def _parameter(name: str, description: str, schema: Json, place: str = "query") -> Json:
    return {
        "name": name,
        "in": place,
        "required": False,
        "description": description,
        "schema": schema,
    }


def _refusals(problem: Json, *never: str) -> Json:
    content = {"application/problem+json": {"schema": problem}}
    return {
        status: {"description": about, "content": content}
        for status, about in REFUSALS.items()
        if status not in never
    }


if __name__ == "__main__":
    sys.stdout.write(to_yaml(build()))
