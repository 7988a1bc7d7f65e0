"""Compiles Python's modules ahead of time, since a device would do so anew at every start."""

import gzip
import io
import json
import marshal
import re
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from referee.language import CODES
from referee.service.document import document

UNUSED = re.compile(
    rf"""
    (bin|pytz/zoneinfo|tqdm|_?yaml)/
    | babel/locale-data/(?!({"|".join(["root", *CODES])})\.dat)
    | .*/(__pycache__|benchmarks|tests)/
    | .*\.dist-info/(?!METADATA)
    | .*\.(pyi|pyd) | .*(?<!emscripten)\.so
    | referee/page/static/
    """,
    re.VERBOSE,
)


def packed(packages: Path) -> bytes:
    """A line of JSON with each file's size, and then their bytes, all gzipped.

    Pyodide takes longer to unpack a zip than to import what is in it.
    """
    paths = {str(path.relative_to(packages)): path for path in sorted(packages.rglob("*"))}
    paths["bridge.py"] = Path(__file__).with_name("bridge.py")
    files = dict(
        _compiled(name, path.read_bytes())
        for name, path in paths.items()
        if path.is_file() and not UNUSED.match(name)
    )
    files["referee/openapi.json"] = json.dumps(document().data).encode()
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)


def compiled_zip(path: Path) -> bytes:
    out = io.BytesIO()
    with ZipFile(path) as sources, ZipFile(out, "w") as compiled:
        for source in sources.namelist():
            name, content = _compiled(source, sources.read(source), "pyodide" in source)
            compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return out.getvalue()


def _compiled(name: str, content: bytes, keeps_docstrings: bool = True) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    # The rest of the header describes a source file, and none is shipped.
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
