"""Long jobs wait their turn, and then each runs in a child process, under a budget."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

from werkzeug import Request

from referee.api.reply import Reply, language_of
from referee.api.transport.hangups import GLANCE_SECONDS, Client, is_readable
from referee.api.transport.turns import Turns
from referee.core.refusal import Refusal
from referee.isolation import Killed, OutOfTime, isolated
from referee.language import Language
from referee.wire import messages as say
from referee.wire.limits import Limits, no_temporary_file, over_budget, unavailable


class JobQueue:
    """Runs jobs one at a time, each in its turn."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._turns = limits, Turns(limits)

    def run(self, job: Callable[[], Reply], request: Request) -> Reply:
        client, language = Client(request.environ), language_of(request)
        with self._turns.take(client), ExitStack() as cleanup:
            file: IO[bytes] | OSError
            try:
                file = cleanup.enter_context(TemporaryFile())
            except OSError as error:  # raised later, and only if the answer needs a file
                file = error
            result = self._in_child(partial(_worded, job, language, file), client)
            if isinstance(result, Refusal):
                raise result
            if result.is_large and not isinstance(file, OSError):
                result.file = file
                cleanup.pop_all()
            return result

    def _in_child(self, job: Callable[[], Reply | Refusal], client: Client) -> Reply | Refusal:
        deadline = monotonic() + self._limits.running_seconds

        def wait(pipe: IO[bytes]) -> None:
            while not is_readable(pipe, GLANCE_SECONDS):
                client.drop_if_gone()
                if monotonic() > deadline:
                    raise unavailable(say.STARVED())

        seconds, memory = self._limits.job_seconds, self._limits.job_bytes
        try:
            return isolated(job, seconds=seconds, memory=memory, wait=wait)
        except OutOfTime:
            return over_budget(say.PROCESSOR_TIME, seconds)
        except MemoryError:
            return over_budget(say.MEMORY, memory)
        except Killed as killed:
            return unavailable(say.KILLED(signal=killed.args[0]))
        except OSError as error:
            return unavailable(say.NO_PROCESS(reason=error.strerror))


def _worded(
    job: Callable[[], Reply], language: Language, file: IO[bytes] | OSError
) -> Reply | Refusal:
    """What the child sends back. Messages cannot be pickled, so it words them itself."""
    try:
        reply = job()
        if reply.is_large:
            _move_body(reply, file)
    except Refusal as refusal:
        refusal.problem = language.plain(refusal.problem)
        return refusal
    return reply


def _move_body(reply: Reply, file: IO[bytes] | OSError) -> None:
    if isinstance(file, OSError):
        raise no_temporary_file(file)
    try:
        reply.move_body(file)
    except OSError as error:
        raise no_temporary_file(error) from None
