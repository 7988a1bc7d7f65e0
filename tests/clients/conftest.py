import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver, program):
    # The headless shell has no windows to build, so it opens a page in half the time.
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return driver.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, server):
    """Fails on any error in the console, and on any request to another origin.

    Its clock is Playwright's, which runs as a real one does until a test stops it or sets it on.
    It asks for reduced motion, since a click waits until its target has stopped moving.
    """
    context = browser.new_context(
        base_url=server.url,
        locale="en-GB",
        viewport={"width": 1280, "height": 1000},
        reduced_motion="reduce",
    )
    context.clock.install()
    page = context.new_page()
    page.errors = errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on(
        "request",
        lambda request: (
            request.url.startswith((server.url, "data:", "blob:")) or errors.append(request.url)
        ),
    )
    yield page
    context.close()
    assert errors == []
