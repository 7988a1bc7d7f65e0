"""Writes to standard output or standard error without ever waiting for it, or failing with it."""

import atexit
import io
import os
import sys
from collections import deque
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, TextIO

MOST_WAITING = 10_000
GATHER_SECONDS = 0.05
EXIT_SECONDS = 5
ATOMIC_BYTES = 4096  # Linux keeps a write of this size to a pipe whole, so workers' lines never mix

_losses: deque[int] = deque(maxlen=MOST_WAITING)


def _unpatched(module: str, name: str) -> Any:
    """A function as it was before gevent patched it: a write must block only its own thread."""
    if monkey := sys.modules.get("gevent.monkey"):
        return monkey.get_original(module, name)
    return getattr(import_module(module), name)


_start_thread = _unpatched("_thread", "start_new_thread")
_new_lock = _unpatched("_thread", "allocate_lock")
_sleep = _unpatched("time", "sleep")


def newly_lost() -> int:
    """How many lines this process has lost since the last call."""
    lost = 0
    while _losses:
        with suppress(IndexError):  # another thread took the last one
            lost += _losses.pop()
    return lost


class LogWriter(io.TextIOBase):
    """Lines wait here for a thread, which writes them together and ends when there are none."""

    def __init__(self, stream: TextIO) -> None:
        try:
            # Bypass the stream: a blocked write would still hold its lock when Python exits.
            self._send: Any = partial(os.write, stream.fileno())
        except (AttributeError, OSError, ValueError):  # closed, or a host's stand-in for a file
            self._send = lambda data: (stream.write(data.decode()), len(data))[1]
        self._reset()
        atexit.register(self.wait)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)
            os.register_at_fork(after_in_child=_losses.clear)

    def _reset(self) -> None:
        self._waiting: deque[bytes] = deque()
        self._writing = _new_lock()

    def write(self, text: str) -> int:
        self.put(text.encode(errors="backslashreplace"))
        return len(text)

    def put(self, line: bytes) -> None:
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(line)
        else:
            _losses.append(line.count(b"\n"))
        if self._writing.acquire(False):
            try:
                _start_thread(self._run, ())
            except RuntimeError:  # no thread can be had: the next line tries again
                self._writing.release()

    def wait(self) -> None:
        """Block until the waiting lines are written, or it is clear that nobody reads them."""
        if self._writing.acquire(timeout=EXIT_SECONDS):
            self._writing.release()

    def _run(self) -> None:
        while True:
            # Leave new arrivals to the next batch, or a busy server would write line by line.
            due = len(self._waiting)
            while due > 0:
                due -= self._write_batch()
            _sleep(GATHER_SECONDS)
            if not self._waiting:
                self._writing.release()
                # A line that came just before the release started no thread of its own.
                if not (self._waiting and self._writing.acquire(False)):
                    return

    def _write_batch(self) -> int:
        """Write some of the waiting lines, and return how many left the queue."""
        batch, taken = self._waiting.popleft(), 1
        while self._waiting and len(batch) + len(self._waiting[0]) <= ATOMIC_BYTES:
            batch += self._waiting.popleft()
            taken += 1
        try:
            while batch:
                batch = batch[self._send(batch) :]
        except Exception:
            _losses.append(batch.count(b"\n"))
        return taken
