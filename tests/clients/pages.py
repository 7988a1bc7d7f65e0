"""What the tests of the page share."""

import json
import subprocess

from tests.support import NAMES, dealt_by, played

NAME = "<img src=x onerror=alert(1)>'"
GUARD_MS = 400  # how long the page holds a control that is new, has moved or was tapped
READY = "section[aria-busy=false] :is(.moves, .ending, .skip)"


def start(page, game, view="play", name="Ana", bot="", seed="page"):
    page.goto(f"/#{view}")
    page.select_option("[name=game]", game)
    page.get_by_label("Name in seat 1").fill(name)
    if view == "play":
        page.get_by_label("Who plays seat 2").select_option(bot)
        page.locator(".more").evaluate("more => more.open = true")
        page.fill("[name=seed]", seed)
    elif page.locator("[name=sets]").count():
        page.select_option("[name=sets]", "3")
    else:
        for box in page.locator("[name=species]").all()[:4]:
            box.check()
    page.get_by_role("button", name="Start").click()
    settle(page)


def join(page, game, count, where, view="play"):
    """Opens a game as the first release saved it, at the first position that `where` picks."""
    positions = played(game, count)
    at = next(at for at, it in enumerate(positions) if where(it))
    kept = {
        "game": game,
        "players": NAMES[:count],
        "levels": [""] * count,
        "state": dealt_by("table" if view == "table" else "random", positions[at].state),
        "secret": None,
        "steps": [
            {"move": it.move, "events": [{"text": event["text"]} for event in it.events]}
            for it in positions[1 : at + 1]
        ],
    }
    page.goto("/#logs")
    page.wait_for_selector("[name=files]", state="attached")
    page.evaluate(
        "([key, it]) => localStorage.setItem(key, it)", [f"referee.v1.{view}", json.dumps(kept)]
    )
    page.evaluate("view => history.replaceState(null, '', `#${view}`)", view)
    page.reload()
    settle(page)
    return [step["move"] for step in kept["steps"]]


def settle(page):
    """Skips the bots' moves and the guard's wait, until a person is to move or the game ends."""
    while True:
        # This looks at each frame, where `wait_for_selector` pauses for up to half a second.
        page.wait_for_function("selector => !!document.querySelector(selector)", arg=READY)
        page.clock.fast_forward(GUARD_MS)
        if not page.evaluate("(skip => (skip?.click(), !!skip))(document.querySelector('.skip'))"):
            return


def stop_clock(page):
    """From now on, the page's time passes only when the test says so."""
    now = page.evaluate("Date.now()") / 1000
    page.clock.pause_at(now + 60)  # the moment must still lie ahead when the call arrives


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def moves(page, view="play"):
    return saved(page, view)["moves"]


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def downloaded_log(page):
    return json.loads(downloaded(page, "Save log"))


def forgive(page, *marks):
    """The browser logs each refusal and failed request as an error."""
    assert len(page.errors) == len(marks), page.errors
    assert all(mark in error for mark, error in zip(marks, page.errors, strict=True)), page.errors
    page.errors.clear()


def stored(page, name):
    """A record's value, without its way back."""
    text = page.evaluate("name => localStorage.getItem(`referee.v2.${name}`)", name)
    return text and json.loads(text)["value"]


def saved(page, view="play"):
    return stored(page, view)["log"]


def click_table(page, part):
    page.locator(f".target[data-move='{json.dumps(part)}']").first.click(
        position={"x": 12, "y": 12}
    )


def install(npm, package, folder):
    command = [npm, "install", "--no-audit", "--prefix", folder, package]
    subprocess.run(command, capture_output=True, timeout=120, check=True)
