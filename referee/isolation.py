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

_EXIT_OUT_OF_MEMORY = 3
# These signals come from a bug in the process, and not from outside.
_BUG_SIGNALS = ("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")
_PR_SET_PDEATHSIG = 1  # Linux's option for the signal that a process gets when its parent dies
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


class OutOfTime(Exception):
    """The child used up its processor time."""


class Killed(Exception):
    """Something outside ended the child. The exception's argument names the signal."""


class Crashed(Exception):
    """The child failed through a bug. The exception's arguments are a `traceback_summary`."""


def traceback_summary(error: BaseException) -> list[str]:
    """An exception's type and last frames. Its text is left out, since that might quote a seed."""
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
    """Run the function in a child process, and return its result, which must be picklable.

    Raises OutOfTime, MemoryError, Killed or Crashed, or OSError if the system denies a resource.

    The child may take `memory` bytes more than it inherits; only Linux enforces that. It keeps
    the open regular files, but no socket or pipe. `wait` is called before each read from the
    child, and may raise to kill the child. Nothing else ends a child that is stuck and uses no
    processor time. Without fork, the function runs in this process, with no limits.
    """
    if not CAN_FORK:
        return function()
    parent = os.getpid()
    read_end, write_end = os.pipe()
    chunks = []
    with os.fdopen(read_end, "rb", buffering=0) as pipe:
        with os.fdopen(write_end, "wb") as out:
            if not (child := posix.fork()):
                _run_in_child(function, out, parent, seconds, memory)
        try:
            wait(pipe)
            while chunk := pipe.read(65536):
                chunks.append(chunk)
                wait(pipe)
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = _wait_for_exit(child)
    if status or not chunks:
        raise _error_for(status)
    result: T | Crashed | OSError = pickle.loads(b"".join(chunks))
    if isinstance(result, Crashed | OSError):
        raise result
    return result


def _error_for(status: int) -> Exception:
    """The error for a child that ended with no result. A negative status is a signal's number."""
    if status == -signal.SIGXCPU:
        return OutOfTime()
    if status in (_EXIT_OUT_OF_MEMORY, -signal.SIGABRT):  # Rust aborts when it cannot allocate
        return MemoryError()
    signal_names = {known.value: known.name for known in signal.Signals}
    name = signal_names.get(-status, str(-status))
    if status < 0 and name not in _BUG_SIGNALS:
        return Killed(name)
    return Crashed(f"exit status {status}")


def _wait_for_exit(child: int) -> int:
    try:
        return os.waitstatus_to_exitcode(posix.waitpid(child, 0)[1])
    except ChildProcessError:  # the status is lost if the host ignores or handles SIGCHLD
        return 0


def _run_in_child(
    function: Callable[[], object], out: IO[bytes], parent: int, seconds: int, memory: int
) -> NoReturn:
    """Write the pickled result or error to `out`, and exit."""
    status = 1
    try:
        try:
            gc.freeze()  # collecting the parent's objects would copy their pages
            _die_with_parent(parent)
            _ignore_parents_signals()
            _close_inherited_sockets(keep=out.fileno())
            _set_limits(seconds, memory)
            result = pickle.dumps(function())
        except MemoryError:
            os._exit(_EXIT_OUT_OF_MEMORY)
        except OSError as error:
            result = pickle.dumps(OSError(error.errno, error.strerror))
        except BaseException as error:
            result = pickle.dumps(Crashed(*traceback_summary(error)))
        out.write(result)
        out.flush()
        status = 0
    finally:
        os._exit(status)  # skips the parent's exit handlers and unflushed buffers


def _die_with_parent(parent: int) -> None:
    if _prctl:
        _prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:  # the parent died before the signal was asked for
        os._exit(1)


def _ignore_parents_signals() -> None:
    """Ignore each signal that the parent handles, so that its handlers never run in the child."""
    for number in signal.valid_signals() - {signal.SIGCHLD}:
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_IGN)


def _close_inherited_sockets(keep: int) -> None:
    """Replace sockets and pipes with /dev/null, so that no new file takes their numbers."""
    null = os.open(os.devnull, os.O_RDWR)
    for number in {int(name) for name in os.listdir("/dev/fd")} - {0, 1, 2, keep}:  # noqa: PTH208
        with suppress(OSError):  # the listing's own descriptor is closed by now
            if not stat.S_ISREG(os.fstat(number).st_mode):
                os.dup2(null, number)


def _set_limits(seconds: int, memory: int) -> None:
    signal.signal(signal.SIGXCPU, signal.SIG_DFL)
    _lower_limit(resource.RLIMIT_CORE, 0)
    _lower_limit(resource.RLIMIT_CPU, seconds)
    if sys.platform == "linux":
        # The sixth field of statm counts the pages of data and stack.
        inherited = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize()
        _lower_limit(resource.RLIMIT_DATA, inherited + memory)


def _lower_limit(kind: int, limit: int) -> None:
    """Set a soft limit, unless the host has already set a lower one."""
    soft, hard = resource.getrlimit(kind)
    resource.setrlimit(kind, (limit if soft == resource.RLIM_INFINITY else min(limit, soft), hard))
