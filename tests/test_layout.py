"""Tests share helpers through helper modules alone, and variables have real names."""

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


def variables(path):
    """The name and line of each variable that a file binds, parameters included."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.arg(arg=name)
                | ast.alias(asname=str(name))
                | ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(name=str(name))
                | ast.MatchMapping(rest=str(name))
            ):
                yield name, node.lineno


def test_no_variable_is_called_it():
    offences = [
        f"{path.relative_to(ROOT)}:{line}"
        for folder in ("referee", "benchmarks", "tests")
        for path in (ROOT / folder).rglob("*.py")
        for name, line in variables(path)
        if name == "it"
    ]
    assert offences == []
