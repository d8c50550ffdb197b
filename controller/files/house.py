"""House-rule files: finding them by path or name, and writing one out to edit."""

import os
from pathlib import Path

from ratscrew.controller.files.folders import rules_folder
from ratscrew.controller.files.toml import read_toml, toml_value
from ratscrew.engine.errors import RatscrewError, choose, find
from ratscrew.engine.rules.options import FORMAT, OPTIONS, house_rules
from ratscrew.engine.rules.rules import PRESETS, Rules
from ratscrew.engine.values import place, text


def _files() -> dict[str, Path]:
    try:
        paths = sorted(rules_folder().iterdir())
    except OSError:
        return {}
    # Notepad adds .txt, and macOS leaves ._ files on memory sticks.
    wanted = (p for p in paths if p.name.lower().endswith((".toml", ".toml.txt")))
    return {_name(path): path for path in wanted if not path.name.startswith(".")}


def _name(path: Path) -> str:
    return text(Path(path.name.removesuffix(".txt")).stem)


def _read(path: Path) -> Rules:
    with place(str(path)):
        return house_rules(read_toml(path), _name(path))


def load_rules(wanted: str) -> Rules:
    """A preset, a file in the rules folder, or the file at a path."""
    if wanted in PRESETS:
        return PRESETS[wanted]
    path, files = Path(os.path.expanduser(wanted)), _files()
    if os.path.isfile(path) or "/" in wanted or os.sep in wanted:
        return _read(path)
    if wanted.lower().endswith(".toml"):
        name = find(_name(path), files)
        return _read(files[name] if name else path)
    name = choose(wanted, [*files, *PRESETS], "rules")
    return PRESETS[name] if name in PRESETS else _read(files[name])


def rule_book() -> tuple[dict[str, Rules], list[str]]:
    """All the rules there are, and what is wrong with any file that was left out."""
    book, problems = dict(PRESETS), []
    for name, path in _files().items():
        try:
            if find(name, PRESETS):
                raise RatscrewError(f"{path}: a preset has that name. Rename the file.")
            book[name] = _read(path)
        except RatscrewError as error:
            problems.append(str(error))
    return book, problems


def rules_as_toml(rules: Rules) -> str:
    lines = [f"# House rules for ratscrew, starting from {rules.name}.", f"format = {FORMAT}"]
    for key, option in OPTIONS.items():
        lines += ["", f"# {option.help}", f"{key} = {toml_value(getattr(rules, key))}"]
    lines += [
        "",
        '# Your own patterns, oldest card first: ranks, "." for any card, and x, y, z for a',
        '# rank that repeats. For example: hoagie = "x . . x"',
        "[custom_patterns]",
        *(f"{toml_value(name)} = {toml_value(shape)}" for name, shape in rules.custom_patterns),
    ]
    return "\n".join(lines) + "\n"
