"""A game at one moment, as a Python program sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from referee.core.phrases import Json
from referee.core.play import Step
from referee.library.calls import checked, game_named, run, speaking
from referee.library.deferred import Deferred, defer_members
from referee.library.played import Played
from referee.service import operations, routes
from referee.service.operations import Output
from referee.service.routes import Route
from referee.wire.game import ServedGame


@defer_members
@dataclass(frozen=True, kw_only=True)
class Position(Deferred):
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
        played = self._unedited()
        fitting = played.fitting(move) if played else None
        if played and fitting:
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

    def __setstate__(self, members: Json) -> None:
        self._stored.update(members)
        self._stored.setdefault("assumed", [])  # a pickle from version 1.0 lacks it

    def _after(self, game: ServedGame, before: Step, move: Json) -> "Position":
        with speaking(self.lang) as language:
            step = operations.make_move(game, before, move)
        return Position._deferring(
            Played(game, before.state, step, language),
            steps=[],
            out_of_steps=False,
            awaiting=None,
            lang=self.lang,
            awaiting_prompt=None,
            assumed=[],
        )

    def _ask(self, route: Route, **members: Any) -> Any:
        return run(self.state["game"], route, {"state": self.state, **members}, self.lang).body


def position_of(output: Output, lang: str) -> Position:
    return Position(**output.body, secret=output.secret, lang=lang)
