"""Puts the static build together. `build` runs this under Pyodide, with three folders mounted.

All that a browser loads lies in one folder, which is named after its content. So no cache, and no
upload that is half done, can mix two builds.
"""

import hashlib
import json
import re
import shutil
from html import escape
from pathlib import Path

import licences
import modules

from referee.language import CODES, load
from referee.page.messages import WORDS
from referee.page.routes import PAGE, POLICY

SOURCE, WORK, OUT = Path("/source"), Path("/work"), Path("/out")
PACKAGES, NPM = WORK / "packages", WORK / "node_modules"
BUILD = re.compile(r"referee-[0-9a-f]{12}")
UNFILLED = b'{ folder: "", sizes: {} }'  # in sw.js
WHILE_LOADING = ("downloading", "starting", "too_old", "not_started", "again")

Files = dict[str, bytes]  # by their paths


def main() -> None:
    own = _read(SOURCE / "device") | _read(PAGE, "page/") | _python()
    own["licences.txt"] = licences.text(PACKAGES, NPM).encode()
    digest = hashlib.sha256(repr([sorted(own.items()), _index("")]).encode())
    build = f"referee-{digest.hexdigest()[:12]}"
    service_worker = own.pop("sw.js")
    top = {
        "index.html": _index(build).encode(),
        "referee.js": f'export {{ fetch }} from "./{build}/fetch.js";\n'.encode(),
    }
    # The service worker takes these from the build's folder, where they cannot be another's.
    own |= {f"top/{name}": content for name, content in top.items()}
    contents = {"folder": build, "sizes": {name: len(content) for name, content in own.items()}}
    top["sw.js"] = service_worker.replace(UNFILLED, json.dumps(contents).encode())
    top["referee.d.ts"] = (SOURCE / "referee.d.ts").read_bytes()

    _write(own, OUT / build)
    _write(top, OUT)
    for path in OUT.iterdir():
        if BUILD.fullmatch(path.name) and path.name != build:
            shutil.rmtree(path)


def _python() -> Files:
    pyodide = NPM / "pyodide"
    return {
        "packages.bin": modules.packed(PACKAGES),
        "pyodide/python_stdlib.zip": modules.compiled_zip(pyodide / "python_stdlib.zip"),
        "pyodide/pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide/pyodide-lock.json": (pyodide / "pyodide-lock.json").read_bytes(),
        # Some hosts give .mjs a type that browsers will not run.
        "pyodide/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
    }


def _index(build: str) -> str:
    """The served page's, with `start.js` in the place of its script."""
    words = {
        code: {name: load(code).template(WORDS[name]) for name in WHILE_LOADING} for code in CODES
    }
    # A policy in the page itself may not say who frames it.
    policy = POLICY.replace("frame-ancestors 'none'", "manifest-src 'self'")
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
  <link rel="manifest" href="./{build}/manifest.json">
  <link rel="apple-touch-icon" href="./{build}/icon-192.png">
  <link rel="stylesheet" href="./{build}/start.css">
  <script type="module" src="./{build}/start.js"></script>"""
    body = f"""<body data-words="{escape(json.dumps(words))}">
  <div id="loading"><h1>Referee</h1><p role="status"></p><progress></progress></div>
  <noscript>This page needs JavaScript.</noscript>
</body>"""
    html = (PAGE / "index.html").read_text("utf-8").replace('"./page/', f'"./{build}/page/')
    html = re.sub("<script.*</script>", lambda _: head, html)
    return re.sub("(?s)<body>.*</body>", lambda _: body, html)


def _read(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {f"{prefix}{path.relative_to(folder)}": path.read_bytes() for path in paths}


def _write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        # Pyodide knows no umask, and would let everyone write.
        path = folder / name
        for parent in reversed(path.parents):
            parent.mkdir(0o755, exist_ok=True)
        path.write_bytes(content)
        path.chmod(0o644)
