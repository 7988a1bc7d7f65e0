"""The static build: the page and the same service, on the device and with no network."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.clients import directing
from tests.clients import example_client as example
from tests.clients.hosting import hosting
from tests.clients.pages import button, moves, press, settle
from tests.support import ROOT, WILD, ZOO, log_of

BUILD = ROOT / "deploy/static/build"
PREFIX = "club/referee"
ASK = """async ([path, body, headers]) => {
    const { fetch } = await import("./referee.js");
    const response = await fetch(path, { method: body ? "POST" : "GET", body, headers });
    return [response.status, await response.text(), response.headers.get("Referee-Secret")];
}"""
ABORT = """async ([path, body]) => {
    const { fetch } = await import("./referee.js");
    const signal = AbortSignal.timeout(100);
    const error = await fetch(path, { method: "POST", body, signal }).catch((error) => error);
    return [error.name, await (await fetch("/healthz")).json()];
}"""


def test_a_build_replaces_nobody_elses_page(program, tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    done = subprocess.run([program("bash"), BUILD, tmp_path], capture_output=True, text=True)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (1, ["index.html"])
    assert "index.html is there already" in done.stderr


@pytest.mark.slow
def test_the_build_does_all_its_jobs_with_no_network(program, browser, client, tmp_path):
    """These are steps of one test, because a build takes half a minute."""
    program("npm")
    site = tmp_path / PREFIX
    subprocess.run([program("bash"), BUILD, site], check=True, timeout=300)
    [build] = site.glob("referee-*")
    licences = (build / "licences.txt").read_text("utf-8")
    for part in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Flask 3", "msgspec 0"):
        assert part in licences

    play_the_example(browser, site, tmp_path, program("npm"))

    context = browser.new_context(locale="en-GB")
    context.clock.install()
    page, addresses, errors = context.new_page(), [], []
    context.on("request", lambda request: addresses.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    with hosting(tmp_path) as port:
        home = f"http://127.0.0.1:{port}/{PREFIX}/"
        assert_too_old_is_told(browser, home)
        page.goto(home)
        expect(button(page, "Start")).to_be_visible(timeout=120_000)
        assert context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    context.set_offline(True)
    page.reload()
    play_and_review(page)
    run_a_round(page)
    assert_same_answers(page, client)
    assert_abort_ends_a_job(page)
    assert page.evaluate(documented_example()) == 200

    context.set_offline(False)
    with hosting(tmp_path, port):
        assert_newer_build_takes_over(page, site, build)
    assert [url for url in addresses if not url.startswith((home, "blob:"))] == []
    assert errors == []
    context.close()


def play_the_example(browser, site, root, npm):
    folder = example.copy_example(root)
    shutil.copytree(site, folder / "device")
    example.use_device(folder)
    example.build(folder, npm)
    with hosting(folder) as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/")
        example.start_game(page, example.GAME_NAMES[0])
        example.play_a_move(page)
        expect(page.locator("li")).to_contain_text("Ana draws")


def assert_too_old_is_told(browser, home):
    with browser.new_context(locale="de") as context:
        context.add_init_script("delete window.DecompressionStream")
        page = context.new_page()
        page.goto(home)
        expect(page.get_by_role("status")).to_contain_text("Dieser Browser ist zu alt")


def play_and_review(page):
    page.select_option("[name=game]", WILD, timeout=120_000)
    for seat in (1, 2):
        page.get_by_label(f"Who plays seat {seat}").select_option("greedy")
    press(page, "Start")
    settle(page)
    expect(page.locator(".ending")).to_contain_text("wins")
    press(page, "Review the game")
    expect(page.locator(".graph")).to_be_visible(timeout=120_000)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)


def run_a_round(page):
    page.evaluate("location.hash = 'logs'")
    directing.unfold(page, "players", "seating")
    page.select_option("[name=game]", ZOO)
    directing.fill(page, players="Ana\nBen\nCleo")
    directing.seat(page, "1")
    directing.type_scores(directing.round_card(page, "1"), {"Ana": 4, "Ben": 9, "Cleo": 6})
    directing.expect_points(page, Ben=2, Cleo=1, Ana=0)
    assert b"Cleo" in directing.saved_as(page, "Download the players' page")[1]
    for name in ("Download xlsx", "Save the whole event (zip)"):
        assert directing.saved_as(page, name)[1].startswith(b"PK")


def assert_same_answers(page, client):
    def both(path, body=None, secret=None):
        text = body if isinstance(body, str | None) else json.dumps(body)
        headers = {"Content-Type": "text/plain" if text is body else "application/json"}
        headers |= {"Referee-Secret": secret} if secret else {}
        served = client.open(path, method="POST" if body else "GET", data=text, headers=headers)
        wanted = [served.status_code, served.text, served.headers.get("Referee-Secret")]
        assert page.evaluate(ASK, [path, text, headers]) == wanted, path
        return served.json, wanted[2]

    for game, lang in ((ZOO, "pl"), (WILD, "de")):
        root = f"/v1/games/{game}"
        both(f"{root}?lang={lang}")
        position, secret = both(f"{root}/new", {"players": ["Zoë", "Ben"], "seed": "żubr"})
        both(f"{root}/play?lang={lang}", {"state": position["state"], "move": {"type": "juggle"}})
        while position["legal_moves"]:
            turn = {"state": position["state"], "bots": {"Zoë": "greedy", "Ben": "easy"}}
            position, secret = both(f"{root}/advance?lang={lang}", turn, secret)

    log = log_of(ZOO, 3)
    del log["moves"][20]
    report, _ = both(f"/v1/games/{ZOO}/replay", log | {"repair": True})
    assert report["repairs"]
    audit, _ = both("/v1/audit", (ROOT / "examples/tournament/results.csv").read_text("utf-8"))
    assert audit["standings"][0]["rows"]


def assert_abort_ends_a_job(page):
    review, worker = [f"/v1/games/{ZOO}/review", json.dumps(log_of(ZOO, 5))], page.workers[-1]
    assert page.evaluate(ABORT, review) == ["TimeoutError", {"status": "ok"}]
    assert page.workers[-1] is not worker


def documented_example():
    text = (ROOT / "docs/device.md").read_text("utf-8").split("```js\n")[1].split("```")[0]
    script = re.sub(r'import (.*) from "./site/(.*)"', r'const \1 = await import("./\2")', text)
    return f"async () => {{ {script} return response.status }}"


def assert_newer_build_takes_over(page, site, build):
    """A build that is half uploaded does not. The game and the event are there afterwards."""
    newer, played = site / "referee-000000000000", moves(page)
    shutil.move(build, newer)
    for path in [*site.glob("*.*"), *newer.glob("top/*")]:
        path.write_text(path.read_text("utf-8").replace(build.name, newer.name), "utf-8")
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => { installing.onstatechange = resolve });
        return installing.state;
    }"""
    (newer / "page/main.js").rename(site / "late.js")
    assert page.evaluate(update) == "redundant"
    (site / "late.js").rename(newer / "page/main.js")
    assert page.evaluate(update) == "installed"
    page.reload()
    expect(page.locator(f"h1 img[src*={newer.name}]")).to_be_attached(timeout=120_000)
    directing.expect_points(page, Ben=2, Cleo=1, Ana=0)
    assert moves(page) == played
    assert [name.split("/")[-2] for name in page.evaluate("caches.keys()")] == [newer.name]
