"""Check logs: an event's settings, its questions and its seating, with no text editor."""

import pytest
from playwright.sync_api import expect

import referee
from tests.clients.directing import (
    DUEL,
    expect_files,
    expect_points,
    fill,
    open_logs,
    round_card,
    saved_event,
    seat,
    sheet,
    tables_in,
    tap,
    type_scores,
    unfold,
    upload,
)
from tests.clients.pages import GUARD_MS, forgive, open_shelved, stored
from tests.support import WILD, ZOO

pytestmark = pytest.mark.slow

ROOMS = sheet(
    "Hall,1,1,Ana,14",
    "Hall,1,1,Ben,9",
    "Attic,1,1,Cleo,12",
    "Attic,1,1,Daniel,11",
    "Hall,2,1,Ana,3",
    "Hall,2,1,Cleo,9",
    "Attic,2,1,Ben,2",
    "Attic,2,1,Danial,11",
    header="room,round,table,player,score",
)
GROUP = "room tells games apart, as a week or a room does."
ALIAS = "They are one player: Danial counts as Daniel."


def test_a_field_of_points_takes_one_number_and_nothing_is_guessed(page):
    open_logs(page, {"a.csv": DUEL})
    unfold(page, "points")
    first = page.locator("[name='points 2 1']")
    fill(page, points_2_1="1,5", points_2_2="0.5")
    expect_points(page, Ana=1.5, Ben=0.5)
    for typed, why in (
        ("1,5; 0,5", "Type one number"),
        ("1 5", "Type one number"),
        ("1e3", "Type one number"),
        ("1.000,5", "Type one number"),
        ("10000", "Type a number from -9999"),
        ("", "This is blank, but a lower place"),
    ):
        first.fill(typed)
        expect(first).to_have_attribute("aria-invalid", "true")
        expect(page.locator(".fault")).to_contain_text(f"Place 1: {why}")
        expect(page.locator(".results .alert")).to_contain_text(f"Table of 2, place 1 {why}")
        expect(page.locator(".standings")).to_have_count(0)
    tap(page, "Save only the settings")
    expect(first).to_be_focused()
    first.fill("0,25")
    expect(page.locator(".event .warning")).to_contain_text("Place 2 gets more points than place 1")
    page.reload()
    page.select_option("#language", "de")
    expect(first).to_have_value("0,25")
    expect_points(page, Ben="0,5", Ana="0,25")


@pytest.mark.parametrize("name", ["Save only the settings", "Download CSV"])
def test_the_first_click_after_typing_uses_what_was_typed(page, name):
    open_logs(page, {"a.csv": DUEL})
    unfold(page, "points")
    page.clock.fast_forward(GUARD_MS)
    page.locator("[name='points 2 1']").press_sequentially("77")
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    assert b"77" in download.value.path().read_bytes()


def test_an_answer_stays_listed_and_can_be_taken_back(page):
    open_logs(page, {"rooms.csv": ROOMS})
    expect(page.get_by_text("Not counted: room")).to_have_count(1)
    tap(page, GROUP)
    tap(page, ALIAS)
    expect_points(page, Cleo=2, Daniel=1, Ana=1, Ben=0)
    # An opened fold would push the questions off a phone's screen.
    expect(page.locator("[data-fold=aliases]:not([open]) summary")).to_have_text("Aliases (1)")
    assert [sorted(given) for given in stored(page, "logs")["answers"]] == [
        ["event", "question"]
    ] * 2
    page.reload()
    page.select_option("#language", "de")
    expect(page.locator(".answered").first).to_contain_text("Nicht gewertet: room")
    expect(page.locator(".answered").last).to_contain_text("Daniel und Danial")
    tap(page, "Zurücknehmen", page.locator(".answered").first)
    expect(page.locator(".question")).to_contain_text(["Nicht gewertet: room"])
    expect(page.locator(".answered")).to_contain_text(["Danial zählt als Daniel"])


def test_a_question_that_follows_from_an_answer_is_found_again(page):
    open_logs(
        page, {"a.csv": "round,table,player,score\n1,1,Ana,9\n1,1,Ben,5\nCup,1,Ana,1\n,,Ben,2"}
    )
    unfold(page, "ranking")
    fill(page, final="Final")
    tap(page, "The logs that name no game are of Zooloretto Junior.")
    tap(page, "Cup is the final.")
    page.reload()
    expect(page.locator("[name=final]")).to_have_value("round Cup")
    expect(page.locator("[name=game]")).to_have_value(ZOO)
    expect(page.locator(".answered").last).to_contain_text("counts like any other round")
    tap(page, "Take back", page.locator(".answered").last)
    expect(page.locator("[name=final]")).to_have_value("Final")
    page.select_option("[name=game]", WILD)  # a field wins over the answer that had set it
    assert saved_event(page) == {"game": WILD, "final": "Final"}


def test_every_loaded_setting_is_shown_and_can_be_removed(page):
    group = {"columns": {"room": "group"}}
    [question] = referee.audit(ROOMS, event=group)["questions"]
    [settled] = question["answers"][0]["event"]["settled"]
    event = f"""
        title = "Cup"
        game = "{ZOO}"
        encoding = "cp1250"
        order = ["wins", "share"]
        final = ["Final", "Third place"]
        best = 3
        bye = 2.5
        ignore = ["old.csv"]
        players = []
        settled = ["{settled}"]
        points = {{ 2 = [3, 1], 7 = [9] }}
        aliases = {{ Annie = "Ana" }}
        penalties = [{{ player = "Ben", points = -1.5, reason = "late" }}]
        columns = {{ room = "group" }}
    """
    open_logs(page, {"rooms.csv": ROOMS, "event.toml": event})
    expect(page.locator(".answered")).to_contain_text("They are two players")
    fields = {"title": "Cup", "final": "Final", "final 2": "Third place", "best": "3", "bye": "2.5"}
    fields |= {"points 2 2": "1", "points 2 1": "3", "points 7 1": "9"}
    for name, value in fields.items():
        expect(page.locator(f"[name='{name}']")).to_have_value(value)
    for name in fields:
        page.fill(f"[name='{name}']", "")
    page.select_option("[name=game]", "")
    tap(page, "Go back to the usual order")
    tap(page, "Take back")
    for entry in (
        "Ben: -1.5 (late)",
        "Annie counts as Ana",
        "old.csv",
        "Encoding of files that are not Unicode: cp1250",
        f"Column: {GROUP}",
    ):
        tap(page, f"Remove: {entry}")
    assert saved_event(page) == {}


