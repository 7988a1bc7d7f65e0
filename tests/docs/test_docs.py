"""The docs are run, and held against the code."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from referee.api.problems import STATUSES
from referee.api.settings import SETTINGS
from tests.docs.reference import pages
from tests.support import ROOT, report_on

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
BLOCKS = [
    (name, *block)
    for name, text in TEXTS.items()
    for block in re.findall(r"^```(.+?)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
]
RUN_ELSEWHERE = ("console", "pycon", "js", "sh")  # `js` in test_device.py, and `sh` by people
MARK = "--- next command ---"


def commands(page):
    """Each with the output that the page shows. `> ` continues a command."""
    session = "".join(text for name, kind, text in BLOCKS if (name, kind) == (page, "console"))
    found = re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
    return [(command.replace("\n> ", "\n"), output) for command, output in found]


def outputs(page, url, folder):
    shutil.copytree(ROOT / "examples/tournament", folder / "examples/tournament")
    script = f"echo {MARK}\n".join(command for command, _ in commands(page)).replace(
        "http://127.0.0.1:8000", url
    )
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-c", script],
        cwd=folder,
        env={"PATH": path, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=240,
        check=False,
    )
    return done.stdout.split(f"{MARK}\n")


@pytest.mark.parametrize("page", [name for name in PAGES if commands(name)])
def test_console_examples(page, server, program, tmp_path):
    for needed in ("bash", "curl", "jq"):
        program(needed)
    for (command, shown), printed in zip(
        commands(page), outputs(page, server.url, tmp_path), strict=True
    ):
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), (
            f"{command}{printed}"
        )


def test_python_examples():
    result = doctest.testfile(str(PAGES["python.md"]), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


@pytest.mark.parametrize(
    ("kind", "text"),
    [(kind, text) for _, kind, text in BLOCKS if kind not in RUN_ELSEWHERE],
    ids=lambda value: value[:14],
)
def test_any_other_example_is_a_log_with_its_verdict(kind, text):
    assert report_on(text)["verdict"] == kind.partition(" log ")[2]


def test_the_generated_pages_are_current():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text


@pytest.mark.parametrize(
    "page",
    [*PAGES.values(), ROOT / "CHANGELOG.md", ROOT / "benchmarks/README.md"],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_links(page):
    for link in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8")):
        target, _, anchor = link.partition("#")
        path = page.parent / target
        assert path.exists(), link
        if anchor:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [title.lower().replace(" ", "-") for title in titles], link


def test_the_source_names_only_pages_that_exist():
    files = [path for path in (ROOT / "referee").rglob("*.*") if path.suffix != ".pyc"]
    text = "".join(path.read_text("utf-8") for path in [*files, ROOT / "openapi.yaml"])
    named = set(re.findall(r"\b(?:docs|benchmarks)/[\w-]+\.md", text))
    assert {name for name in named if not (ROOT / name).exists()} == set() != named


def test_every_setting_and_code_is_documented():
    for setting in SETTINGS:
        assert (
            f"| `{setting.flag}` | `{setting.default}` | {setting.about} |" in TEXTS["running.md"]
        )
    assert [
        code
        for code, status in STATUSES.items()
        if f"| {status} | `{code}` |" not in TEXTS["api.md"]
    ] == ["internal_error"]
