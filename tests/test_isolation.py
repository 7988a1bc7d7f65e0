"""A function in a child process: its result, its limits, and what it cannot touch."""

import os
import socket
import stat
import sys
import time
from functools import partial

import psutil
import pytest

from referee import isolation
from referee.isolation import Crashed, OutOfTime, isolated

MIB = 2**20
run = partial(isolated, seconds=30, memory=64 * MIB, wait=lambda pipe: None)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as only Linux can")


def test_a_result_comes_from_another_process():
    assert run(os.getppid) == os.getpid()
    assert run(lambda: bytes(MIB)) == bytes(MIB)


def test_without_fork_it_runs_here(monkeypatch):
    monkeypatch.setattr(isolation, "CAN_FORK", False)
    assert run(os.getpid) == os.getpid()


def test_processor_time():
    with pytest.raises(OutOfTime):
        run(lambda: sum(range(10**11)), seconds=1)


def test_memory_counts_from_what_is_inherited():
    assert run(lambda: len(bytearray(48 * MIB)))
    with pytest.raises(MemoryError):
        run(lambda: len(bytearray(200 * MIB)))


def test_a_child_survives_the_abort_of_its_own_child():
    def outer():
        with pytest.raises(MemoryError):
            run(lambda: os.execvp("sh", ["sh", "-c", "kill -ABRT $$"]))
        with pytest.raises(MemoryError):
            run(lambda: len(bytearray(200 * MIB)), memory=1024 * MIB)
        return run(lambda: "alive")

    assert run(outer) == "alive"


def test_a_bug_keeps_its_frames_and_loses_its_text():
    with pytest.raises(Crashed) as caught:
        run(lambda: {}["open-sesame"])
    assert caught.value.args[0] == "KeyError"
    assert caught.value.args[-1].startswith(__file__)
    assert "sesame" not in str(caught.value)


def test_a_child_holds_no_socket():
    with socket.socket() as held:
        assert not run(lambda: stat.S_ISSOCK(os.fstat(held.fileno()).st_mode))


def test_a_wait_that_raises_ends_the_child():
    before = psutil.Process().children()
    with pytest.raises(ZeroDivisionError):
        run(lambda: time.sleep(500), wait=lambda pipe: 1 / 0)
    assert psutil.Process().children() == before
