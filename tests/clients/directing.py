"""What the tests of the page's view for directors share."""

import csv
import tomllib

from playwright.sync_api import expect

from tests.clients.pages import GUARD_MS
from tests.support import ZOO


def sheet(*rows, header="round,table,player,score"):
    return "\n".join([f"game,{header}", *(f"{ZOO},{row}" for row in rows)]) + "\n"


DUEL = sheet("1,1,Ana,9", "1,1,Ben,5")


def open_logs(page, files=None):
    page.goto("/#logs")
    page.wait_for_selector(".logs")
    if files:
        add(page, files)
        page.wait_for_selector(".verdict")
    return page


def upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def add(page, files):
    """`files` has each text by its name, or is a list of such pairs."""
    pairs = files.items() if isinstance(files, dict) else files
    page.set_input_files("[name=files]", [upload(name, text) for name, text in pairs])


def drop(page, path):
    """As the browser does when a person lets go of a file or folder."""
    page.locator(".drop").scroll_into_view_if_needed()
    box, session = page.locator(".drop").bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send(
            "Input.dispatchDragEvent",
            {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "data": data},
        )


def checked(page):
    """Skips the pause after typing, and waits for the audit."""
    page.clock.fast_forward(GUARD_MS)
    page.wait_for_function("() => !!document.querySelector('.logs:not([data-checking])')")


def click(page, control):
    """As a person does who has waited for the page, and looked at it."""
    control.wait_for()
    checked(page)
    page.clock.fast_forward(GUARD_MS)
    control.click()


def tap(page, name, within=None):
    click(page, (within or page).get_by_role("button", name=name, exact=True))


def unfold(page, *names):
    for name in names:
        click(page, page.locator(f"[data-fold={name}]:not([open]) > summary"))


def fill(page, **fields):
    for name, text in fields.items():
        page.fill(f"[name='{name.replace('_', ' ')}']", text)


def saved_as(page, name, within=None):
    """The file that a button downloads: its name, and its bytes."""
    with page.expect_download() as download:
        tap(page, name, within)
    return download.value.suggested_filename, download.value.path().read_bytes()


def saved_event(page):
    return tomllib.loads(saved_as(page, "Save only the settings")[1].decode())


def open_event(page, names, size="", game=ZOO):
    open_logs(page)
    unfold(page, "players", "seating")
    page.select_option("[name=game]", game)
    page.select_option("[name=size]", size)
    fill(page, players="\n".join(names))


def round_card(page, name):
    return page.locator(f".round[data-round='{name}']")


def seat(page, name, button="Seat the round"):
    """Seats the round of that name, and returns the players of each of its tables."""
    tap(page, button)
    expect(round_card(page, name).locator("summary")).to_be_focused()
    return tables_in(round_card(page, name))


def tables_in(card):
    tables = [table.locator(".name") for table in card.locator(".score-table").all()]
    byes = [[text.partition(": ")[2]] for text in card.locator(".bye").all_text_contents()]
    return [table.all_text_contents() for table in tables] + byes


def score_field(card, name, column="Score"):
    return card.get_by_label(f"{column}: {name}", exact=True)


def type_scores(card, scores):
    for name, score in scores.items():
        score_field(card, name).fill(str(score))


def points_in(standings):
    """Each player's points, from the bytes of standings as CSV."""
    rows = csv.DictReader(standings.decode("utf-8-sig").splitlines())
    return {row["name"]: float(row["points"]) for row in rows}


def expect_files(page, *names):
    expect(page.locator(".files span")).to_have_text(list(names))


def expect_points(page, **points):
    """In the order of the standings."""
    for column, texts in ((2, points), (3, points.values())):
        cells = page.locator(f".standings td:nth-child({column})")
        expect(cells).to_have_text(list(map(str, texts)))
