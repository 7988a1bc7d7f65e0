"""What the tests of the page share."""

import itertools
import json
import subprocess

import referee
from tests.support import NAMES, dealt_by, played

NAME = "<img src=x onerror=alert(1)>'"
GUARD_MS = 280  # the longest that the page holds a control that is new, has moved or was tapped
VISITS = itertools.count()
STORED = """localStorage[
    [`referee.v2.${name}`, JSON.parse(sessionStorage[`referee.v2.${name} open`] ?? "null")]
        .filter(Boolean).join("/")
]"""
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
    press(page, "Start")
    settle(page)


def join(page, game, count, where, view="play", levels=()):
    """Opens a game as the first release saved it, at the first position that `where` picks."""
    positions = played(game, count)
    at = next(at for at, position in enumerate(positions) if where(position))
    kept = {
        "game": game,
        "players": NAMES[:count],
        "levels": [*levels, *[""] * count][:count],
        "state": dealt_by("table" if view == "table" else "random", positions[at].state),
        "secret": None,
        "steps": [
            {
                "move": position.move,
                "events": [{"text": event["text"]} for event in position.events],
            }
            for position in positions[1 : at + 1]
        ],
    }
    visit = f"?visit={next(VISITS)}"
    page.add_init_script(
        f"""if (location.search === "{visit}") {{
            localStorage["referee.v1.{view}"] = {json.dumps(json.dumps(kept))};
            history.replaceState(null, "", "/#{view}");
        }}"""
    )
    page.goto(f"/{visit}")
    settle(page)
    return [step["move"] for step in kept["steps"]]


def settle(page):
    """Skips the bots' moves and the guard's wait, until a person is to move or the game ends."""
    page.clock.fast_forward(1)  # a click is drawn only by a timer, once the button is released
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


def tap(page, point):
    """With no wait for anything, as a finger would. The clock may be stopped."""
    page.mouse.click(*point)
    page.clock.run_for(1)


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def first_move(page):
    page.locator(".moves button").first.click()
    settle(page)


def press(page, name):
    click(button(page, name))


def click(locator):
    """Skips the guard's wait, where a plain click would sit it out."""
    locator.wait_for()
    locator.page.clock.fast_forward(GUARD_MS)
    locator.click()


def overhear(page, route_name, **more):
    """A list that gets each answer of that route. `more` is added to each request."""
    answers = []

    def relay(route):
        answer = route.fetch(post_data=route.request.post_data_json | more, timeout=90_000)
        answers.append(answer.json())
        route.fulfill(response=answer)

    page.route(f"**/{route_name}?*", relay)
    return answers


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
    """The value of the tab's open document, or of the pad, without its way back."""
    text = page.evaluate(f"name => {STORED}", name)
    return text and json.loads(text)["value"]


def wait_for_moves(page, count):
    """Until the game in play has stored at least so many."""
    script = f"name => JSON.parse({STORED}).value.log.moves.length >= {count}"
    page.wait_for_function(script, arg="play")


def open_shelved(page, shelf, text):
    press(page, shelf)
    click(page.locator(".shelf button:first-child", has_text=text))
    page.locator("dialog").wait_for(state="detached")


def saved(page, view="play"):
    return stored(page, view)["log"]


def position(page, view="play"):
    return referee.inspect(referee.replay(saved(page, view))["position"]["state"])


def click_table(page, part):
    page.locator(f".target[data-move='{json.dumps(part)}']").first.click(
        position={"x": 12, "y": 12}
    )


def install(npm, package, folder):
    command = [npm, "install", "--no-audit", "--prefix", folder, package]
    subprocess.run(command, capture_output=True, timeout=120, check=True)
