"""The verdict on a log."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from referee.core.model import Move, State
from referee.core.phrases import Json, Message, without_none
from referee.core.play import Step
from referee.logs.concerns import Concern
from referee.logs.model import Log

STANDING = ("valid", "unverified")


class Result(Struct, frozen=True):
    """How a game came out, as the standings count it."""

    ranks: dict[str, int]
    winners: list[str]
    scores: dict[str, int]


class Report(Struct, kw_only=True):
    log: Log
    verdict: str = "unreadable"
    fingerprint: str | None = None  # by which an event's rulings name the log
    evidence: str | None = None
    notes: list[Message] = []
    concerns: list[Concern] = []  # Each is among the notes too.
    problem: Json | None = None
    scoring: Json | None = None
    position: Json | None = None
    moves: list[Move] | None = None
    start: State | None = None
    steps: list[Json] | None = None
    doubts: list[Json] | None = None
    breach: Json | None = None
    repairs: list[Json] | None = None
    out_of_steps: bool | None = None
    result: Result | None = None
    secret: str | None = None
    history: Sequence[Step] = ()  # what `steps` tells, with the start and the secrets
    accepted: int = 0  # how many entries were legal

    @property
    def stands(self) -> bool:
        given_up = self.verdict == "incomplete" and bool(self.log.forfeits)
        return self.verdict in STANDING or given_up

    def add_notes(self, notes: Iterable[Message | Concern]) -> None:
        for note in notes:
            if isinstance(note, Concern):
                self.concerns.append(note)
            self.notes.append(note.message if isinstance(note, Concern) else note)

    def to_json(self, *, moves: bool = True) -> Json:
        log = self.log
        label = log.id and log.label
        members = {
            "id": log.id,
            "label": label if isinstance(label, Message) else None,
            "game": log.game and log.game.info.id,
            "file": log.file,
            "sheet": log.sheet,
            "line": log.line,
            "players": log.players or None,
            "meta": log.meta or None,
            **asdict(self),
            "stands": self.stands,
            "adjudication": without_none({"ranks": log.ranks, "note": log.note})
            if log.ranks
            else None,
        }
        members["result"] = self.result and {
            "scores": self.result.scores,
            "winners": self.result.winners,
        }
        private = (
            "log",
            "concerns",
            "secret",
            "history",
            "accepted",
            *(() if moves else ("moves",)),
        )
        return without_none(members | dict.fromkeys(private))
