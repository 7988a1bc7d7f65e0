from tests.clients.conftest import browser, driver, page  # noqa: F401
