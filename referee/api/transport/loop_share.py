"""Answers a cheap request on the event loop, and cuts off one that turns out to be costly."""

import gc
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import NoReturn

from referee.api.reply import Reply
from referee.api.transport.event_loop import Overdue, is_green
from referee.wire.limits import MIB

with suppress(ImportError):  # there is no gevent on Windows
    import gevent
    from gevent.lock import Semaphore

QUICK_SECONDS = 0.04  # of processor time; the longest games take up to 0.013 with their steps
MOST_HELD = MIB  # a larger answer would fill the worker's memory while its client reads slowly
REST = 0.25  # of the time that an answer took, during which the loop serves other requests
SHED_SECONDS = 0.25  # costly requests come in floods, so none is tried for this long after one


class LoopShare:
    """Tries work briefly on the event loop, since a request's size does not tell its cost.

    The work must change nothing, because it may be cut off anywhere and then done again as a job.
    """

    def __init__(self) -> None:
        self._turn: Semaphore | None = None
        self._rested_at = self._sheds_until = 0.0

    def attempt(self, work: Callable[[], Reply]) -> Reply | None:
        """The reply, or None if the work must be queued. Without gevent there is no time limit."""
        reply = self._in_turn(work) if is_green() else work()
        return reply if reply and reply.length <= MOST_HELD else None

    def _in_turn(self, work: Callable[[], Reply]) -> Reply | None:
        self._turn = self._turn or Semaphore()
        with self._turn:
            if monotonic() < self._sheds_until:
                return None
            gevent.sleep(max(0, self._rested_at - monotonic()))
            began = monotonic()
            try:
                with _cut_off_after(QUICK_SECONDS):
                    return work()
            except Overdue:
                self._sheds_until = monotonic() + SHED_SECONDS
                return None
            finally:
                self._rested_at = monotonic() + REST * (monotonic() - began)


@contextmanager
def _cut_off_after(seconds: float) -> Iterator[None]:
    """Raises Overdue in the block, even within a regular expression, after that processor time."""

    def interrupt(*_: object) -> NoReturn:
        raise Overdue

    signal.signal(signal.SIGVTALRM, interrupt)
    gc.disable()  # a collection is not the block's cost, and a finalizer would swallow Overdue
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        yield
    finally:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        finally:
            signal.signal(signal.SIGVTALRM, signal.SIG_IGN)  # a late signal may still arrive
            gc.enable()
