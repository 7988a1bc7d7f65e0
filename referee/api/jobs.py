"""Long jobs wait their turn, and then each runs in a child process, under a budget."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from tempfile import TemporaryFile
from threading import Condition
from typing import IO

from werkzeug import Request

from referee.api.hangups import Client, is_readable
from referee.api.reply import Reply, language_of
from referee.core.refusal import Refusal
from referee.isolation import OutOfTime, isolated
from referee.language import Language
from referee.wire import messages as say
from referee.wire.limits import Limits, over_budget

RETRY_SECONDS = 2
GLANCE_SECONDS = 0.05  # between checks that a job's client is still there


class JobQueue:
    """Runs jobs one at a time, in order of arrival, and refuses when too many wait."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._clients, self._moved = limits, list[Client](), Condition()

    def run(self, job: Callable[[], Reply], request: Request) -> Reply:
        client, language = Client(request.environ), language_of(request)
        with self._turn(client), ExitStack() as cleanup:
            file = cleanup.enter_context(TemporaryFile())
            result = self._in_child(partial(_worded, job, language, file), client)
            if isinstance(result, Refusal):
                raise result
            if result.is_large:
                result.file = file
                cleanup.pop_all()
            return result

    @contextmanager
    def _turn(self, client: Client) -> Iterator[None]:
        with self._moved:
            if len(self._clients) >= self._limits.queue:
                raise Refusal("service_unavailable", say.BUSY(seconds=RETRY_SECONDS))
            self._clients.append(client)
        try:
            while self._clients[0] is not client:
                with self._moved:
                    self._moved.wait_for(lambda: self._clients[0] is client, GLANCE_SECONDS)
                _drop_if_gone(client)
            yield
        finally:
            with self._moved:
                self._clients.remove(client)
                self._moved.notify_all()

    def _in_child(self, job: Callable[[], Reply | Refusal], client: Client) -> Reply | Refusal:
        def wait(pipe: IO[bytes]) -> None:
            while not is_readable(pipe, GLANCE_SECONDS):
                _drop_if_gone(client)

        seconds, memory = self._limits.job_seconds, self._limits.job_bytes
        try:
            return isolated(job, seconds=seconds, memory=memory, wait=wait)
        except OutOfTime:
            return over_budget(say.PROCESSOR_TIME, seconds)
        except MemoryError:
            return over_budget(say.MEMORY, memory)


def _worded(job: Callable[[], Reply], language: Language, file: IO[bytes]) -> Reply | Refusal:
    """What the child sends back. Messages cannot be pickled, so it words them itself."""
    try:
        reply = job()
    except Refusal as refusal:
        refusal.problem = language.plain(refusal.problem)
        return refusal
    if reply.is_large:
        reply.move_body(file)
    return reply


def _drop_if_gone(client: Client) -> None:
    """Nobody reads this refusal, but it is logged and counted."""
    if client.has_gone():
        raise Refusal("request_timeout", say.REFUSED(reason=say.HUNG_UP()))
