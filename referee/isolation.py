"""Runs a function in a child process, under limits on its processor time and memory.

The child is a bare fork that never enters an event loop. Under gevent, the children of
multiprocessing go on running their parent's other requests.
"""

import ctypes
import gc
import os
import pickle
import signal
import stat
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn, TypeVar

CAN_FORK = hasattr(os, "fork") and sys.platform != "emscripten"  # Pyodide's fork always fails
if CAN_FORK:
    import posix  # gevent replaces os.fork and os.waitpid with ones that run its loop
    import resource

T = TypeVar("T")

_NO_MEMORY = 3  # an exit status
_BUG_SIGNALS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")  # a process brings these on itself
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


class OutOfTime(Exception):
    """The child used up its processor time."""


class Killed(Exception):
    """Something outside ended the child. Its argument names the signal."""


class Crashed(Exception):
    """The child failed through a bug. Its arguments are those of `whereabouts`."""


def whereabouts(error: BaseException) -> list[str]:
    """An exception's type and last frames. Not its text, which might quote a seed."""
    if isinstance(error, Crashed):
        return list(error.args)
    frames = traceback.extract_tb(error.__traceback__)[-8:]
    return [type(error).__name__, *(f"{frame.filename}:{frame.lineno}" for frame in frames)]


def isolated(
    function: Callable[[], T],
    *,
    seconds: int,
    memory: int,
    wait: Callable[[IO[bytes]], None],
) -> T:
    """The function's result, which must pickle.

    Raises OutOfTime, MemoryError, Killed or Crashed, or OSError if the system denies a resource.

    The child may take `memory` bytes more than it inherits; only Linux enforces that. It keeps
    the open regular files, but no socket or pipe. `wait` is called before each read from the
    child, and may raise to end it: that is the only limit by the clock, for a child that is stuck
    and uses no processor time. Without fork, the function runs here, with no limits.
    """
    if not CAN_FORK:
        return function()
    parent = os.getpid()
    reading, writing = os.pipe()
    chunks = []
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        with os.fdopen(writing, "wb") as out:
            if not (child := posix.fork()):
                _be_child(function, out, parent, seconds, memory)
        try:
            wait(pipe)
            while chunk := pipe.read(65536):
                chunks.append(chunk)
                wait(pipe)
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = _reap(child)
    if status or not chunks:
        raise _failure(status)
    result: T | Crashed | OSError = pickle.loads(b"".join(chunks))
    if isinstance(result, Crashed | OSError):
        raise result
    return result


def _failure(status: int) -> Exception:
    """Why a child ended with no result."""
    if status == -signal.SIGXCPU:
        return OutOfTime()
    if status in (_NO_MEMORY, -signal.SIGABRT):  # Rust aborts when it cannot allocate
        return MemoryError()
    name = {known.value: known.name for known in signal.Signals}.get(-status, str(-status))
    if status < 0 and name not in _BUG_SIGNALS:
        return Killed(name)
    return Crashed(f"exit status {status}")


def _reap(child: int) -> int:
    try:
        return os.waitstatus_to_exitcode(posix.waitpid(child, 0)[1])
    except ChildProcessError:  # a host that ignores or handles SIGCHLD took the status
        return 0


def _be_child(
    function: Callable[[], object], out: IO[bytes], parent: int, seconds: int, memory: int
) -> NoReturn:
    status = 1
    try:
        try:
            gc.freeze()  # collecting the parent's objects would copy their pages
            _follow(parent)
            _let_go(keep=out.fileno())
            _limit(seconds, memory)
            result = pickle.dumps(function())
        except MemoryError:
            os._exit(_NO_MEMORY)
        except OSError as error:
            result = pickle.dumps(OSError(error.errno, error.strerror))
        except BaseException as error:
            result = pickle.dumps(Crashed(*whereabouts(error)))
        out.write(result)
        out.flush()
        status = 0
    finally:
        os._exit(status)  # skips the parent's exit handlers and unflushed buffers


def _follow(parent: int) -> None:
    """Dies with the parent, and leaves to it the signals that it handles."""
    if _prctl:
        _prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(1)
    for number in signal.valid_signals() - {signal.SIGCHLD}:
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_IGN)


def _let_go(keep: int) -> None:
    """Replaces sockets and pipes with /dev/null, so that no new file takes their numbers."""
    null = os.open(os.devnull, os.O_RDWR)
    for number in {int(name) for name in os.listdir("/dev/fd")} - {0, 1, 2, keep}:  # noqa: PTH208
        with suppress(OSError):  # the listing's own descriptor is closed by now
            if not stat.S_ISREG(os.fstat(number).st_mode):
                os.dup2(null, number)


def _limit(seconds: int, memory: int) -> None:
    signal.signal(signal.SIGXCPU, signal.SIG_DFL)
    _lower(resource.RLIMIT_CORE, 0)
    _lower(resource.RLIMIT_CPU, seconds)
    if sys.platform == "linux":
        inherited = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize()
        _lower(resource.RLIMIT_DATA, inherited + memory)


def _lower(kind: int, limit: int) -> None:
    """Never raises a limit that the host has set."""
    soft, hard = resource.getrlimit(kind)
    resource.setrlimit(kind, (limit if soft == resource.RLIM_INFINITY else min(limit, soft), hard))