def test_an_event_file_in_a_code_page_is_loaded_once_that_is_named(page):
    open_logs(page, {"a.csv": sheet("1,1,Łucja Śliwa,9", "1,1,Ben,5")})
    content = 'penalties = [{ player = "Łucja Śliwa", points = -2 }]'.encode("cp1250")
    page.set_input_files("[name=event]", upload("event.toml", "") | {"buffer": content})
    tap(page, "Files that are not Unicode are in windows-1250.")
    expect_points(page, **{"Ben": 0, "Łucja Śliwa": -1})
    assert saved_event(page) == {
        "penalties": [{"player": "Łucja Śliwa", "points": -2}],
        "encoding": "windows-1250",
    }


def test_a_new_event_inherits_nothing_and_the_last_one_stays_whole(page):
    open_logs(page, {"rooms.csv": ROOMS})
    tap(page, GROUP)
    page.set_input_files("[name=event]", upload("other.toml", "bye = 1"))
    expect(page.locator("dialog li")).to_have_text([f"Column: {GROUP}"])
    tap(page, "Use the file")
    expect(page.locator("[name=bye]")).to_have_value("1")
    tap(page, "Undo")
    before = stored(page, "logs")
    unfold(page, "penalties")
    tap(page, "Add the penalty")
    expect(page.locator(".fault")).to_have_text("Player: Fill this in.")
    tap(page, "New event")
    expect(page.locator(".fault")).to_have_count(0)
    expect_files(page)
    assert saved_event(page) == {}
    page.reload()
    open_shelved(page, "Your events", "rooms.csv")
    expect(page.locator(".answered")).to_contain_text(GROUP)
    assert stored(page, "logs") == before


def test_a_refused_setting_is_named_in_the_forms_words_and_an_unknown_one_is_shown(page):
    page.add_init_script("localStorage.setItem('referee.v1.event', '{\"future\": {\"a\": 1}}')")
    open_logs(page)
    expect(page.locator(".results .alert")).to_contain_text("future The referee cannot take this")
    tap(page, "Remove: future: a: 1")
    fill(page, title="x" * 201)
    expect(page.locator("[name=title]")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".results .alert")).to_contain_text("Title The referee cannot take this")
    forgive(page, "422", "422")


def test_slow_seating_is_shown_once_and_for_the_event_as_it_is_by_then(page):
    open_logs(page, {"a.csv": sheet("1,1,Ana,9", "1,1,Ben,5", "1,1,Cleo,2")})
    unfold(page, "seating")
    held = []
    page.route("**/seat*", lambda route: held.append(route), times=2)
    for _ in range(2):
        with page.expect_request("**/seat*"):
            tap(page, "Seat the round")
    fill(page, absent="Cleo")
    for route in held:
        route.continue_()
    expect_files(page, "a.csv", "round-2.csv")
    assert sorted(*tables_in(round_card(page, "2"))) == ["Ana", "Ben"]


def test_an_event_is_run_from_its_roster_to_its_prize_list_on_a_phone(page):
    scores = {"Ana": 20, "Ben": 15, "Cleo, Jr.": 12, "Dev": 9, "Eli": 4}
    page.set_viewport_size({"width": 360, "height": 640})
    open_logs(page)
    unfold(page, "players", "seating", "penalties", "aliases", "ignore")
    tap(page, "Seat the round")
    expect(page.locator(".seating .alert")).to_contain_text("There is nobody to seat")
    fill(page, players="\n".join(scores))
    tap(page, "Seat the round")
    expect(page.locator(".seating .alert")).to_have_text("Choose the event's game first.")
    page.select_option("[name=game]", ZOO)
    fill(page, absent="Cleo, Jr.")
    tap(page, "Do not seat")

    def play(name, button):
        players = [player for table in seat(page, name, button) for player in table]
        type_scores(round_card(page, name), {player: scores[player] for player in players})

    play("1", "Seat the round")
    page.select_option("[name=mode]", "by_rank")
    page.select_option("[name=size]", "2")
    play("2", "Seat the round")
    fill(page, penalty_player="Ana", penalty_points="two")
    tap(page, "Add the penalty")
    expect(page.locator("[name='penalty points']")).to_have_attribute("aria-invalid", "true")
    fill(page, penalty_points="3,5")
    page.clock.fast_forward(GUARD_MS)
    page.keyboard.press("Enter")
    expect_points(page, Dev=2, Ben=2, Ana=0.5, Eli=0)
    page.select_option("[name=mode]", "final")
    fill(page, finalists="2")
    play("Final", "Seat the final")
    fill(page, alias_from="Eli", alias_to="Elijah")
    tap(page, "Add the alias")
    fill(page, ignore_entry="round 2")
    tap(page, "Ignore it")
    expect_points(page, Ben=2, Dev=1, Elijah=0, Ana=-0.5)
    expect(page.locator(".round h2")).to_have_text(["Round 1", "Round 2", "Final"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
