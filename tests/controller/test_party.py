"""A party with nothing but its buttons."""

from collections import defaultdict
from itertools import pairwise
from random import Random

import pytest

from ratscrew.controller.files.folders import rules_folder
from ratscrew.controller.files.records import record_paths
from ratscrew.engine.events import End, Pause, Start
from ratscrew.engine.units import SECOND


def house_rules(name, text):
    rules_folder().mkdir(parents=True, exist_ok=True)
    (rules_folder() / f"{name}.toml").write_text(text)


def play_out(table, seat):
    """One seat slaps every pattern, until the winner's screen."""
    while table.view.confetti is None:
        if table.party.scene.live.ahead.play.position.patterns:
            table.slap(seat)
        table.wait(ms=250)
    table.wait(s=3)


def test_from_start_up_through_two_games_to_switching_off(start, home):
    (home / "model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    house_rules("quick", "minutes = 0.5")
    table = start("--seed", 2)
    for seat in (1, 3, 6):
        table.tap(seat)
    table.wait(s=1)
    assert table.lit_lamps == [1, 3, 6]
    table.hold(3)
    table.choose(3, "Rules", "quick", "Pace", "Frantic", "Back to the table")
    table.flip()
    play_out(table, 6)
    assert table.view.headline == "Yellow wins!"
    assert table.view.centre.rows[0].label == "Quickest hand"

    table.hold(1)
    table.choose(1, "Rules", "three-strikes", "Sound", "Leave the table")
    table.tap(2)
    table.flip()
    play_out(table, 2)
    first, second = table.all(Start)
    assert (first.seats, first.rules.name, first.rules.beat_ms) == ((1, 3, 6), "quick", 500)
    assert (second.seats, second.rules.name, second.first) == ((2, 3, 6), "three-strikes", 3)
    assert [seat.figure for seat in table.view.seats] == ["1", "1", "0"]

    table.hold(2)
    table.choose(2, "Switch off", "Yes, switch off")
    assert (table.party.finished, table.lit_lamps) == ("switch-off", [])
    table.close()
    settings = start().evening.settings
    assert (settings.rules, settings.muted) == ("three-strikes", True)


def test_eight_guests_are_playing_within_thirty_seconds(start):
    table = start()
    began_ns = table.now_ns
    for seat in range(1, 9):
        table.wait(s=2)
        table.tap(seat)
    table.flip()
    assert table.all(Start)[0].seats == tuple(range(1, 9))
    assert table.now_ns - began_ns < 30 * SECOND


def test_one_person_alone_gets_a_bot_and_can_add_more(start):
    table = start()
    table.tap(2)
    assert [s.name for s in table.view.seats if not s.dim] == ["Keen bot", "Blue"]
    table.hold(2)
    table.choose(
        2, "Bots", "Add a bot", "Add a bot", "Strength", "Fierce", "Back", "Back to the table"
    )
    table.flip()
    assert table.all(Start)[0].names == ("Fierce bot", "Blue", "Fierce bot 2")


def test_wild_slapping_sets_off_no_gesture_and_no_lamp_flashes_fast(start):
    house_rules("quick", "minutes = 0.3")
    table, rng = start("--rules", "quick", "--seed", 1), Random(1)
    flashes, lit = defaultdict(list), set()

    def watch(view):
        assert not table.party.scene.menu
        for seat in view.lit - lit:
            flashes[seat].append(table.now_ns)
        lit.clear()
        lit.update(view.lit)

    table.on_view = watch
    for _ in range(700):
        table.button(rng.choice([1, 2, 3, 4]), rng.random() < 0.5)
        table.wait(ms=rng.uniform(5, 150))
    assert table.all(End) and not table.all(Pause)
    assert all(t[i + 3] - t[i] >= SECOND for t in flashes.values() for i in range(len(t) - 3))


def test_a_hold_pauses_and_hides_the_pile(deal):
    table = deal("2c 4c 6c 8c Tc 3d/3c 5c 7c 9c 2d 4d", "minutes = 1")
    table.flip()
    table.hold(1, s=1.7)
    flips = table.flips
    table.wait(s=100)
    assert (table.view.headline, table.view.centre.text, table.flips) == ("Paused", "II", flips)
    table.tap(2)
    table.flip()
    assert table.view.clock > "0:55"


def test_a_winning_hand_may_rest_on_its_button(deal):
    table = deal("7c 4c 6c/7d 5c 8c")
    table.flip(2)
    table.hold(1, s=2)
    assert not table.party.scene.menu


def test_an_untouched_game_pauses_unless_there_is_nothing_to_slap(start):
    for rules, pauses in (("classic", 1), ("beggar-my-neighbour", 0)):
        table = start("play", "--players", 4, "--rules", rules, "--seed", 3)
        table.wait(s=120)
        assert not table.all(Pause)
        table.wait(s=4)
        assert (len(table.all(Pause)), table.all(End)) == (pauses, [])
        table.close()


def test_left_alone_it_plays_a_demonstration_that_a_press_ends(start):
    table = start()
    table.wait(s=40)
    assert table.view.clock == "DEMO" and sum(int(s.figure) for s in table.view.seats) <= 52
    table.tap(5)
    assert table.evening.joined == {5} and table.view.headline.startswith("Starting in")
    assert record_paths() == []


def test_practice_teaches_each_pattern_in_half_a_minute(start):
    table = start("--rules", "everything")
    table.hold(1)
    table.choose(1, "Practice round")
    began_ns = table.now_ns
    table.tap(2)
    assert table.view.headline == "Too soon, Blue!"
    for pattern in table.evening.rules.patterns:
        table.until(lambda pattern=pattern: table.view.headline == f"{pattern.capitalize()}: SLAP!")
        table.tap(2)
        assert table.lit_lamps == [2]
    table.until(lambda: table.view.headline.startswith("Starting"))
    assert 29 < (table.now_ns - began_ns) / SECOND < 31


def test_the_mode_is_switched_from_the_buttons_and_remembered(start):
    table = start()
    table.hold(1)
    table.choose(1, "Referee real cards")
    table.close()
    table = start("play")
    assert table.view.headline == "Press your button to join"
    table.close()
    table = start()
    assert table.view.status.startswith("Referee")
    table.hold(1, s=3.5)
    table.choose(1, "Let the table deal")
    assert table.view.headline == "Press your button to join"


def test_handicaps_by_hand_from_the_menu(start):
    table = start()
    table.tap(2)
    table.hold(1)
    table.choose(1, "Handicaps", "Handicaps", "Blue", "Blue", "Blue", "Back", "Back to the table")
    table.flip()
    assert table.view.seats[1].tag.endswith("+100 ms")


def test_a_set_number_of_games_runs_unattended(deal):
    table = deal("Jc/2d", "", "--games", 3)
    table.until(lambda: table.party.finished)
    starts = table.all(Start)
    assert [s.first for s in starts] == [1, 2, 1]
    assert all(a.t_ns < b.t_ns for a, b in pairwise(starts))


@pytest.mark.parametrize("seed", range(2))
def test_a_child_pressing_and_holding_at_random_breaks_nothing(start, run, seed):
    house_rules("quick", "minutes = 0.1\nstrikes = 2")
    table, rng = start("--seed", seed, "--record", "r.jsonl", "--rules", "quick"), Random(seed)
    table.tap(1)
    table.flip()
    for _ in range(120):
        menu = table.party.scene.menu
        seat = menu.owner if menu and rng.random() < 0.9 else rng.choice([0, 1, 2])
        if menu and rng.random() < 0.8:
            table.type(*["down"] * rng.randrange(len(menu.page.items)))
        if not (menu and menu.item.label.startswith("Yes")):
            table.hold(seat, s=rng.choice([0.1, 1, 1, 1.7, 3.2]))
        table.wait(s=rng.choice([0, 0, 0, 0.6, 3]))
    table.close()
    assert run("replay", "r.jsonl", "--verify")[0] == 0


@pytest.mark.parametrize(
    ("rules", "tag", "words"),
    [
        ('penalty = "give"', "lost 1", "Blue gives a card to Red"),
        ('penalty = "sit-out"', "sits out", "Blue sits out the next pattern"),
        ('penalty = "skip-turn"', "skips", "Blue misses a turn"),
        ("burn_cards = 2\nburn_face_up = true", "lost 2", "Blue burns 2 cards face up"),
        ("strikes = 1", "out", "Blue is out after 1 strike"),
    ],
)
def test_every_penalty_shows_on_the_screen(deal, rules, tag, words):
    table = deal("2c 3c/5d 6d 9d/8h 9h", rules)
    table.flip()
    table.tap(2)
    assert table.view.seats[1].tag == tag and table.view.detail.endswith(words)


@pytest.mark.parametrize(
    ("slap_in", "tag"),
    [("always", "slap back in!"), ("limited", "4 piles left"), ("any-card", "slap any card!")],
)
def test_slapping_back_in_is_a_comeback(deal, slap_in, tag):
    table = deal("7c/7d 6d 9d", f'slap_in = "{slap_in}"')
    table.flip(2)
    assert table.view.seats[0].tag == tag
    table.tap(1)
    table.wait(ms=500)
    assert table.view.headline == "COMEBACK! Red is back in!" and "comeback" in table.party.sounds
