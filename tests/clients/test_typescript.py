"""The TypeScript example, and the types that are generated from `openapi.yaml`."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.clients import example_client as example
from tests.clients.hosting import hosting

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def address(program, server, tmp_path_factory):
    """Of the example, which has been compiled strictly together with `types.ts`."""
    folder = example.copy_example(tmp_path_factory.mktemp("client"))
    shutil.copy(Path(__file__).with_name("types.ts"), folder)
    example.use_server(folder, server.url)
    example.build(folder, program("npm"))
    with hosting(folder) as port:
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture
def page(browser, address):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    page.goto(address)
    yield page
    page.close()
    assert errors == []


def test_the_example_has_no_cast():
    for path in example.EXAMPLE.glob("*.ts"):
        if not path.name.endswith(".d.ts"):
            code = re.sub(r'"[^"\n]*"|//.*|/\*.*\*/', "", path.read_text("utf-8"))
            assert re.findall(r"\bas\b|\bany\b|[\w)\]]!(?!=)", code) == [], path.name


@pytest.mark.parametrize("name", example.GAME_NAMES)
def test_a_game_is_played_to_its_end_after_a_refusal(page, name):
    example.start_game(page, name)
    while not page.locator("details button").count():
        example.play_a_move(page)
    page.get_by_text("Try a move that is not allowed").click()
    with page.expect_response("**/advance") as answer:
        example.press(page, page.locator("details button").first)
    expect(page.get_by_role("alert")).to_have_text(answer.value.json()["detail"])

    example.play_to_the_end(page)
    expect(page.locator("output")).to_have_text(re.compile(r"^Ana: -?\d+, Bot: -?\d+$"))
    assert page.locator("span:not(:empty)").count() > 15


def test_an_event_of_a_later_release_is_told(page):
    def add_an_event(route):
        response = route.fetch()
        event = {"type": "rained", "text": "It rains.", "key": "event.rained", "params": {}}
        route.fulfill(response=response, json=response.json() | {"steps": [{"events": [event]}]})

    page.route("**/advance", add_an_event)
    example.start_game(page, example.GAME_NAMES[0])
    expect(page.locator("li")).to_have_text("It rains.")
