import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew.controller.files.records import read_games
from ratscrew.controller.scenes.replay import Replay

FORMAT_1 = Path(__file__).parents[1] / "released" / "three-games.jsonl"


@pytest.fixture
def lines(run, home):
    flags = ["--deal", "7d 2c Jc 4c 4d/7s 5h 6h 9h", "--false-slap-rate", 0.1, "--seed", 1]
    run("simulate", *flags, "--games", 2, "--record", "r.jsonl")
    return [json.loads(line) for line in (home / "r.jsonl").read_text().splitlines()]


def save(lines):
    Path("r.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_a_format_1_record_opens_and_verifies(run):
    status, out, _ = run("replay", FORMAT_1, "--verify")
    assert status == 0 and "verified 3 games" in out
    assert json.loads(run("stats", FORMAT_1, "--json")[1])["players"][0]["wins"] >= 1


def test_the_fixed_fields_alone_verify(lines, run):
    fixed = {
        "start": "format mode rules first stacks",
        "flip": "seat card",
        "slap": "seat verdict",
        "pile": "seat reason counts",
        "end": "winner reason",
    }
    kept = [line for line in lines if line["event"] in fixed]
    save(
        {key: line[key] for key in ["event", "t_ns", *fixed[line["event"]].split()]}
        for line in kept
    )
    assert run("replay", "r.jsonl", "--verify")[0] == 0


@pytest.mark.parametrize(
    ("event", "change"),
    [
        ("slap", lambda line: {"verdict": "late"}),
        ("flip", lambda line: {"card": "Ks"}),
        ("pile", lambda line: {"counts": [9, 9]}),
        ("end", lambda line: {"winner": 3 - line["winner"]}),
    ],
)
def test_verify_names_the_first_line_that_differs(lines, run, event, change):
    index = next(i for i, line in enumerate(lines) if line["event"] == event)
    lines[index] |= change(lines[index])
    save(lines)
    status, out, _ = run("replay", "r.jsonl", "--verify")
    assert status == 1 and f"line {index + 1} differs" in out


def test_verify_sees_a_beaten_hand_that_was_really_first(lines, run):
    index = next(i for i, line in enumerate(lines) if line.get("verdict") == "beaten")
    lines[index]["t_ns"] = lines[index - 1]["t_ns"] - 1
    save(lines)
    assert f"line {index} differs" in run("replay", "r.jsonl", "--verify")[1]


@pytest.mark.parametrize(
    "command",
    ["replay r.jsonl", "stats r.jsonl", "play --record r.jsonl", "simulate --record r.jsonl"],
)
@pytest.mark.parametrize("fault", ["newer", "damaged", "foreign"])
def test_a_record_we_cannot_read_is_named_and_left_untouched(lines, refused, home, command, fault):
    text = (home / "r.jsonl").read_text()
    text, message = {
        "newer": (text.replace('"format": 1', '"format": 2'), "newer ratscrew"),
        "damaged": (text.replace('"pile"', "pile", 1), "is damaged"),
        "foreign": ("Dear diary", "not a record"),
    }[fault]
    (home / "r.jsonl").write_text(text)
    assert message in refused(*command.split())
    assert (home / "r.jsonl").read_text() == text


def test_appending_after_a_torn_line_keeps_everything_readable(lines, run, home):
    with (home / "r.jsonl").open("ab") as file:
        file.write(b'{"event": "sta\0\0\0')
    run("simulate", "--deal", "Jc/2d", "--record", "r.jsonl")
    assert "verified 3 games" in run("replay", "r.jsonl", "--verify")[1]


JUNK = st.sampled_from(
    [None, -1, 0, 2, 13, 10**40, 1.5, True, "", "won", [], [[]], [1], [2, 1], {}, {"out": [1, 2]}]
)


@settings(max_examples=150)
@given(st.data())
def test_no_change_to_a_record_gives_a_traceback(run, data):
    lines = [json.loads(line) for line in FORMAT_1.read_text(encoding="utf-8").splitlines()]
    starts = [line for line in lines if line["event"] == "start"]
    for _ in range(data.draw(st.integers(1, 3))):
        line = data.draw(st.sampled_from(lines) | st.sampled_from(starts))
        line[data.draw(st.sampled_from(sorted({*line, "carried"})))] = data.draw(JUNK)
    save(
        data.draw(st.permutations(lines[:3])) + lines[3:]
        if data.draw(st.integers(0, 9)) == 9
        else lines
    )
    for command in (["replay", "--verify"], ["replay"], ["stats"]):
        assert run(*command, "r.jsonl")[0] in (0, 1, 2)


def test_replay_on_the_screen_shows_what_the_table_showed(start):
    table, headlines = start(), set()
    table.party.scene = Replay(table.party, read_games(FORMAT_1), speed=4)
    table.on_view = lambda view: headlines.add(view.headline)
    table.until(lambda: table.party.finished)
    assert {"Blue wins the pile!", "False slap, Zoë!", "Blue wins!", "Zoë was first"} <= headlines


def test_stats_by_player_and_names_stay_text(deal, run, home):
    (home / "t.toml").write_text(
        '[[seat]]\nname = "=1+1"\n[[seat]]\nname = "Zoë, Z"', encoding="utf-8"
    )
    table = deal("7d 2c/7s", "", "--table", "t.toml", "--games", 1)
    table.flip()
    table.tap(1)
    table.flip()
    table.press(2, at_ms=321)
    table.until(lambda: table.party.finished)
    best, worst = json.loads(run("stats", "--json")[1])["players"]
    assert (best["wins"], best["median_ms"], best["accuracy"]) == (1, 321, 1)
    assert (worst["player"], worst["games"], worst["accuracy"]) == ("=1+1", 1, 0)
    assert [row[0] for row in csv.reader(io.StringIO(run("stats", "--csv")[1]))] == [
        "player",
        "Zoë, Z",
        "'=1+1",
    ]
    assert "100%" in run("stats")[1]
