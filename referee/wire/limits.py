"""How much one request may ask for."""

from msgspec import Struct

from referee.core.phrases import Message, Phrase
from referee.core.refusal import Refusal
from referee.wire import messages as say
from referee.wire.shared import MAX_MOVES

KIB = 1024
MIB = 1024 * KIB
SEND_SECONDS = 60  # for a client to read a large response
RETRY_SECONDS = 2  # after a fault of the machine, whose end nobody can foresee
LEAST_CLOCK_SECONDS = 15  # for a job, however small its budget of processor time


class Limits(Struct, frozen=True, kw_only=True):
    body_bytes: int = 64 * KIB
    replay_bytes: int = 2 * MIB
    replay_moves: int = MAX_MOVES
    audit_bytes: int = 16 * MIB
    audit_unzipped_bytes: int = 64 * MIB
    audit_logs: int = 2000
    body_seconds: int = 10
    upload_seconds: int = 60
    queue: int = 8
    repair_steps: int = 500_000  # for all the logs of one audit
    job_seconds: int = 60
    job_bytes: int = 192 * MIB

    @property
    def waiting_seconds(self) -> int:
        """How long a job may wait for its turn."""
        return max(2 * self.job_seconds, LEAST_CLOCK_SECONDS)

    @property
    def running_seconds(self) -> int:
        """How long a job may run by the clock, sharing a core with two others and the worker."""
        return max(4 * self.job_seconds, LEAST_CLOCK_SECONDS)

    @property
    def answer_seconds(self) -> int:
        """By when every job is answered or refused. A proxy must wait longer."""
        return self.waiting_seconds + self.running_seconds


# For files on the caller's own machine. Only a zip bomb is still refused.
LOCAL = Limits(audit_unzipped_bytes=1024 * MIB, audit_logs=1_000_000_000, repair_steps=5_000_000)


def too_large(limit: int, phrase: Phrase = say.TOO_LARGE) -> Refusal:
    unit, scale = ("MiB", MIB) if limit >= MIB else ("KiB", KIB)
    number = round(limit / scale, 3) if limit % scale else limit // scale
    size = say.SIZE(number=number, unit=unit)
    return Refusal("content_too_large", phrase(size=size, limit=limit), limit=limit)


def over_budget(budget: Phrase, limit: int) -> Refusal:
    message = say.OVER_BUDGET(budget=budget(limit=limit), limit=limit)
    return Refusal("content_too_large", message, limit=limit)


def too_many(limit: int, things: str) -> Refusal:
    return Refusal("content_too_large", say.TOO_MANY(limit=limit, things=things), limit=limit)


def busy(seconds: int) -> Refusal:
    return Refusal("service_unavailable", say.BUSY(seconds=seconds))


def unavailable(cause: Message) -> Refusal:
    """The refusal for when the machine is at fault, and not the request or the referee."""
    return Refusal("service_unavailable", say.UNAVAILABLE(cause=cause, seconds=RETRY_SECONDS))


def no_temporary_file(error: OSError) -> Refusal:
    return unavailable(say.NO_TEMPORARY_FILE(reason=error.strerror))
