"""How to press."""

GAP = "   ·   "
TAP, HOLD = "tap", "hold"
BACK, CLOSE, MENU, MORE, PAUSE = "back", "close", "menu", "More…", "pause"
BY_COLOUR = f"Press the button beside your choice{GAP}Hold 2 s: back"
BY_SEAT = f"Press their button{GAP}Hold 2 s: back"
BY_STEPS = f"Tap: next{GAP}Hold, then let go: choose{GAP}Hold 2 s: back"
BY_KEYS = f"Arrows and Enter, or click{GAP}Esc: back"
BY_TYPING = f"Type, then Enter{GAP}Esc: back"


def hints(*parts: str) -> str:
    return GAP.join(filter(None, parts))


def either(labels: list[str]) -> str:
    return ", or ".join(labels)


def holding(done: str, coming: str) -> str:
    return hints(done and f"Let go: {done}", coming and f"Keep holding: {coming}")


def question(name: str, still_down: bool, by_hold: dict[bool, str]) -> str:
    ways = [f"{'Hold' if held else 'Tap'}: {label}" for held, label in by_hold.items()]
    return f"{name}, {'let go, then press' if still_down else 'press'} again. {hints(*ways)}"


def choosing(name: str | None) -> str:
    return f"{name or 'The host'} opened the menu"


def key(label: str) -> str:
    return f"key {label}"
