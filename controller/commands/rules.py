"""`ratscrew rules`."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from ratscrew.controller.files.folders import replace_file, rules_folder, why
from ratscrew.controller.files.house import load_rules, rule_book, rules_as_toml
from ratscrew.controller.outputs.terminal import say
from ratscrew.engine.errors import RatscrewError, find, quote
from ratscrew.engine.rules.explain import explain, summary
from ratscrew.engine.rules.rules import DEFAULT, PRESETS, Rules


def command(args: Namespace) -> int:
    if args.name is None and not args.toml and args.write is None:
        _list()
        return 0
    rules = load_rules(DEFAULT if args.name is None else args.name)
    if args.write is not None:
        _write(rules, args.write)
    elif args.toml:
        print(rules_as_toml(rules), end="")
    else:
        print(rules.name, *explain(rules), sep="\n")
    return 0


def _list() -> None:
    book, problems = rule_book()
    width = max(map(len, book))
    for name, rules in book.items():
        print(f"{name:{width}}  {summary(rules)}{' (the default)' * (name == DEFAULT)}")
    print(f"\nExplain one: ratscrew rules NAME\nYour own go in {rules_folder()}")
    print("Start from any: ratscrew rules classic --write ours")
    for problem in problems:
        say(f"ratscrew: {problem}", error=True)


def _write(rules: Rules, target: str) -> None:
    named = not target.lower().endswith(".toml") and os.sep not in target
    if named and (find(target, PRESETS) or not target.strip(". ")):
        raise RatscrewError(f"{quote(target)} is a preset's name, or no name. Choose another.")
    path = rules_folder() / f"{target}.toml" if named else Path(os.path.expanduser(target))
    if os.path.lexists(path):
        raise RatscrewError(f"{path} already exists. Edit it, or choose another name.")
    try:
        replace_file(path, rules_as_toml(rules))
    except OSError as error:
        raise RatscrewError(f"cannot write {path} ({why(error)}). Choose another place.") from None
    print(f"Wrote {path}. Edit it, then: ratscrew play --rules {shlex.quote(target)}")
