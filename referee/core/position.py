"""What the referee reports about a state and a move. All of it is public."""

from collections.abc import Sequence

from referee.core import messages as say
from referee.core.chance import seeded
from referee.core.game import AnyGame
from referee.core.model import Board, Move, State
from referee.core.phrases import Json, Message
from referee.core.play import Step, advance, check, deal, outcome_of
from referee.core.scoring import scoring

_AFTERMATH = ("skipped", "round_ended")  # changes of score are listed before these events


def position(game: AnyGame, state: State) -> Json:
    return {
        "state": state,
        "legal_moves": game.legal_moves(state),
        "scoring": scores_now(game, state),
        "summary": summary(game, state),
    }


def scores_now(game: AnyGame, state: State) -> Json:
    return score(game, state.players, final=state.to_move is None)


def summary(game: AnyGame, state: State) -> Json:
    over = state.to_move is None
    prompt = say.FINISHED(winners=winners(game, state)) if over else game.prompt(state)
    face_down = state.face_down()
    return {"prompt": prompt.to_json(), "face_down": face_down, **game.summary(state, face_down)}


def score(game: AnyGame, boards: Sequence[Board], *, final: bool) -> Json:
    tallies = list(map(game.tally, boards))
    scores = scoring([board.name for board in boards], tallies, final=final)
    if scores["winners"] and game.info.tie_break:
        best = max(tally.score for tally in tallies)
        if sum(tally.score == best for tally in tallies) > len(scores["winners"]):
            scores["tie_break"] = game.info.tie_break(winners=scores["winners"]).to_json()
    return scores


def winners(game: AnyGame, state: State) -> list[str]:
    names: list[str] = score(game, state.players, final=True)["winners"]
    return names


def events(game: AnyGame, before: State, step: Step) -> list[Json]:
    """The game's own events, with the changes of score and the end of the game among them."""
    told = list(step.events)
    if changes := _score_changes(game, before, step.state):
        after = (at for at, event in enumerate(told) if event.phrase.event_type in _AFTERMATH)
        at = next(after, len(told))
        told[at:at] = changes
    if step.state.to_move is None:
        told.append(say.GAME_ENDED(winners=winners(game, step.state)))
    return [{"type": event.phrase.event_type, **event.params, **event.to_json()} for event in told]


def explanation(game: AnyGame, state: State) -> Json:
    legal = game.legal_moves(state)
    previews = [
        {"move": move, "events": events(game, state, advance(game, Step(state), move))}
        for move in legal
        if not move.outcome
    ]
    blocked = [
        {"move": move, "rule": fault.phrase.rule, "detail": fault, **fault.to_json()}
        for move in game.attempts(state)
        if (fault := check(game, state, move))
    ]
    choices = [_choice(game, state, move) for move in legal]
    return {"choices": choices, "previews": previews, "blocked": blocked}


def _choice(game: AnyGame, state: State, move: Move) -> Json:
    choice = {"move": move, **game.label(state, move).to_json()}
    if move.outcome:  # deal a throwaway outcome, only to count its values
        outcome = outcome_of(deal(game, Step(state), move, seeded("")))
        choice["outcomes"] = len(outcome) if isinstance(outcome, tuple) else 1
    return choice


def _score_changes(game: AnyGame, before: State, after: State) -> list[Message]:
    changes = []
    for old, new in zip(before.players, after.players, strict=True):
        if old is not new:
            now = game.tally(new).score
            if points := now - game.tally(old).score:
                changes.append(say.SCORE_CHANGED(player=new.name, points=points, score=now))
    return changes
