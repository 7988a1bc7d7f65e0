import compileall
import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from referee.api.app import create_app
from referee.api.settings import Settings
from tests.servers import serving
from tests.support import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Dozens of tests start the program. Where Python saves no bytecode, each would compile it anew.
    compileall.compile_dir(ROOT / "referee", quiet=2)
    # The libraries and the collected tests are never freed, so garbage collection can skip them.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def client():
    return create_app(Settings()).test_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def program():
    """Finds a program, or skips the test. With REFEREE_TEST_ALL set, as in CI, it fails instead."""

    def find(*names):
        path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
        if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
            return found
        give_up = pytest.fail if os.environ.get("REFEREE_TEST_ALL") else pytest.skip
        return give_up(f"needs {names[0]}, which is not installed")

    return find
