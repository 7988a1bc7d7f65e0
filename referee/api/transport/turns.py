"""Whose turn it is in a queue, and how long the others have yet to wait."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from statistics import median_low
from threading import Condition
from time import monotonic

from referee.api.transport.hangups import GLANCE_SECONDS, Client
from referee.wire.limits import Limits, busy

FIRST_GUESS_SECONDS = 1.0  # for a job, until one has ended
REMEMBERED_JOBS = 5


class Turns:
    """Gives one client a turn at a time, in order of arrival.

    A client is refused as soon as its turn is expected to come too late, or if too many wait.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits, self._clients, self._moved = limits, list[Client](), Condition()
        self._durations = deque[float](maxlen=REMEMBERED_JOBS)
        self._turn_began = 0.0

    @contextmanager
    def take(self, client: Client) -> Iterator[None]:
        deadline = monotonic() + self._limits.waiting_seconds
        self._join(client)
        try:
            while not self._await_turn(client, deadline):
                client.drop_if_gone()
            yield
        finally:
            self._leave(client)

    def _join(self, client: Client) -> None:
        with self._moved:
            if len(self._clients) >= self._limits.queue:
                raise busy(_whole(self._expected_wait(len(self._clients))))
            if not self._clients:
                self._turn_began = monotonic()
            self._clients.append(client)

    def _await_turn(self, client: Client, deadline: float) -> bool:
        """Wait for a moment, and say whether the client's turn has come."""
        with self._moved:
            if ahead := self._clients.index(client):
                wait = self._expected_wait(ahead)
                if monotonic() + wait > deadline:
                    raise busy(_whole(wait))
                self._moved.wait(GLANCE_SECONDS)
            return not ahead

    def _leave(self, client: Client) -> None:
        with self._moved:
            if self._clients[0] is client:
                now = monotonic()
                self._durations.append(now - self._turn_began)
                self._turn_began = now
            self._clients.remove(client)
            self._moved.notify_all()

    def _expected_wait(self, ahead: int) -> float:
        """The seconds until so many jobs have ended, of which the first is running.

        It errs on the short side, since a wrong refusal is worse than a wait. The median keeps
        one long job among short ones from turning away those behind it.
        """
        elapsed = monotonic() - self._turn_began
        running = max(elapsed, median_low(self._durations or [FIRST_GUESS_SECONDS]))
        usual = median_low([*self._durations, running])
        return running - elapsed + (ahead - 1) * usual


def _whole(seconds: float) -> int:
    return max(1, ceil(seconds))
