"""What the tests of the page at a real table share."""

from playwright.sync_api import expect

from tests.clients.pages import settle

TURNS = ["Ana draw llama", "Ana load 1", "Ben draw impala", "Ben load 2"]


def begin_log(page, tmp_path, game, players, lines):
    path = tmp_path / "game.txt"
    path.write_text("\n".join([f"game: {game}", f"players: {players}", *lines]))
    page.goto("/#table")
    page.set_input_files("input[type=file]", path)
    settle(page)


def take_repair(page):
    """The likeliest, with the likeliest piece if it asks for one."""
    page.locator(".repairs button").first.click()
    page.wait_for_function(
        "() => !document.querySelector('dialog') || document.querySelector('.guesses')"
    )
    if page.locator(".guesses").count():
        page.locator(".guesses button").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)
