import os

import pytest

from ratscrew.controller.files.records import Recorder, record_paths
from ratscrew.engine.events import Bell, Slap, Start
from ratscrew.engine.rules.rules import Rules


def tags(table):
    return [seat.tag for seat in table.view.seats[:4]]


def menu(table, *labels):
    table.tap(0)
    table.choose(0, *labels)
    table.wait(s=1)


def test_a_refereed_game_survives_power_cuts(start, home, run):
    (home / "house.toml").write_text('strikes = 2\nminutes = 2\npenalty = "sit-out"')
    table = start("referee", "--rules", "house.toml")
    menu(table, "Name the winner", "Green")
    for seat in (1, 4, 1):
        table.race(seat)
        table.hold(0) if seat == 1 else None
    menu(table, "Call a foul", "Yellow", "Peeking")
    clock = table.view.clock
    table.race(2)
    table.hold(0)
    before = ["out", "sits out", "1 foul", "1 win"]
    assert tags(table) == before
    table.wait(ms=120)  # a line is written once no late edge can change it
    table.cut_power()

    start("referee").cut_power()  # off again before anyone took the offer
    for _ in range(2):
        table = start("referee")
        assert "resume" in table.view.detail and "resume" in table.view.spoken
        assert tags(table) == ["ready"] * 4
        table.hold(3, s=2)
        assert (table.view.detail, tags(table)) == ("Back where you left off", before)
        assert "1:00" < table.view.clock < clock
        table.cut_power()

    table = start("referee")
    table.hold(3, s=2)
    menu(table, "Back to the game")
    assert table.race(1, 2, 3) == [3]
    assert tags(table) == ["out", "1 strike", "1 foul", "1 win"]
    table.until(lambda: table.all(Bell), s=110)
    table.close()
    assert all(run("replay", path, "--verify")[0] == 0 for path in record_paths())

    table = start("play")
    table.hold(1)
    table.wait(s=1)
    assert (table.view.headline, table.all(Bell)) == ("Time is up!", [])


def test_after_a_slap_a_hold_calls_it_false_and_the_offer_is_in_the_menu(start):
    table = start("referee", "--record", "r.jsonl")
    menu(table, "Name the winner", "Red")
    table.cut_power()
    start("referee", "--record", "r.jsonl").close()
    table = start("referee", "--record", "r.jsonl")
    assert table.race(2) == [2]
    table.hold(3, s=2)
    assert tags(table)[:2] == ["ready", "1 strike"]
    menu(table, "Resume the last game")
    assert tags(table)[:2] == ["1 win", "ready"]


@pytest.mark.parametrize("flags", [(), ("--record", "r.jsonl")])
@pytest.mark.parametrize("choice", [("Name the winner", "Red"), ("New game",)])
def test_stopping_between_refereed_games_offers_nothing(start, choice, flags):
    table = start("referee", *flags)
    table.race(1)
    menu(table, *choice)
    table.close()
    assert start("referee", *flags).evening.unfinished is None


@pytest.mark.parametrize(("mode", "syncs"), [("referee", 2), ("play", 1)])
def test_a_refereed_slap_reaches_the_disk(home, monkeypatch, mode, syncs):
    recorder, synced = Recorder(home / "r.jsonl", print), []
    recorder.write(Start(0, "play", Rules(), 1, ()))
    monkeypatch.setattr(os, "fsync", synced.append)
    for event in (Start(0, mode, Rules(), 1, ()), Slap(1, 1, "won"), Slap(2, 2, "beaten")):
        recorder.write(event)
    recorder.close()
    assert len(synced) == syncs


def test_learned_handicaps_survive_power_cuts(deal, start):
    table = deal("7d 8d 9d 2c/7s 8s 9s 3c", "balance = true")
    for reactions_ms in ((300, 600), (320, 640)):
        table.flip(2)
        for seat, at_ms in enumerate(reactions_ms, 1):
            table.press(seat, at_ms)
    table.flip()
    learned = table.party.scene.live.ahead.play.handicaps_ms
    assert learned == {1: 282, 2: 0}
    for _ in range(2):
        table.cut_power()
        table = start()
        table.hold(1)
        table.flip()
        assert table.party.scene.live.ahead.play.handicaps_ms == learned
    assert table.evening.next_game(0).learned_ms == ((300, 320), (600, 640))
