"""What makes the page feel like a game: moving pieces, marked bots, a win, and its own rules."""

import pytest
from playwright.sync_api import expect

from tests.clients.pages import first_move, join, overhear, position, press, start
from tests.support import WILD, ZOO

pytestmark = pytest.mark.slow

# Notes how far each piece that sets off is from where it will land.
WATCH = """
    window.journeys = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        const {x, y} = this.getBoundingClientRect();
        journeys.push([this.dataset.piece, Math.round(x), Math.round(y)]);
        animation.finish();
        return animation;
    };
"""
CORNER = "piece => (({x, y}) => [x, y].map(Math.round))(piece.getBoundingClientRect())"


def offers(kind):
    return lambda position: position.legal_moves[0]["type"] == kind


@pytest.mark.parametrize(("game", "kind"), [(ZOO, "load"), (WILD, "place")])
def test_a_piece_travels_from_where_it_was_and_stays_marked(page, game, kind):
    page.add_init_script(WATCH)
    page.emulate_media(reduced_motion="no-preference")
    join(page, game, 3, offers(kind))
    before = {
        (piece.get_attribute("data-piece"), *piece.evaluate(CORNER))
        for piece in page.locator(".board [data-piece]").all()
    }
    first_move(page)
    name, x, y = page.evaluate("journeys[0]")
    assert any(name == old and abs(x - left) + abs(y - top) < 3 for old, left, top in before)
    marked = page.locator(f"[data-moved][data-piece={name}]")
    assert marked.evaluate(CORNER) != [x, y]
    press(page, "Undo")
    expect(page.locator("[data-moved]")).to_have_count(0)


def test_with_reduced_motion_moves_are_only_marked(page):
    page.add_init_script(WATCH)
    page.emulate_media(reduced_motion="reduce")
    start(page, ZOO)
    for _ in range(2):
        first_move(page)
        expect(page.locator("[data-moved][data-piece]")).to_have_count(1)
    page.locator(".moves button", has_text="Take truck 1").click()
    expect(page.locator("[data-moved]")).to_have_attribute("data-move", '{"truck": 1}')
    assert page.evaluate("journeys") == []


def test_a_bot_is_marked_and_gets_no_advice_and_the_winner_is_hailed(page):
    join(page, WILD, 3, lambda position: not position.legal_moves, levels=["", "easy"])
    [winner] = position(page).scoring["winners"]
    expect(page.locator(".victory")).to_have_text(f"{winner} wins!")
    expect(page.locator(".scores summary:has(.bot)")).to_contain_text("Ben Easy bot")
    expect(page.locator(".board > svg:has(.robot) text").first).to_have_text("Ben")
    expect(page.locator(".board .robot")).to_have_count(1)

    answers = overhear(page, "review", until=30)
    press(page, "Review the game")
    titles = page.get_by_label("Moments").locator("option")
    titles.first.wait_for(state="attached", timeout=90_000)
    advised = {moment["player"] for moment in answers[0]["moments"]}
    assert "Ben" in advised
    shown = {title.partition(": ")[2] for title in titles.all_text_contents()}
    assert shown - {"luck"} == advised - {"Ben"}


def test_a_shared_win_names_every_winner(page):
    def share(route):
        answer = route.fetch()
        body = answer.json()
        body["scoring"]["winners"] = ["Ana", "Cleo"]
        route.fulfill(response=answer, json=body)

    page.route("**/advance*", share)
    join(page, ZOO, 3, lambda position: not position.legal_moves)
    expect(page.locator(".victory")).to_have_text("Ana and Cleo share the win!")


def test_the_rules_open_with_the_games_own(page):
    page.goto("/")
    press(page, "All the rules")
    own, common = page.locator("dialog .rules").first, page.locator("dialog .rules").last
    expect(own.locator("li").first).to_contain_text("Each of the seven species")
    expect(common.locator("li").first).to_contain_text("Once the game has ended")
