"""The page's JavaScript: it knows no rule, and keeps to what Safari 15.4 has."""

import re
import shutil
import subprocess

import pytest

import referee
from referee.tournament.ranking.records import KEYS
from referee.wire.envelopes import LEVELS
from tests.clients.pages import install
from tests.support import ROOT

PAGE = ROOT / "referee/page/static"
SOURCE = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))


def quoted(words):
    """Those that stand as strings, other than as the page's own word, class or type of input."""
    own = r'(?<!say\()(?<!class: )(?<!type: (?="search"))'
    return [word for word in words if re.search(f'{own}"{word}"', SOURCE)]


def test_it_names_no_game_piece_or_move():
    for game in referee.catalogue():
        assert (
            quoted([game["id"], *game["pieces"], *(move["type"] for move in game["moves"])]) == []
        )


def test_it_keeps_no_copy_of_the_ranking_keys_or_the_bots_levels():
    # `points` is also a setting, and `random` a dealer.
    assert quoted({*KEYS, *LEVELS} - {"points", "random"}) == []


def test_each_word_that_it_says_exists(client):
    words = client.get("/page/words.json").json["words"]
    said = set(re.findall(r'\bsay\("(\w+)"', SOURCE))
    assert len(said) > 100
    assert said - words.keys() == set()


@pytest.mark.slow
def test_tsc_refuses_what_safari_15_lacks(program, tmp_path):
    npm = program("npm")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    install(npm, "--omit=optional", tmp_path)  # Biome's binary is optional, and large
    page = tmp_path / PAGE.relative_to(ROOT)
    page.mkdir(parents=True)
    names = [
        "[1].at",
        "AbortSignal.timeout",
        "[1].toSpliced",
        "Object.groupBy",
        "document.body.inert",
    ]
    (page / "new.js").write_text("".join(f"console.log({name});\n" for name in names))
    done = subprocess.run([npm, "exec", "tsc"], cwd=tmp_path, capture_output=True, timeout=120)
    assert re.findall(r"new\.js\((\d+)", done.stdout.decode()) == ["2", "3", "4", "5"]
