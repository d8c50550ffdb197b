"""The pages for the table itself: sound, screen, keys, and the ways out."""

from functools import partial

from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.menus.page import (
    Item,
    Page,
    Step,
    confirm,
    goes,
    link,
    one_of,
    switch,
    then,
)
from ratscrew.controller.outputs.sound import sound_cards
from ratscrew.controller.outputs.tunes import Tune
from ratscrew.controller.scenes.where import Quit, ToKeys, ToLogin, ToTapAlong


def sound_item(stage: Stage) -> Item:
    cards: list[str] = []

    def try_out(**changes: object) -> None:
        stage.choices.choose(**changes)
        stage.sound(Tune.VICTORY)

    def page() -> Page:
        settings, volumes = stage.choices.settings, [(f"{n}%", n) for n in (25, 50, 75, 100)]
        outputs = [("Automatic", ""), *((card, card) for card in cards)]
        items = [
            switch("Sound", not settings.muted, lambda on: try_out(muted=not on)),
            one_of("Volume", volumes, settings.volume, lambda volume: try_out(volume=volume)),
            Item("Test sound", then(partial(stage.sound, Tune.VICTORY))),
            one_of("Output", outputs, settings.sound_card, lambda card: try_out(sound_card=card)),
        ]
        return Page("Sound", items if cards else items[:-1])

    def look() -> None:
        cards[:] = sound_cards()

    return Item("Sound", then(look, link("", page).act()))


def screen_page(stage: Stage, in_game: bool) -> Page:
    settings, choose = stage.choices.settings, stage.choices.choose
    lag = Item("Measure the TV's lag", ToTapAlong, f"{settings.screen_lag_ms} ms")
    items = [
        switch("Calm: no motion", settings.calm, lambda on: choose(calm=on)),
        switch("Four-colour deck", settings.four_colour, lambda on: choose(four_colour=on)),
        switch("Screen lies flat", settings.flat, lambda on: choose(flat=on)),
    ]
    return Page("Screen", items if in_game else [*items, lag])


def keys_page(stage: Stage) -> Page:
    blank = ("",) * len(stage.choices.settings.keys)
    reset = partial(stage.choices.choose, keys=blank, flip_keys=blank)
    items = [
        goes("Learn the buttons", ToKeys(flips=False)),
        goes("Learn flip buttons", ToKeys(flips=True)),
        Item("Use the usual keys", then(reset, Step.BACK)),
    ]
    return Page("Keys", items)


def table_item(stage: Stage, in_game: bool = False) -> Item:
    setup = stage.setup
    label = "Switch off" if setup.can_switch_off else "Quit"
    off = confirm(
        f"{label}?", f"Yes, {label.lower()}", lambda: Quit(setup.can_switch_off), "No, stay on"
    )
    login = confirm("Log in? Alt-F1 or any button comes back", "Yes, log in", ToLogin)
    items = [
        link(label, off),
        sound_item(stage),
        link("Screen", partial(screen_page, stage, in_game)),
        *(
            [link("Keys", partial(keys_page, stage))]
            if stage.device.has_keys and not in_game
            else []
        ),
        *([link("Log in", login, note="For a keyboard")] if setup.booted else []),
    ]
    return link("Table", lambda: Page("Table", items), f"sound, screen, {label.lower()}")
