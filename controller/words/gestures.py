"""How to press."""

from ratscrew.engine.translation import _, pgettext

GAP = "   ·   "


def hints(*parts: str) -> str:
    return GAP.join(part for part in parts if part)


def menu() -> str:
    return _("menu")


def pause() -> str:
    return _("pause")


def stop() -> str:
    return _("stop")


def for_the_host(what: str, host_key: str | None) -> str:
    if host_key:
        key = pgettext("key", "Space") if host_key == "Space" else host_key
        return _("{key}: {what}").format(key=key, what=what)
    return _("Hold 5 s, then tap: {what}").format(what=what)


def holding(done: str, coming: str) -> str:
    return hints(
        done and _("Let go: {what}").format(what=done),
        coming and _("Keep holding: {what}").format(what=coming),
    )


def tap_for(what: str) -> str:
    return _("Tap: {what}").format(what=what)


def question(name: str, still_down: bool, by_tap: str, by_hold: str) -> str:
    again = _("{name}, let go, then press again") if still_down else _("{name}, press again")
    return hints(
        again.format(name=name),
        by_tap and tap_for(by_tap),
        by_hold and _("Hold: {what}").format(what=by_hold),
    )


def key(label: str) -> str:
    return _("key {letter}").format(letter=label)
