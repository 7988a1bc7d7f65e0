"""A director mends a log or rules on a game from its verdict, and the players read the result."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee.cli import main
from tests.clients.directing import DUEL, click, expect_points, open_logs, saved_as, sheet, tap
from tests.support import ZOO

pytestmark = pytest.mark.slow

HEAD = f"game: {ZOO}\nplayers: Ana, Ben\n"


def card(page, text):
    return page.locator(".verdict", has_text=text)


def rank(page, **ranks):
    for name, place in ranks.items():
        page.get_by_label(f"Rank: {name}").select_option(str(place))


def test_a_repair_asks_what_was_turned_up_and_is_taken_back_after_a_reload(page):
    open_logs(page, {"log.txt": HEAD + "Ana load 1\nBen draw wolf\nBen load 2\n"})
    repair = page.locator(".mends li", has_text="Ana draw").first.get_by_role("button")
    click(page, repair)
    tap(page, "Close")
    expect(page.locator(".decided")).to_have_count(0)
    click(page, repair)
    tap(page, "male giraffe")
    expect(page.locator(".decided")).to_have_text("Mended")
    expect(card(page, "incomplete")).to_contain_text("Ana draw giraffe-male")
    page.fill("[name=title]", "Cup")
    page.reload()
    tap(page, "Take back", card(page, "Mended"))
    expect(page.locator(".judged")).to_have_text("illegal")
    tap(page, "Undo")
    expect(page.locator(".decided")).to_have_text("Mended")


def test_rulings_give_the_same_standings_in_a_folder(page, tmp_path):
    files = {"a.csv": DUEL, "b.txt": "game: chess\nid: Table 7\n", "c.txt": HEAD + "Ana flies\n"}
    open_logs(page, files)
    tap(page, "Rule on this game", card(page, "b.txt"))
    dialog = page.locator("dialog")
    dialog.locator("[name='ruling game']").select_option(ZOO)
    dialog.get_by_placeholder("Name in seat 1").fill("Cleo")
    dialog.get_by_placeholder("Name in seat 2").fill("Dev")
    rank(page, Cleo=1)
    tap(page, "Count these ranks")
    expect(dialog.locator(".fault")).to_have_text("Dev needs a rank.")
    rank(page, Dev=1)
    dialog.get_by_label("Reason").fill("The <b>bell</b> rang")
    tap(page, "Count these ranks")
    expect(card(page, "Ruled on")).to_contain_text("1. Cleo, 1. Dev (The <b>bell</b> rang)")
    tap(page, "Rule on this game", card(page, "c.txt"))
    tap(page, "Leave the game out")
    expect(card(page, "c.txt")).to_contain_text("Left out by a ruling")
    expect_points(page, Ana=1, Cleo=0.5, Dev=0.5, Ben=0)

    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "event.toml").write_bytes(saved_as(page, "Save only the settings")[1])
    done = CliRunner().invoke(main, ["check", str(tmp_path), "--json", "--strict"])
    [table] = json.loads(done.stdout)["standings"]
    assert done.exit_code == 0
    assert [row["points"] for row in table["rows"]] == [1, 0.5, 0.5, 0]


def test_rank_and_name_stay_in_sight_on_the_players_page(page, tmp_path):
    names = ["Annemarie Oberhuber-Schwarzenberger", "Ben"]
    rows = [f"{number},1,{name},{len(name) % 9}" for number in range(1, 7) for name in names]
    (tmp_path / "a.csv").write_text(sheet(*rows))
    CliRunner().invoke(main, ["check", str(tmp_path), "--publish", str(tmp_path / "p.html")])
    page.set_viewport_size({"width": 360, "height": 640})
    page.set_content((tmp_path / "p.html").read_text())
    cells = page.locator("tbody tr:first-child > *").all()
    before = [cell.bounding_box() for cell in cells[:2]]
    page.locator(".scroll").evaluate("table => table.scrollTo(9999, 0)")
    assert [round(cell.bounding_box()["x"]) for cell in cells[:2]] == [
        round(box["x"]) for box in before
    ]
    last = cells[-1].bounding_box()
    assert before[1]["x"] + before[1]["width"] <= last["x"] <= 360 - last["width"]


def test_the_card_tells_a_broken_rule_from_a_slip(page):
    open_logs(page, {"log.txt": HEAD + "Ana draw wolf\nBen load 1\n"})
    click(page, page.locator(".verdict .breach button"))
    expect(card(page, "Mended")).to_contain_text("A rule was broken at the table.")
