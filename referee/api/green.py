"""What differs between gevent, which `referee serve` uses, and a host with threads."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from threading import BoundedSemaphore
from typing import Any, TypeVar

from referee.core.refusal import Refusal
from referee.wire import messages as say

T = TypeVar("T")

RETRY_SECONDS = 2

with suppress(ImportError):  # there is no gevent on Windows
    import gevent
    from gevent.threadpool import ThreadPool


def is_green() -> bool:
    """Asked each time, because `gunicorn --preload` imports the application before it patches."""
    monkey = sys.modules.get("gevent.monkey")
    return bool(monkey and monkey.is_module_patched("socket"))


class Overdue(BaseException):
    """Not an Exception, so that the server's `except Exception` cannot swallow it."""


def deadline(seconds: float) -> AbstractContextManager[Any]:
    """Raises Overdue if the block is still waiting by then. Without gevent, does nothing."""
    return gevent.Timeout(seconds, Overdue) if is_green() else nullcontext()


def give_way() -> None:
    if is_green():
        gevent.sleep(0)


class JobQueue:
    """Runs long jobs one at a time beside the event loop, and refuses when too many wait."""

    def __init__(self, queue: int) -> None:
        self._places = BoundedSemaphore(queue)
        self._thread: ThreadPool | None = None

    def run(self, job: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Refusal("service_unavailable", say.BUSY(seconds=RETRY_SECONDS))
        try:
            if not is_green():
                return job()
            if self._thread is None:
                self._thread = ThreadPool(1)
            result: T | Refusal = self._thread.apply(_refusal_as_result, (job,))
        finally:
            self._places.release()
        if isinstance(result, Refusal):
            raise result
        return result


def _refusal_as_result(job: Callable[[], T]) -> T | Refusal:
    """gevent prints the traceback of whatever a thread raises."""
    try:
        return job()
    except Refusal as refusal:
        return refusal
