"""A game at one moment, as a Python program sees it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct

from referee.core import position as tell
from referee.core.model import State
from referee.core.phrases import Json
from referee.core.play import Step
from referee.core.refusal import Refusal
from referee.core.secret import seal
from referee.language import Language
from referee.library.calls import as_request, checked, game_named, run, speaking
from referee.service import operations, routes
from referee.service.document import document
from referee.service.operations import Output
from referee.service.routes import Route
from referee.wire.envelopes import prefix
from referee.wire.game import ServedGame


@dataclass(frozen=True, kw_only=True)
class Position:
    """A state and all that follows from it.

    `move` and `events` tell how `play` came to it, and `steps` how `advance` did.
    """

    state: Json
    legal_moves: list[Json]
    scoring: Json
    summary: Json
    move: Json | None = None
    events: list[Json] = field(default_factory=list)
    steps: list[Json] = field(default_factory=list)
    out_of_steps: bool = False
    awaiting: Json | None = None
    secret: str | None = field(default=None, repr=False)
    lang: str = "en"  # the language of this position, and of those played from it
    awaiting_prompt: Json | None = None
    assumed: list[Json] = field(default_factory=list)  # what `inspect` had to guess

    def play(self, move: Mapping[str, Any]) -> "Position":
        played = vars(self).get("_played")
        if played and played.matches(vars(self)) and (fitting := played.fitting(move)):
            return self._after(played.game, played.step, fitting)
        # The whole request is checked, so any refusal is the one that the server gives.
        with speaking(self.lang):
            game = game_named(self.state["game"])
            request = checked(game, routes.PLAY, {"state": self.state, "move": move})
            step = operations.resume(game, request, self.secret)
        return self._after(game, step, request["move"])

    def advance(
        self,
        moves: Sequence[Mapping[str, Any]] = (),
        *,
        bots: Mapping[str, str] | None = None,
        forced: bool = False,
    ) -> "Position":
        """Play these moves, and then play on for the bots, each at its level of `hint`."""
        request = {"state": self.state, "moves": moves, "bots": bots, "forced": forced}
        output = run(self.state["game"], routes.ADVANCE, request, self.lang, self.secret)
        return position_of(output, self.lang)

    def explain(self) -> Json:
        """`choices` and `previews` of the legal moves, and the moves that are `blocked`."""
        output = self._ask(routes.INSPECT, explain=True)
        return {name: output[name] for name in ("choices", "previews", "blocked")}

    def hint(
        self,
        level: Literal["random", "easy", "greedy", "search"] = "greedy",
        seed: str | None = None,
    ) -> list[Json]:
        moves: list[Json] = self._ask(routes.HINT, level=level, seed=seed)["moves"]
        return moves

    def render(self) -> str:
        svg: str = self._ask(routes.RENDER)
        return svg

    def __getstate__(self) -> Json:
        """A copy or pickle holds every member, and nothing of the rules' own types."""
        return {member.name: getattr(self, member.name) for member in fields(self)}

    def __setstate__(self, members: Json) -> None:
        Position.__init__(self, **members)  # a member that the pickle lacks gets its default

    def _after(self, game: ServedGame, before: Step, move: Json) -> "Position":
        with speaking(self.lang) as language:
            step = operations.make_move(game, before, move)
        position = object.__new__(Position)  # `__init__` would need every member now
        played = _Played(game, before.state, step, language)
        vars(position).update(_played=played, lang=self.lang, steps=[], assumed=[])
        return position

    def _ask(self, route: Route, **members: Any) -> Any:
        return run(self.state["game"], route, {"state": self.state, **members}, self.lang).body


def position_of(output: Output, lang: str) -> Position:
    return Position(**output.body, secret=output.secret, lang=lang)


# A position that `play` made works out each member when it is first read.


class _Played(Struct, frozen=True):
    """A move that was made, in the rules' own types. No caller can reach or change them."""

    game: ServedGame
    before: State
    step: Step
    language: Language

    def member(self, name: str) -> Any:
        """One member of the position, as plain JSON that shares nothing."""
        return self.language.plain(_LAZY_MEMBERS[name](self))

    def matches(self, members: Json) -> bool:
        """Whether the state and the secret, if they were handed out, are still as they were."""
        if "secret" in members and members["secret"] != self.member("secret"):
            return False
        if "state" not in members:
            return True
        try:
            # Compared as JSON, because in Python `True == 1`, and the schema tells them apart.
            return msgspec.json.encode(members["state"]) == msgspec.json.encode(self.step.state)
        except (TypeError, ValueError, RecursionError, msgspec.MsgspecError):
            return False

    def fitting(self, move: Mapping[str, Any]) -> Json | None:
        """The move as plain JSON, or None if it does not fit the schema."""
        with suppress(Refusal):
            plain = as_request({"move": move}).get("move")
            return document().contract.check(f"{prefix(self.game)}Move", plain)
        return None


# What `operations.play` answers, one member at a time.
_LAZY_MEMBERS: dict[str, Callable[[_Played], object]] = {
    "state": lambda played: played.step.state,
    "legal_moves": lambda played: played.game.legal_moves(played.step.state),
    "scoring": lambda played: tell.scores_now(played.game, played.step.state),
    "summary": lambda played: tell.summary(played.game, played.step.state),
    "move": lambda played: played.step.move,
    "events": lambda played: tell.events(played.game, played.before, played.step),
    "secret": lambda played: seal(played.step.state, played.step.secret),
}


def _add_lazy_member(name: str) -> None:
    member = cached_property(lambda position: position._played.member(name))
    member.__set_name__(Position, name)
    setattr(Position, name, member)


# In the class's body, `dataclass` would take these properties for default values.
for _name in _LAZY_MEMBERS:
    _add_lazy_member(_name)
