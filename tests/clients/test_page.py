"""The page, in headless Chromium, against the real server."""

import json
import random
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

import referee
from referee.games import GAMES
from tests.servers import serving
from tests.support import DATA, ROOT, WILD, ZOO, log_of

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NAME = "<img src=x onerror=alert(1)>'"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, server):
    """Fails on any error in the console, and on any request to another origin."""
    context = browser.new_context(
        base_url=server.url, reduced_motion="reduce", viewport={"width": 1280, "height": 1000}
    )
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


def start(page, game, view="play", name="Ana", bot="", seed="page"):
    page.goto(f"/#{view}")
    page.select_option("[name=game]", game)
    page.get_by_label("Name in seat 1").fill(name)
    if view == "play":
        page.get_by_label("Who plays seat 2").select_option(bot)
        page.fill("[name=seed]", seed)
    page.get_by_role("button", name="Start").click()
    settle(page)


def settle(page):
    """Until a person is to move, or the game is over."""
    page.wait_for_selector("section[aria-busy=false] .moves", state="attached")


def saved(page, view="play"):
    return json.loads(page.evaluate(f"localStorage.getItem('referee.v1.{view}')"))


def click_table(page, part):
    page.locator(f".target[data-move='{json.dumps(part)}']").first.click(
        position={"x": 12, "y": 12}
    )


