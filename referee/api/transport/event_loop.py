"""What differs between gevent, which `referee serve` uses, and a host with threads."""

import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

with suppress(ImportError):  # there is no gevent on Windows
    import gevent


def is_green() -> bool:
    """Whether gevent is in use. Not cached: `gunicorn --preload` imports us before it patches."""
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
