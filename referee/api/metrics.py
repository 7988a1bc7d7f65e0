"""What Prometheus is told."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, values
from prometheus_client.multiprocess import MultiProcessCollector

from referee.api.transport.log_writer import newly_lost

CHECK_SECONDS = 1
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics:
    """With several processes, each counts in files of its own, in a folder that they share."""

    def __init__(self) -> None:
        self._folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
        self._next_check = 0.0
        self._make_folder()
        self._start()

    def count(
        self, route: str, status: str, seconds: float, refusal: tuple[str, str | None] | None
    ) -> None:
        try:
            if monotonic() > self._next_check:
                self._check()
            if lost := newly_lost():
                self._lost.inc(lost)
            self._requests(route, status).inc()
            self._seconds(route).observe(seconds)
            if refusal:
                self._refusals(refusal[0], refusal[1] or "").inc()
        except OSError:  # losing a count is better than failing the request
            pass

    def exposition(self) -> bytes:
        if self._folder:  # the sum over all workers, dead ones too
            with suppress(OSError):
                self._check()
                registry = CollectorRegistry()
                MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
                return generate_latest(registry)
        return generate_latest(self._registry)

    def _start(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "referee_requests", "Requests answered.", ("route", "status"), registry=registry
        )
        seconds = Histogram(
            "referee_request_seconds",
            "Time to answer.",
            ("route",),
            registry=registry,
            buckets=_BUCKETS,
        )
        refusals = Counter(
            "referee_refusals", "Requests refused.", ("code", "rule"), registry=registry
        )
        self._lost = Counter("referee_log_lines_lost", "Log lines not written.", registry=registry)
        self._requests = cache(requests.labels)
        self._seconds = cache(seconds.labels)
        self._refusals = cache(refusals.labels)

    def _make_folder(self) -> None:
        if self._folder:
            Path(self._folder).mkdir(0o700, parents=True, exist_ok=True)

    def _check(self) -> None:
        """Starts again from zero if this process's files were deleted, as by a cleaner of /tmp."""
        self._next_check = monotonic() + CHECK_SECONDS
        self._make_folder()
        self._lost.inc(0)  # a process that was forked opens its own files at its first count
        if self._folder and not Path(self._folder, f"counter_{os.getpid()}.db").exists():
            # The old class would go on counting in the deleted files, which it holds open.
            values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
            self._start()