def downloaded_log(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save log").click()
    return json.loads(download.value.path().read_text("utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_clicking_the_table(page, game):
    start(page, game, name=NAME, bot="greedy")
    clicks, rng = 0, random.Random(1)
    while "over" not in page.inner_text(".prompt"):
        targets = page.locator(".target.open:not(:has(.target))")
        if targets.count():
            rng.choice(targets.all()).click()
            clicks += 1
        else:
            page.locator(".moves button").first.click()
        settle(page)
    report = referee.replay(downloaded_log(page))
    assert (report["verdict"], report["players"][0]) == ("valid", NAME)
    assert page.inner_text(".prompt") == report["position"]["summary"]["prompt"]["text"]
    assert page.locator(".scores td:last-child").all_inner_texts() == [
        str(it["score"]) for it in report["scoring"]["players"]
    ]
    assert clicks > 20
    assert page.locator("main img").count() == 0


def test_keys_blocked_moves_hints_undo_and_reload(page):
    start(page, ZOO)
    click_table(page, {"truck": 1})
    expect(page.get_by_role("alert")).to_contain_text("Truck 1 is empty")
    page.keyboard.press("1")
    expect(page.locator(".prompt")).to_contain_text("on a truck")
    drawn = saved(page)
    page.keyboard.press("h")
    expect(page.locator(".why")).to_have_count(3)
    page.get_by_role("button", name="Truck 2", exact=True).press("Enter")
    expect(page.locator(".story li").first).to_contain_text("on truck 2")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Ben: draw")
    page.keyboard.press("u")
    expect(page.locator(".prompt")).to_contain_text("on a truck")
    assert saved(page) == drawn


def test_the_retail_box_can_be_chosen(page):
    page.goto("/#table")
    page.select_option("[name=game]", WILD)
    page.select_option("[name=count]", "4")
    page.select_option("[name=sets]", label="5 sets, with the retail box's extra set")
    page.get_by_role("button", name="Start").click()
    settle(page)
    assert saved(page, "table")["state"]["options"] == {"dealer": "table", "sets": 5}


def test_a_lost_connection_loses_nothing(page):
    start(page, WILD)
    page.route("**/play", lambda route: route.abort(), times=1)
    click_table(page, {"type": "roll"})
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.route("**/render", lambda route: route.abort(), times=1)
    for _ in range(2):  # the move goes through the first time, and must not be made twice
        page.get_by_role("button", name="Try again").click()
        settle(page)
    expect(page.locator(".prompt")).to_contain_text("take a die")
    assert len(saved(page)["steps"]) == 1
    assert [error.startswith("Failed to load") for error in page.errors] == [True, True]
    page.errors.clear()


def test_a_table_game_with_real_dice_and_tokens(page):
    log = log_of(WILD, 2)
    start(page, WILD, "table")
    for move in log["moves"]:
        named = (
            f" die {move['die']}"
            if "die" in move
            else f" {move.get('animal', '').replace('-', ' ')}"
        )
        page.locator(".moves button", has_text=(move["type"].capitalize() + named).strip()).click()
        if outcome := move.get("dice") or move.get("animals"):
            for value in outcome:
                page.click(f".outcome button[value='{value}']")
            page.get_by_role("button", name="Enter").click()
        settle(page)
    assert downloaded_log(page)["moves"] == log["moves"]
    expect(page.locator(".prompt")).to_contain_text("The game is over")


def test_a_refused_entry_can_be_corrected(page):
    start(page, WILD, "table")
    click_table(page, {"type": "roll"})
    for message in ("2 players roll 3 dice, not 1.", "not 2."):
        page.click(".outcome button[value='4']")
        page.get_by_role("button", name="Enter").click()
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.click(".outcome button[value='4']")
    page.get_by_role("button", name="Enter").click()
    expect(page.locator(".story")).to_contain_text("Ana rolls 4, 4 and 4.")
    assert ["409" in error for error in page.errors] == [
        True,
        True,
    ]  # the browser logs each refusal
    page.errors.clear()


def test_the_request_panel_gives_a_curl_command_that_works(page, program):
    start(page, ZOO, "table", name=NAME)
    click_table(page, {"type": "draw"})
    page.click(".outcome button[value=pond]")
    expect(page.locator(".prompt")).to_contain_text("put the pond")
    page.click("#wire summary")
    expect(page.locator("#wire-request")).to_contain_text("/play")
    program("curl")
    done = subprocess.run(
        [program("bash"), "-c", page.inner_text("#wire-request")], capture_output=True, check=True
    )
    assert json.loads(done.stdout) == json.loads(
        page.inner_text("#wire-response").removeprefix("200")
    )


def test_the_score_pad(page):
    page.goto("/#pad")
    page.get_by_label("Add to Enclosure 2").first.select_option("wolf")
    for _ in range(4):
        page.get_by_label("One wolf more").click()
    page.get_by_label("Add to Barn").last.select_option("pond")
    page.reload()
    expect(page.locator(".scores td:last-child")).to_have_text(["8", "-2"])
    assert page.errors == []
    page.get_by_label("Add to Enclosure 2").first.select_option("llama")
    expect(page.get_by_role("alert")).to_have_text("Ana's enclosure 2 mixes llama and wolf.")
    assert "409" in page.errors.pop()
    page.select_option("[name=game]", WILD)
    page.locator("[name=alpaca]").last.fill("3")
    expect(page.locator(".scores td:last-child")).to_have_text(["0", "3"])


def test_a_faulty_log_is_traced_to_its_move(page):
    page.goto("/#logs")
    page.set_input_files(
        "input[type=file]", [DATA / "faulty.txt", DATA / "libreoffice-results.xlsx"]
    )
    expect(page.locator(".verdict .pill")).to_have_text(
        ["illegal", "wrong result", "incomplete", "valid", "valid", "wrong result", "valid"]
    )
    expect(page.locator(".standings").first).to_contain_text("Mary Jo")
    page.get_by_role("button", name="Step through").first.click()
    for control, text in (
        ("Start", "After 0 of 27"),
        ("Next", "Ana draws a male llama."),
        ("Fault", "Move 28, faulty.txt, line 36: Ben load 3"),
    ):
        page.get_by_role("button", name=control).click()
        expect(page.locator(".stepper aside")).to_contain_text(text)


@pytest.mark.parametrize("view", ["play", "table", "pad", "logs"])
def test_nothing_overflows_a_phone(page, view):
    page.set_viewport_size({"width": 360, "height": 700})
    if view in ("play", "table"):
        start(page, ZOO, view, name="W" * 80)
    else:
        page.goto(f"/#{view}")
        page.wait_for_selector("main h2")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_interactive_docs_work_offline(page):
    response = page.goto("/docs")
    assert "default-src 'none'" in response.headers["content-security-policy"]
    page.click("text=List the games")
    page.click("text=Try it out")
    page.click("text=Execute")
    expect(page.locator(".live-responses-table")).to_contain_text(ZOO)


def test_the_page_names_no_game_piece_or_move():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "referee/api/page").glob("*.js"))
    for game in referee.catalogue():
        words = [game["id"], *game["pieces"], *(move["type"] for move in game["moves"])]
        assert [word for word in words if f'"{word}"' in source] == []


def test_under_a_path_prefix(browser, tmp_path):
    with serving(tmp_path, SCRIPT_NAME="/a/b") as server, browser.new_page() as page:
        page.goto(f"{server.url}/a/b")
        page.get_by_role("button", name="Start").click()
        settle(page)
        page.get_by_role("link", name="API").click()
        expect(page.locator(".servers select")).to_have_value("/a/b")
