"""The engine has no clock, thread, file or device, and the outputs cannot reach into it."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
ALLOWED = {
    *("bisect", "collections", "contextlib", "dataclasses", "difflib", "enum", "math"),
    *("functools", "itertools", "json", "operator", "random", "re", "typing", "unicodedata"),
}


def used(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")
        elif isinstance(node, ast.Name) and node.id in ("open", "print", "__import__"):
            yield node.id


def impure(source):
    names = (name for name in used(source) if not name.startswith("ratscrew.engine"))
    return {name for name in names if name.split(".")[0] not in ALLOWED}


def sources(folder):
    found = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py")}
    assert len(found) > 5
    return found.items()


def test_the_engine_is_pure():
    assert {name: found for name, text in sources("engine") if (found := impure(text))} == {}


def test_the_check_sees_what_it_should():
    source = "import time\nfrom ratscrew.controller import cli\nfrom ratscrew.engine import units"
    assert impure(source) == {"time", "ratscrew.controller"}
