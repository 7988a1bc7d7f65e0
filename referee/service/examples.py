"""Real requests for the OpenAPI document, from a game that is played to make them."""

from itertools import pairwise

from referee.advice.simulation import play_match
from referee.core.phrases import Json
from referee.core.play import advance, start
from referee.logs.model import Log
from referee.logs.notation.headers import write_headers
from referee.wire.decoding import as_json
from referee.wire.game import ServedGame, members

NAMES = ("Ana", "Ben", "Cleo", "Dev")
MOVES_IN = 8


def requests(game: ServedGame) -> dict[str, Json]:
    """An example request for each route, by the route's name."""
    names = list(NAMES[: game.info.min_players])
    match = play_match(game, dict.fromkeys(names, "random"), {}, "example")
    # Nothing is dealt and no bot moves in these examples, so each answer is always the same.
    pairs = enumerate(pairwise(match.moves))
    played = min(
        (n for n, (move, then) in pairs if not move.outcome and then.player == names[0]),
        key=lambda n: abs(n - MOVES_IN),
    )
    step = start(game, names, {"dealer": "random"})
    for move in match.moves[:played]:
        step = advance(game, step, move)
    state = as_json(step.state)
    board = members(game.schemas.board)
    finals = as_json(match.state.players)
    return {
        "new": {"players": names},
        "play": {"state": state, "move": as_json(match.moves[played])},
        "advance": {
            "state": state,
            "moves": [as_json(match.moves[played])],
            "bots": dict.fromkeys(names[1:], "greedy"),
        },
        "inspect": {"state": state, "explain": True},
        "score": {"players": [{name: player[name] for name in board} for player in finals]},
        "hint": {"state": state, "level": "greedy"},
        "render": {"state": state},
        "replay": {
            "game": game.info.id,
            "players": names,
            "options": {"dealer": "random"},
            "moves": as_json(match.moves[:2]),
        },
        # No moves, since each example is run whenever the document is built.
        "review": {"game": game.info.id, "players": names, "moves": []},
    }


def claim_text(game: ServedGame) -> str:
    names = list(NAMES[: game.info.min_players])
    scores = dict(zip(names, reversed(game.possible_scores(len(names))), strict=False))
    return "\n".join(write_headers(Log(id="Table 1", players=names, scores=scores), game)) + "\n"
