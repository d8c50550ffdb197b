"""The show at the table, with real hands."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from hands import Hands
from ratscrew.controller.files.records import read_games
from ratscrew.controller.hosting.where import ToTeaching
from ratscrew.controller.scenes.replay import Replay
from ratscrew.controller.scenes.show_between import StandingsScene, Teaching
from ratscrew.controller.scenes.show_round import RoundScene
from ratscrew.controller.scenes.show_story import StoryScene
from ratscrew.controller.views.sounds import Topic
from ratscrew.controller.views.view import (
    Ballot,
    PileView,
    Podium,
    Sides,
    Standings,
    Story,
    Teach,
    Title,
)
from ratscrew.engine.events import Change, End, Pause, Pile, Seating, Start
from ratscrew.engine.records.resume import Stretch, leftover
from ratscrew.engine.records.shows import Links
from ratscrew.engine.rules.rounds import Twist
from ratscrew.engine.show.rounds import round_for
from ratscrew.engine.show.starts import new_show
from ratscrew.engine.show.state import Played
from ratscrew.engine.units import SECOND


@pytest.fixture
def start(start, monkeypatch):
    """A table whose rounds are cut short, to keep these tests quick."""

    def start_quickly(*flags, seconds=8):
        def cut_short(*asked):
            return replace(round_for(*asked), seconds=seconds)

        monkeypatch.setattr("ratscrew.engine.show.starts.round_for", cut_short)
        return start(*flags)

    return start_quickly


def until_scene(table, kind, s=100):
    table.until(lambda: isinstance(table.scene, kind), s=s)


def slap_the_next_chance(table, *seats):
    table.until(lambda: table.scene.game.position.patterns and not table.view.cue)
    table.wait(ms=400)
    table.slap(*seats, apart_ms=20)
    piles = len(table.all(Pile))
    table.until(lambda: len(table.all(Pile)) > piles)


def play_round(table, hands, seats):
    until_scene(table, RoundScene)
    hands.play(seats)


def test_the_show_is_the_doors_first_offer_and_is_taught_by_picture_and_voice(start):
    table = start()
    table.join(1, 2)
    table.until(lambda: isinstance(table.view.centre, Ballot))
    assert table.view.centre.tiles[0].label == "The show"
    table.until(lambda: isinstance(table.view.centre, Teach))
    began_ns, view = table.now_ns, table.view
    assert view.centre.cards and table.said[-1].words == (view.headline, view.detail)
    until_scene(table, RoundScene)
    assert table.now_ns - began_ns <= 8 * SECOND
    assert table.all(Start)[0].show.length == 9


def test_guests_tap_for_a_short_and_easy_show(start):
    table = start()
    table.join(1, 2)
    table.until(lambda: isinstance(table.view.centre, Ballot))
    table.guest_tap(1)
    table.until(lambda: table.view.headline == "Which show?")
    for promised in ("Short show", "Easy show", "Short and easy"):
        table.settle(2)
        table.wait(ms=130)
        assert table.seat(2).tap == f"Tap: {promised}"
        table.tap(2)
    until_scene(table, RoundScene)
    show = table.all(Start)[0].show
    assert show.is_short and show.easy


def test_a_whole_show_with_real_hands_is_one_game_that_verifies(start, run, home):
    record, seats = home / "show.jsonl", [1, 2, 3, 4]
    table = start("--short", "--players", "4", "--seed", "5", "--record", str(record), seconds=25)
    hands = Hands(table, Random(2))
    for _ in range(4):
        play_round(table, hands, seats)
    assert isinstance(table.scene, StoryScene) and isinstance(table.view.centre, Podium)
    champion = table.all(End)[-1].winner
    assert table.view.about == champion and table.topics[-1] == Topic.CHAMPION
    assert not table.all(Pause) and not any(each.carried for each in table.all(Start))
    told = set()
    while isinstance(table.scene, StoryScene):
        if isinstance(table.view.centre, Story):
            told |= {(m.title, m.faces[0].seat) for m in table.view.centre.mentions}
        table.wait(s=1)
    assert isinstance(table.view.centre, Title)
    assert {seat for _, seat in told} == set(seats) and len(told) >= 5
    assert table.evening.standing.games == 1
    table.close()
    assert "verified 1 game and" in run("replay", str(record), "--verify")[1]
    players = json.loads(run("stats", str(record), "--json")[1])["players"]
    assert [p["games"] for p in players] == [1] * 4 and sum(p["wins"] for p in players) == 1


def test_one_player_alone_plays_the_robot(start):
    table = start("--show", "--players", "1")
    until_scene(table, StandingsScene)
    assert {row.face.character for row in table.view.centre.rows} == {"fox", "robot"}


def test_between_rounds_a_tap_joins_or_sits_out_and_a_press_comes_back(start):
    table = start("--show", "--players", "3", "--seed", "1")
    until_scene(table, StandingsScene)
    table.join(2, 5)
    rows = {row.face.seat: row for row in table.view.centre.rows}
    assert rows[2].note == "sitting out" and rows[5].points == rows[1].points
    until_scene(table, RoundScene)
    table.flip(2)
    assert table.scene.game.position.present == [1, 3, 5] and table.seat(2).tag == "tap to play"
    table.tap(2)
    assert [(each.seat, each.change) for each in table.all(Seating)] == [(2, Change.BACK)]


def test_someone_who_pressed_nothing_all_round_sits_out_the_next(start):
    table = start("--show", "--players", "3", "--seed", "1", seconds=60)
    until_scene(table, RoundScene)
    for _ in range(3):
        slap_the_next_chance(table, 1, 3)
    until_scene(table, StandingsScene)
    assert [row.face.seat for row in table.view.centre.rows if row.note] == [2]


def test_the_last_two_cannot_sit_out(start):
    table = start("--show", "--players", "2")
    until_scene(table, StandingsScene)
    table.guest_tap(1)
    assert not any(row.note for row in table.view.centre.rows)


def test_a_press_in_mid_round_takes_a_seat_for_the_next(start):
    table = start("--show", "--players", "2")
    table.flip(2)
    table.tap(4)
    assert table.view.hint == "Frog, you are in the next round"
    table.until(lambda: len(table.all(Start)) == 2, s=100)
    assert table.all(Start)[1].seats == (1, 2, 4)


def go_to_a_round_with(twist, table):
    """The third of a short show, for four."""
    seed = next(n for n in range(99) if round_for(n, 4, False, (), 2, 4).twist == twist)
    played = (Played("jacks", {}, dict.fromkeys("1234", 2)),) * 2
    table.loop.go(ToTeaching(replace(new_show(seed, short=True), played=played)))


def at_a_round_with(twist, start):
    table = start("--short", "--players", "4")
    go_to_a_round_with(twist, table)
    table.until(lambda: isinstance(table.view.centre, Sides))
    return table


def test_people_choose_their_teams_but_leave_none_empty(start):
    table = at_a_round_with(Twist.TEAMS, start)
    mover, last = (face.seat for face in table.view.centre.left.faces)
    table.join(mover, last)
    until_scene(table, RoundScene)
    assert table.all(Start)[0].show.teams[0] == (last,)


def test_a_bet_is_changed_by_a_tap_while_the_duel_goes_on(start):
    table = at_a_round_with(Twist.DUEL, start)
    table.flip(1)
    table.until(lambda: not table.scene.game.position.patterns)
    (backer,) = table.view.aside.left.faces
    assert table.seat(backer.seat).tag == "tap to swap"
    table.tap(backer.seat)
    assert not table.view.aside.left.faces and backer in table.view.aside.right.faces


def test_against_the_rat_the_table_is_praised_as_one(start):
    table = start("--short", "--players", "4", seconds=60)
    go_to_a_round_with(Twist.TOGETHER, table)
    until_scene(table, RoundScene)
    slap_the_next_chance(table, 1, 2, 3, 4)
    assert table.view.aside[:2] == (8, 5)
    assert Topic.WELL_DONE in table.topics and Topic.FIRST not in table.topics


def test_help_can_be_turned_off_between_rounds(start):
    table = start("--show", "--players", "2")
    table.ask(1)
    table.choose("Help in the show", "Carry on")
    until_scene(table, RoundScene)
    assert not table.settings.show_help and not table.all(Start)[0].rules.balance


def carry_on(start, record):
    table = start("--record", str(record), seconds=30)
    table.join(1)
    until_scene(table, RoundScene)
    assert isinstance(table.view.centre, Teach)
    return table


def test_a_show_goes_on_after_a_power_cut_in_a_round_or_between_two(start, run, home):
    record, seats = home / "show.jsonl", [1, 2, 3]
    table = start("--short", "--players", "3", "--seed", "3", "--record", str(record), seconds=20)
    play_round(table, Hands(table, Random(1)), seats)
    points = {row.face.seat: row.points for row in table.view.centre.rows}
    table.cut_power()
    table = carry_on(start, record)
    show = table.scene.game.show
    assert {seat: show.points(key) for seat, key in show.players.items()} == points
    slap_the_next_chance(table, 2, 1)
    stars = table.all(Pile)[-1].counts
    table.cut_power()
    table = carry_on(start, record)
    assert tuple(seat.points for seat in table.view.seats) == stars
    assert table.scene.game.show.round == show.round
    hands = Hands(table, Random(3))
    for _ in range(3):
        play_round(table, hands, seats)
    assert isinstance(table.scene, StoryScene) and table.evening.standing.games == 1
    table.close()
    assert "verified 1 game and" in run("replay", str(record), "--verify")[1]


def test_a_show_that_was_ended_is_not_offered_again(start, home):
    record = home / "show.jsonl"
    table = start("--show", "--players", "2", "--record", str(record))
    until_scene(table, StandingsScene)
    assert isinstance(table.view.centre, Standings)
    table.wait(s=2)
    table.ask(1)
    table.choose("End the show", "Yes")
    assert isinstance(table.view.centre, Title)
    table.close()
    assert start("--record", str(record)).state.leftover is None


def test_a_tables_own_round_is_taught_in_its_own_words(start, house_rules):
    house_rules("ours", '[rounds."Lucky nines"]\nslap = "9"\nsay = "Slap the nines!"')
    table = start("--short", "--rules", "ours", "--players", "2")
    until_scene(table, StandingsScene)
    until_scene(table, Teaching)
    assert (table.view.headline, table.view.detail) == ("Lucky nines", "Slap the nines!")
    assert {card.rank for card in table.view.centre.cards} == {9}


@pytest.fixture
def simulated(run, home):
    record = home / "simulated.jsonl"
    flags = ("--short", "--players", "3", "--games", "2", "--seed", "1", "--json")
    return record, json.loads(run("simulate", *flags, "--record", str(record))[1])


def test_simulate_counts_whole_shows_and_records_each_round(simulated, run):
    record, report = simulated
    assert (report["games"], report["rounds"], sum(report["wins"])) == (2, 8, 2)
    assert 5 < report["median_minutes"] < 7
    assert [len(game.start.show.played) for game in read_games(record)] == [0, 1, 2, 3] * 2
    assert "verified 2 games" in run("replay", str(record), "--verify")[1]
    assert "is the champion!" in run("replay", str(record), "--display", "none")[1]


def test_a_show_is_replayed_on_the_screen_with_its_standings(simulated, start):
    table, seen = start(), set()
    games = islice(read_games(simulated[0]), 2, 4)
    table.director.show(Replay(table.state, games, speed=50))
    table.on_view = lambda view: seen.add(type(view.centre))
    table.until(lambda: table.finished)
    assert {PileView, Standings, Podium} <= seen


def test_a_show_cut_after_any_line_can_be_carried_on_and_verified(simulated):
    rounds = list(read_games(simulated[0]))[:4]
    for number, (begun, events, _) in enumerate(rounds):
        for length in (*range(0, len(events), 9), *range(len(events) - 3, len(events) + 1)):
            left = leftover(Stretch(begun, events[:length]))
            if length == len(events):
                assert left.show is None if number == 3 else len(left.show.played) == number + 1
                continue
            links = Links()
            links.follows(begun, events[:length])
            assert left.game.show.played == begun.show.played and links.follows(left.game, [])


def test_simulate_takes_one_player_but_no_deal(run, refused):
    report = json.loads(run("simulate", "--short", "--players", "1", "--games", "1", "--json")[1])
    assert report["wins"][0] + report["robot_wins"] == 1
    assert "Leave out --deal" in refused("simulate", "--show", "--deal", "7d/7s")


def more_points(lines):
    lines[starts(lines)[2]]["show"]["played"][0]["points"]["1"] += 1


def another_champion(lines):
    lines[-1]["winner"] = lines[-1]["winner"] % 3 + 1


def another_card(lines):
    flip = next(line for line in lines if line["event"] == "flip")
    flip["card"] = "2c" if flip["card"] != "2c" else "3c"


def more_stars(lines):
    next(line for line in lines if line["event"] == "pile")["counts"][0] += 1


def a_round_left_out(lines):
    del lines[starts(lines)[1] : starts(lines)[2]]


def a_head_start_in_points(lines):
    for index in starts(lines):
        lines[index]["show"]["joining_points"]["1"] = 1


def a_better_story(lines):
    lines[starts(lines)[3]]["show"]["deeds"]["2"]["quickest_ns"] = 1


def starts(lines):
    return [index for index, line in enumerate(lines) if line["event"] == "start"]


def doctored(record, doctor):
    lines = [json.loads(line) for line in record.read_text().splitlines()]
    doctor(lines)
    record.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return str(record)


@pytest.mark.parametrize(
    "doctor",
    [
        *(more_points, another_champion, another_card, more_stars),
        *(a_round_left_out, a_head_start_in_points, a_better_story),
    ],
)
def test_a_doctored_show_does_not_verify(simulated, run, doctor):
    assert run("replay", doctored(simulated[0], doctor), "--verify")[0] == 1


@pytest.mark.parametrize(
    "damage",
    [
        {"players": {"1": "1"}},
        {"length": 0},
        {"round": {"name": "x", "twist": "duel", "slap": ["jack"]}},
        {"round": {"name": "x", "slap": ["what?"]}},
        {"round": {"name": "x", "slap": ["jack"], "ranks": "!"}},
        {"round": {"name": "x"}},
    ],
)
def test_a_damaged_show_is_refused_in_one_line(simulated, refused, damage):
    record = doctored(simulated[0], lambda lines: lines[0]["show"].update(damage))
    assert "line 1 is damaged" in refused("replay", record, "--verify")
