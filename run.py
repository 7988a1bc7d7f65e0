"""Sets up the project in `.venv` if need be, and runs it. Needs nothing but Python 3.11 or later.

python3 run.py serve        any `referee` command, with its arguments
python3 run.py test         the tests on all cores, with any arguments for pytest
python3 run.py test -m ''   the slow tests too
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ("pytest", "--numprocesses=logical", "--dist=worksteal", "-m", "not slow")


def install(extras: str) -> None:
    """Only when what is to be installed has changed."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up in {VENV}", file=sys.stderr)
    if not any(PYTHON.parent.glob("pip*")):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "-c", "constraints.txt", "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True
    )
    stamp.write_text(digest)


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except subprocess.CalledProcessError:
        sys.exit("The setup failed. On Debian and Ubuntu, it needs the package python3-venv.")
    if testing:
        os.chdir(ROOT)
    command = [
        str(PYTHON),
        "-m",
        *([*PYTEST, *arguments[1:]] if testing else ["referee", *arguments]),
    ]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Referee needs Python 3.11 or later.")
    main(sys.argv[1:])
