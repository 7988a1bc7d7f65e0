"""A program that only plays loads no spreadsheet, encoding, process or server code."""

import subprocess
import sys

import pytest

UNWANTED = {
    *("csv", "lxml", "openpyxl", "pyexpat", "xlrd", "xlsxwriter", "xml"),
    *("chardet", "charset_normalizer"),
    *("multiprocessing", "resource", "subprocess"),
    *("flask", "gevent", "gunicorn", "werkzeug"),
}
PLAY = """
import referee

for game in referee.catalogue():
    position = referee.new(game["id"], ["Ann", "Ben"], seed="imports", lang=LANG)
    position.explain(), position.render(), position.hint()
    position = position.play(position.legal_moves[0])
    position = position.advance(bots={"Ann": "greedy", "Ben": "random"})
    assert referee.inspect(position.state, lang=LANG).scoring == position.scoring
"""
EPISODE = """
from referee.pettingzoo import env

table = env("zooloretto-junior", 2)
table.reset(seed=1)
table.step(int(table.last()[0]["action_mask"].argmax()))
"""


def loaded_by(program):
    """The top-level modules that a fresh interpreter holds after running the program."""
    command = [sys.executable, "-c", f"{program}\nimport sys\nprint(*sys.modules)"]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return {name.partition(".")[0] for name in printed.split()}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_playing_loads_nothing_unwanted(lang):
    assert loaded_by(f"LANG = {lang!r}{PLAY}") & UNWANTED == set()


def test_the_environment_adds_nothing_unwanted_to_what_pettingzoo_loads():
    assert loaded_by(EPISODE) & UNWANTED <= loaded_by("import gymnasium, pettingzoo")


def test_an_audit_loads_its_readers():
    assert {"chardet", "xlrd"} <= loaded_by("import referee\nreferee.audit('Ann')")


def test_the_application_loads_no_reader_of_files_where_it_cannot_fork():
    """As on a device, which must start quickly."""
    program = """
import referee.isolation
referee.isolation.CAN_FORK = False
from referee.wsgi import app
assert app.test_client().get("/page/words.json").json
"""
    assert loaded_by(program) & {"apispec", "chardet", "xlrd", "xlsxwriter"} == set()
