"""A Schemathesis hook that swaps real states and event files in, since made-up ones are refused."""

import gc
import zlib

import schemathesis

from referee.games import GAMES
from referee.wire.game import members
from tests.support import NAMES, dealt_by, log_of, played

EVENT = 'title = "Cup"\norder = ["wins", "buchholz"]\n'
RESULT = "game: wildtastic-five\nplayers: Ana, Ben, Cleo\nwinners: Ana\n"

gc.set_threshold(50_000)  # by default, Schemathesis spends an eighth of its time on collections


def give_players(case):
    """Made-up bytes hold nobody to seat, and few made-up numbers and names can be seated."""
    if isinstance(case.body, dict):
        case.body = {"file": RESULT}
    elif isinstance(case.body, str | bytes) or hasattr(case.body, "data"):
        case.body = RESULT
    if zlib.crc32(ascii(case.query).encode()) % 3:
        kept = ("game", "points", "rounds", "output", "lang")
        case.query = {name: value for name, value in (case.query or {}).items() if name in kept}


def is_sound_form(case):
    """Schemathesis takes text for a breach of `format: binary`, yet sends it as a plain file."""
    return (
        case.media_type == "multipart/form-data"
        and isinstance(case.body, dict)
        and all(isinstance(case.body.get(name, ""), str | bytes) for name in ("file", "event"))
    )


@schemathesis.hook
def before_call(context, case, kwargs):
    parts = case.path.split("/")
    if case.meta.generation.mode.is_negative and is_sound_form(case):
        case.body = {"file": RESULT}  # checked again, so only a bad query still counts as bad
    if case.path == "/v1/seat" and case.meta.generation.mode.is_positive:
        give_players(case)
    if not isinstance(case.body, dict) or not case.meta.generation.mode.is_positive:
        return
    if case.path in ("/v1/audit", "/v1/seat") and "event" in case.body:
        # All as text: Schemathesis checks a changed body again, and takes bytes for no string.
        case.body = {name: EVENT if name == "event" else "game: chess" for name in case.body}
    if len(parts) != 5:
        return
    luck = zlib.crc32(ascii(case.body).encode())
    if luck % 3 == 0:
        return
    game, route = parts[3:]
    positions = played(game, 3)
    at = luck // 3 % (len(positions) - 1)
    state, move = dealt_by("table", positions[at].state), positions[at + 1].move
    board = members(GAMES[game].schemas.board)
    real = {
        "new": {"players": NAMES[:2], "options": {}},
        "play": {"state": state, **({"move": move} if luck % 5 else {})},
        "advance": {
            "state": dealt_by("table" if luck % 2 else "random", state),
            "bots": dict(zip(NAMES[:3], case.body.get("bots", {}).values(), strict=False)),
            **({"moves": [move] if luck % 2 else []} if luck % 5 else {}),
        },
        "score": {
            "players": [{name: player[name] for name in board} for player in state["players"]]
        },
        "replay": log_of(game, 3),
        "review": log_of(game, 3) | {"until": luck % 2},  # a whole game would take seconds
    }
    case.body = case.body | real.get(route, {"state": state})
    if case.headers:
        case.headers.pop("Referee-Secret", None)
