"""What all the views share: the language, the request panel, the address and accessibility."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.clients.pages import (
    GUARD_MS,
    NAME,
    button,
    click_table,
    install,
    join,
    press,
    settle,
    start,
)
from tests.servers import serving
from tests.support import DATA, WILD, ZOO


def test_the_language_starts_as_the_browsers_and_can_be_changed(browser, server):
    with browser.new_context(base_url=server.url, locale="pl-PL") as context:
        context.clock.install()
        page = context.new_page()
        page.goto("/")
        press(page, "Start")
        page.locator(".moves button", has_text="Dobierz płytkę").click()
        expect(page.locator(".story li")).to_have_count(1)
        page.select_option("#language", "de")
        expect(page.locator(".story li")).to_contain_text("Ana zieht")
        expect(page.get_by_role("button", name="Neue Partie")).to_be_visible()
        assert page.get_attribute("html", "lang") == "de"


def test_the_request_panel_gives_a_curl_command_that_works(page, program):
    start(page, ZOO, "table", name=NAME)
    click_table(page, {"type": "draw"})
    page.click(".outcome button[value=pond]")
    expect(page.locator(".prompt")).to_contain_text("put the pond")
    page.click("#wire summary")
    expect(page.locator("#wire-request")).to_contain_text("/advance")
    program("curl")
    done = subprocess.run(
        [program("bash"), "-c", page.inner_text("#wire-request")], capture_output=True, check=True
    )
    assert json.loads(done.stdout) == json.loads(
        page.inner_text("#wire-response").removeprefix("200")
    )


def test_back_closes_one_dialog_at_a_time_and_leaves_no_dead_entry(page):
    def expect_dialogs(count):
        expect(page.locator("dialog")).to_have_count(count)
        page.wait_for_function("count => (history.state?.dialogs ?? 0) === count", arg=count)

    page.goto("/#pad")
    start(page, ZOO)
    press(page, "Why can't I?")
    page.get_by_role("button", name="See the rule").first.click()
    for left in (1, 0):
        expect_dialogs(left + 1)
        page.go_back()
        expect_dialogs(left)
    for leave in (button(page, "Close").click, lambda: page.keyboard.press("Escape"), page.reload):
        press(page, "Rules")
        expect_dialogs(1)
        leave()
        expect_dialogs(0)
    press(page, "Rules")
    page.goto("/#logs")
    expect_dialogs(0)
    page.go_back()
    expect(page.locator(".prompt")).to_be_visible()
    expect_dialogs(0)
    page.go_back()
    expect(page.locator("nav [aria-current]")).to_have_text("Score pad")


def test_the_interactive_docs_work_offline(page):
    response = page.goto("/docs")
    assert "default-src 'none'" in response.headers["content-security-policy"]
    page.click("text=List the games")
    page.click("text=Try it out")
    page.click("text=Execute")
    expect(page.locator(".live-responses-table")).to_contain_text(ZOO)


def test_under_a_path_prefix(browser, tmp_path):
    with serving(tmp_path, SCRIPT_NAME="/a/b") as server, browser.new_page() as page:
        page.clock.install()
        page.goto(f"{server.url}/a/b")
        press(page, "Start")
        expect(page.locator(".moves")).to_be_visible()
        page.get_by_role("link", name="API").click()
        expect(page.locator(".servers select")).to_have_value("/a/b")


@pytest.mark.slow
def test_axe_finds_no_serious_fault_in_any_view(page, program, tmp_path):
    install(program("npm"), "axe-core@4.14.1", tmp_path)
    axe, faults = (tmp_path / "node_modules/axe-core/axe.min.js").read_text("utf-8"), {}

    def look(name, ready):
        page.wait_for_selector(ready, timeout=90_000)
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {axe} }}")
        page.clock.fast_forward(GUARD_MS)  # a held control is faded
        # Only colours differ in the dark, so only they are checked again.
        for scheme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
            page.emulate_media(color_scheme=scheme)
            options = {"resultTypes": ["violations"], **rules}
            for found in page.evaluate("options => axe.run(options)", options)["violations"]:
                if found["impact"] in ("serious", "critical"):
                    faults[name, scheme, found["id"]] = found["nodes"][0]["html"][:200]

    page.goto("/#table")
    look("setup", "form")
    press(page, "All the rules")
    look("rules", "dialog")
    press(page, "Close")
    for box in page.locator("[name=species]").all()[:4]:
        box.check()
    press(page, "Continue from what is on the table")
    look("midway", ".midway")
    press(page, "Back")

    join(
        page,
        ZOO,
        3,
        lambda position: position.state["phase"] == "unload" and position.state["round"] > 2,
    )
    look("play", ".moves")
    join(page, WILD, 2, lambda position: not position.legal_moves, levels=["", "easy"])
    look("end", ".ending")
    press(page, "Review the game")
    look("review", "dialog .board svg")

    join(
        page,
        WILD,
        3,
        lambda position: position.state["phase"] == "turn" and position.state["round"] > 1,
        "table",
    )
    page.locator(".moves button").last.click()
    settle(page)
    look("table", ".outcome")
    page.locator(".entry").last.click()
    look("correction", "dialog")
    press(page, "Remove it")
    look("repairs", ".readings")
    press(page, "Close")
    press(page, "Something else really happened")
    page.select_option("[name=type]", "reveal")
    look("any move", "dialog .offered")

    page.goto("/#pad")
    page.locator("[value=wolf]").first.click()
    look("pad", ".scores")
    page.goto("/#logs")
    sheets = [DATA / "faulty.txt", DATA / "events/rooms/results.csv"]
    page.set_input_files("[name=files]", sheets)
    page.wait_for_selector(".verdict")
    page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
    look("logs", ".verdict")
    page.get_by_role("button", name="Step through").first.click()
    look("stepper", ".stepper .board svg")
    assert faults == {}
