"""Real servers on loopback, which stop when their block ends."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest
import requests


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            for process in [psutil.Process(self.process.pid), *self.workers()]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(requests.ConnectionError, psutil.NoSuchProcess):
            if result := condition():
                return result
        time.sleep(0.05)
    raise TimeoutError(f"still not so after {seconds} seconds")


@contextmanager
def running(command, port, log, **options):
    with log.open("w") as out:
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.STDOUT, **options)
    server = Server(process, port, log)
    health = f"{server.url}{options.get('env', {}).get('SCRIPT_NAME', '')}/healthz"
    try:
        wait_until(lambda: process.poll() is not None or requests.get(health).ok)
        assert process.poll() is None, log.read_text()
        yield server
    finally:
        server.kill()


def referee_command(constants):
    """The `referee` command, with other values for the constants given as `module.NAME`."""
    lines = []
    for name, value in constants.items():
        module, _, _ = name.rpartition(".")
        # Reading the name first makes a renamed constant an error.
        lines += [f"import {module}", name, f"{name} = {value!r}"]
    lines += ["import runpy", "runpy.run_module('referee', run_name='__main__')"]
    return [sys.executable, "-c", "\n".join(lines)]


def serving(folder, *flags, constants=None, **variables):
    if sys.platform == "win32":
        pytest.skip("gunicorn does not run on Windows")
    port = free_port()
    program = referee_command(constants) if constants else [sys.executable, "-m", "referee"]
    command = [*program, "serve", "--port", str(port), *flags]
    environment = os.environ | {"TMPDIR": str(folder)} | variables
    return running(command, port, folder / f"server-{port}.log", env=environment)
