"""Large text, dark mode, and a focus that stays in sight."""

import pytest
from playwright.sync_api import expect

from tests.clients.pages import join, press
from tests.support import WILD, ZOO

pytestmark = pytest.mark.slow

SIZES = """() => [...document.querySelectorAll("body, body :not(svg, svg *)")].map(
    (element) => parseFloat(getComputedStyle(element).fontSize)
)"""
SPILLING = """() => [...document.querySelectorAll("body :not(svg *, option, .unseen, .unseen *)")]
    .filter((element) => element.checkVisibility({opacityProperty: true}))
    .filter((element) => element.getBoundingClientRect().right > innerWidth
        || !element.matches("input, select, svg, .language")
            && element.clientWidth && element.scrollWidth > element.clientWidth + 4)
    .map((element) => element.outerHTML.slice(0, 80))"""
# For each word on the board, its contrast with the shape that is painted under it.
CONTRASTS = """() => [...document.querySelectorAll(".board text")].map((text) => {
    const {x, y, width, height} = text.getBoundingClientRect();
    const ground = document.elementsFromPoint(x + width / 2, y + height / 2).find((shape) =>
        shape.matches("rect, circle, path") && getComputedStyle(shape).fillOpacity === "1");
    const [dark, light] = [text, ground].map((shape) => {
        const [r, g, b] = getComputedStyle(shape).fill.match(/\\d+/g).map((v) => (v / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }).sort();
    return [light / dark, text.textContent];
})"""


def is_midway(position):
    return position.state["round"] > 3


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_at_twice_the_text_size_all_text_is_large_and_none_spills(page, size):
    def look(ready):
        page.wait_for_selector(ready)
        assert min(page.evaluate(SIZES)) > 2 * 11
        assert page.evaluate(SPILLING) == []

    page.set_viewport_size({"width": size[0], "height": size[1]})
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    page.goto("/")
    look("form")
    join(page, ZOO, 3, is_midway, levels=["", "easy"])
    page.get_by_text("The board in words").click()
    expect(page.locator(".in-words p")).to_have_text(page.text_content(".board desc"))
    look(".moves")
    press(page, "Your games")
    look(".shelf")
    join(page, WILD, 2, lambda position: not position.legal_moves)
    look(".victory")
    page.goto("/#pad")
    page.locator("[value=wolf]").first.click()
    look(".scores")


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_in_the_dark_the_board_is_dark_and_its_words_stand_out(page, game):
    page.emulate_media(color_scheme="dark")
    join(page, game, 2, is_midway)
    paper = page.locator(".card").first.evaluate("card => getComputedStyle(card).backgroundColor")
    assert paper == "rgb(34, 43, 38)"
    expect(page.locator(".mine > rect").first).to_have_css("fill", paper)
    assert [word for contrast, word in page.evaluate(CONTRASTS) if contrast < 3] == []


def test_the_focus_never_goes_under_the_floating_prompt(page):
    page.set_viewport_size({"width": 360, "height": 640})
    join(page, ZOO, 5, is_midway)
    for control in page.locator(".game :is(button, summary, [role=button])").all():
        control.evaluate("control => scrollBy(0, control.getBoundingClientRect().top - 5)")
        control.focus()
        banner = page.locator(".turn").bounding_box()
        box = control.bounding_box()
        assert box["y"] + box["height"] / 2 > banner["y"] + banner["height"]
