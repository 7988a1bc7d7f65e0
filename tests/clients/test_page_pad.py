"""The score pad."""

from playwright.sync_api import expect

from tests.clients.pages import button, forgive, press
from tests.support import WILD


def test_boards_are_scored_kept_cleared_and_brought_back(page):
    page.goto("/#pad")
    ana, ben = page.locator(".pad").first, page.locator(".pad").last
    scores = page.locator(".scores td:last-child")
    expect(page.locator("aside")).to_contain_text("Tap the pictures")
    button(ana, "Enclosure 2").click()
    ana.locator("[value=wolf]").click()
    for _ in range(4):
        page.keyboard.press("Enter")
    button(ben, "Barn").click()
    ben.locator("[value=pond]").click()
    page.reload()
    expect(scores).to_have_text(["8", "-2"])
    press(page, "Clear the boards")
    expect(scores).to_have_count(0)
    page.reload()
    press(page, "Undo")
    expect(scores).to_have_text(["8", "-2"])

    button(ana, "Enclosure 2").click()
    ana.locator("[value=llama]").click()
    expect(ana.get_by_role("alert")).to_have_text("Ana's enclosure 2 mixes llama and wolf.")
    expect(ana.locator(".faulty")).to_contain_text("Enclosure 2")
    forgive(page, "409")

    page.select_option("[name=game]", WILD)
    ben.get_by_label("Add: Alpaca").first.click(click_count=3)
    expect(page.locator(".scores summary")).to_have_text(["Ben", "Ana"])
    expect(scores).to_have_text(["3", "0"])


def test_a_typed_name_is_one_step_back(page):
    page.goto("/#pad")
    name = page.get_by_label("Name in seat 2")
    name.fill("")
    name.press_sequentially("Zoë")
    press(page, "Undo")
    expect(name).to_have_value("Ben")
    press(page, "Redo")
    expect(name).to_have_value("Zoë")
