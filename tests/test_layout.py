"""Tests share helpers through helper modules, never through each other."""

import ast

from tests.support import ROOT


def imported_names(path):
    """Each dotted name that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = "tests" if node.level else ""
            yield from (
                ".".join(filter(None, [package, node.module, alias.name])) for alias in node.names
            )


def test_nothing_imports_a_test_module():
    offences = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in imported_names(path)
        if name.startswith("tests.") and ".test_" in name
    ]
    assert offences == []
