"""What a position that `play` made remembers, so that no work is done twice or in vain."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from referee.core import position as tell
from referee.core.model import State
from referee.core.phrases import Json
from referee.core.play import Step
from referee.core.refusal import Refusal
from referee.core.secret import seal
from referee.language import Language
from referee.library.calls import as_request
from referee.service.document import document
from referee.wire.envelopes import prefix
from referee.wire.game import ServedGame


class Played(Struct, frozen=True):
    """A move that was made, in the rules' own types. No caller can reach or change them."""

    game: ServedGame
    before: State
    step: Step
    language: Language

    def member(self, name: str) -> Any:
        """One member of the position, as plain JSON that shares nothing."""
        return self.language.plain(MEMBERS[name](self))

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
MEMBERS: dict[str, Callable[[Played], object]] = {
    "state": lambda played: played.step.state,
    "legal_moves": lambda played: played.game.legal_moves(played.step.state),
    "scoring": lambda played: tell.scores_now(played.game, played.step.state),
    "summary": lambda played: tell.summary(played.game, played.step.state),
    "move": lambda played: played.step.move,
    "events": lambda played: tell.events(played.game, played.before, played.step),
    "secret": lambda played: seal(played.step.state, played.step.secret),
}
