"""Who waits in a queue and who is refused, by a clock that only the test moves."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from referee.api.app import create_app
from referee.api.settings import Settings
from referee.api.transport import jobs, turns
from referee.api.transport.hangups import Client
from referee.core.refusal import Refusal
from referee.wire.limits import Limits
from tests.api.hostile import claims
from tests.games.tables import zoo_state
from tests.servers import wait_until
from tests.support import ZOO, log_of


class Clock:
    now = 1000.0


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(turns, "monotonic", lambda: clock.now)
    return clock


class Waiter(Client):
    glances = 0

    def has_gone(self):
        self.glances += 1
        return False


class Line:
    """A queue in which a client may wait for 120 seconds."""

    def __init__(self, clock, pool, places, history):
        self._pool, self._turns = pool, turns.Turns(Limits(queue=places))
        self._waiters = []
        for seconds in history:
            with self.running():
                clock.now += seconds

    def running(self):
        return self._turns.take(Client({}))

    def arrive(self, count):
        for _ in range(count):
            waiter = Waiter({})
            self._waiters.append((waiter, self._pool.submit(self._wait, waiter)))
            self._settle(*self._waiters[-1], glances=1)

    def outcomes(self):
        """For each arrival, "waits", "ran" or the seconds after which to try again."""
        for waiter, future in self._waiters:
            self._settle(waiter, future, glances=waiter.glances + 2)
        return [future.result() if future.done() else "waits" for _, future in self._waiters]

    def _settle(self, waiter, future, glances):
        wait_until(lambda: future.done() or waiter.glances >= glances)

    def _wait(self, waiter):
        try:
            with self._turns.take(waiter):
                return "ran"
        except Refusal as refusal:
            return refusal.problem["params"]["seconds"]


@pytest.fixture
def line_after(clock):
    with ThreadPoolExecutor(8) as pool:
        yield lambda *history, places=8: Line(clock, pool, places, history)


def test_only_those_who_would_start_too_late_are_refused(clock, line_after):
    line = line_after(40)
    with line.running():
        line.arrive(5)
        assert line.outcomes() == ["waits", "waits", "waits", 160, 160]
        clock.now += 39.5
        line.arrive(1)
        assert line.outcomes()[-1] == 121
        clock.now += 0.5
        line.arrive(1)
    wait_until(lambda: line.outcomes() == ["ran", "ran", "ran", 160, 160, 121, "ran"])


def test_a_new_queue_learns_from_its_running_job(clock, line_after):
    line = line_after()
    with line.running():
        line.arrive(3)
        clock.now += 40
        assert line.outcomes() == ["waits", "waits", "waits"]
        clock.now += 10
        assert line.outcomes() == ["waits", "waits", 100]
        clock.now += 70
        assert line.outcomes() == ["waits", 120, 100]
        clock.now += 1
        assert line.outcomes() == [1, 120, 100]


def test_one_long_job_among_short_ones_turns_nobody_away(clock, line_after):
    line = line_after(1, 200, 1)
    with line.running():
        line.arrive(4)
        clock.now += 100
        assert line.outcomes() == ["waits"] * 4


@pytest.mark.parametrize(
    ("history", "elapsed", "seconds"),
    [
        ([], 0, 3),
        ([], 10, 20),
        ([0.01], 0, 1),
        ([4, 6, 5], 0, 15),
        ([4, 6, 5], 1.5, 14),
        ([50] * 9 + [2] * 3, 0, 6),
        ([2] * 9 + [50] * 3, 0, 150),
    ],
)
def test_a_full_queue_says_when_a_job_could_start(clock, line_after, history, elapsed, seconds):
    line = line_after(*history, places=3)
    clock.now += 500  # idle time belongs to no job
    with line.running():
        line.arrive(2)
        clock.now += elapsed
        line.arrive(1)
        assert line.outcomes() == ["waits", "waits", seconds]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("audit", lambda: {"data": claims(1)}),
        (f"games/{ZOO}/review", lambda: {"json": log_of(ZOO, 2)}),
        (f"games/{ZOO}/replay", lambda: {"data": b"PK", "mimetype": "text/csv"}),
        (f"games/{ZOO}/hint", lambda: {"json": {"state": zoo_state(), "level": "search"}}),
    ],
    ids=["audits", "reviews", "replays", "searches"],
)
def test_every_queue_sends_its_estimate(clock, monkeypatch, path, body):
    began, may_end = Event(), Event()

    def slow_job(*_, **__):
        began.set()
        may_end.wait()
        clock.now += 150
        raise MemoryError

    monkeypatch.setattr(jobs, "isolated", slow_job)
    app, body = create_app(Settings()), body()

    def send(query=""):
        return app.test_client().post(f"/v1/{path}{query}", **body)

    may_end.set()
    assert send().status_code == 413
    began.clear()
    may_end.clear()
    with ThreadPoolExecutor(1) as pool, ExitStack() as cleanup:
        cleanup.callback(may_end.set)
        pool.submit(send)
        assert began.wait(60)
        clock.now += 20
        refused = send("?lang=de")
    assert (refused.status_code, refused.json["code"]) == (503, "service_unavailable")
    assert refused.headers["Retry-After"] == "130"
    assert "in 130 Sekunden" in refused.json["detail"]
