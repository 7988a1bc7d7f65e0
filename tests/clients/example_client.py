"""The steps by which a developer builds the TypeScript example, and a player plays it."""

import random
import shutil
import subprocess

from playwright.sync_api import expect

from tests.support import ROOT

EXAMPLE = ROOT / "examples/typescript"
GAME_NAMES = ("Zooloretto Junior", "Wildtastic Five")
MOST_MOVES = 400


def copy_example(root):
    """Copy the example and the document that it is typed from, and return the example's folder."""
    folder = root / "examples/typescript"
    built = shutil.ignore_patterns("node_modules", "device", "*.js", "*.d.ts")
    shutil.copytree(EXAMPLE, folder, ignore=built)
    shutil.copy(ROOT / "openapi.yaml", root)
    return folder


def use_server(folder, url):
    _replace(folder / "api.ts", "http://127.0.0.1:8000", url)


def use_device(folder):
    """The static build must be in the folder's `device` before the example is compiled."""
    _replace(folder / "api.ts", "// import { fetch }", "import { fetch }")


def _replace(path, old, new):
    source = path.read_text("utf-8")
    assert source.count(old) == 1
    path.write_text(source.replace(old, new), "utf-8")


def build(folder, npm):
    for command in ([npm, "install", "--no-audit"], [npm, "run", "build"]):
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=300, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr


def press(page, button):
    """Click, and wait for the referee's answer, which on a device may first start Python."""
    button.click()
    page.locator("body:not([inert])").wait_for(timeout=120_000)


def start_game(page, name):
    press(page, page.get_by_role("button", name=name))
    expect(page.get_by_role("alert")).to_be_empty()


def play_a_move(page):
    # A player who always took the first choice could hoard the pieces, and no game would end.
    press(page, random.choice(page.locator("section button").all()))
    assert page.get_by_role("alert").text_content() == ""


def play_to_the_end(page):
    for _ in range(MOST_MOVES):
        if not page.locator("section button").count():
            break
        play_a_move(page)
    expect(page.locator("h2")).to_contain_text("The game is over, won by ")
    expect(page.locator("li").first).to_have_text(page.locator("h2").text_content())
