"""A position by itself: its copies, and what a resumed game brings along."""

from copy import deepcopy

import pytest

from ratscrew.engine.events import Carried, Start
from ratscrew.engine.game.position import Position
from ratscrew.engine.rules.cards import parse_deal, spell
from ratscrew.engine.rules.rules import Rules


def position(deal, carried=None, teams=(), **options):
    stacks = parse_deal(deal)
    seats = tuple(range(1, len(stacks) + 1))
    return Position(
        Start(0, "play", Rules(**options), 1, stacks, seats, carried=carried, teams=teams)
    )


def test_nothing_done_to_a_copy_reaches_the_original():
    """The game runs ahead on a copy, which is thrown away when a late edge turns up."""
    for penalty in ("burn", "give", "sit-out", "lock-out", "skip-turn", "pay-all", "forfeit"):
        original = position("2c 3c/4c 5c/6c 7c/8c 9c", penalty=penalty, slap_in="limited")
        original.flip(1)
        before = deepcopy({k: v for k, v in vars(original).items() if k != "rules"})
        copy = original.clone()
        copy.penalise(2, flipper=1)
        copy.step_away(3)
        copy.remove(4)
        copy.flip(1)
        copy.join(5)
        copy.take(2, slapped=False)
        assert {k: v for k, v in vars(original).items() if k != "rules"} == before


def test_a_resumed_game_remembers_who_was_paying_for_what():
    carried = Carried(
        strikes=(0, 2), waited=(1,), sitting_out=(1,), skipping=(2,), locked=(0, 3), away=(3,)
    )
    resumed = position("2c/4c/6c 7c", carried)
    assert (resumed.strikes, resumed.waited) == ({1: 0, 2: 2, 3: 0}, {1: 1, 2: 0, 3: 0})
    assert (resumed.sitting_out, resumed.skipping, resumed.locked) == ({1}, {2}, {2: 3})
    assert (resumed.present, resumed.counts()) == ([1, 2], (1, 1, 2))
    resumed.come_back(3)
    assert (resumed.present, spell(resumed.stacks[3])) == ([1, 2, 3], "6c 7c")


def test_in_a_likeness_number_cards_are_alike_but_not_the_one_that_cancels():
    def likeness(card):
        return position(f"{card}/Kc", cancel_rank="10").likeness()

    assert likeness("2c") == likeness("9d") != likeness("Tc") != likeness("Jc")


def test_under_limited_a_gift_starts_the_count_for_the_giver_and_ends_it_for_the_taker():
    cards = position("2c/4c 5c/6c", Carried(waited=(2,)), penalty="give", slap_in="limited")
    cards.flip(1)
    cards.penalise(2, flipper=1)
    cards.penalise(3, flipper=1)
    assert cards.waited == {1: 0, 2: 0, 3: 1}


def test_a_late_arrival_has_no_strikes_and_every_pile_counts_against_it():
    cards = position("2c/4c", slap_in="limited")
    cards.join(5)
    assert (cards.strikes[5], cards.waited[5], cards.counts()) == (0, 1, (1, 1, 0, 0, 0))


def test_bait_goes_under_the_face_up_cards_and_hides_none():
    cards = position("2c/4c 5c", burn_face_up=True)
    cards.flip(1)
    cards.penalise(2, flipper=1)
    assert spell(cards.face_up) == spell(cards.pile) == "4c 2c"
    cards.penalise(2, flipper=1)
    assert spell(cards.face_up) == spell(cards.pile) == "5c 4c 2c"


@pytest.mark.parametrize("slap_in", ["always", "limited", "never", "any-card"])
def test_only_any_card_lets_an_empty_seat_take_a_plain_card_and_never_its_own(slap_in):
    cards = position("2c/4c/6c", slap_in=slap_in)
    for seat in (1, 3, 2):
        cards.flip(seat)
    assert [seat for seat in cards.seats if cards.may_win(seat)] == (
        [1, 3] if slap_in == "any-card" else []
    )


def test_a_seat_that_left_or_stepped_away_was_not_put_out_by_the_rules():
    """Otherwise the table would turn newcomers away."""
    options = {"slap_in": "limited", "slap_in_piles": 3, "strikes": 2}
    for leave in (Position.remove, Position.step_away):
        cards = position("2c/4c/6c", Carried(waited=(3,), strikes=(1,)), **options)
        leave(cards, 1)
        assert not cards.has_put_anyone_out
    away = Carried(away=(1,), strikes=(1,))
    assert not position("2c/4c/6c", away, empty_penalty="out").has_put_anyone_out
    for carried in (Carried(out=(1,), waited=(4,)), Carried(out=(1,), strikes=(2,))):
        assert position("2c/4c/6c", carried, **options).has_put_anyone_out


@pytest.mark.parametrize(
    ("top", "slapped", "sitting_out"),
    [("2d", False, set()), ("9d", True, set()), ("9d", False, {3})],
)
def test_a_sit_out_ends_with_a_pile_that_was_slapped_or_could_have_been(top, slapped, sitting_out):
    cards = position(f"2c/{top}/6c", Carried(sitting_out=(3,)))
    cards.flip(1)
    cards.flip(2)
    cards.take(1, slapped)
    assert cards.sitting_out == sitting_out


@pytest.mark.parametrize(("slap_in", "put_out"), [("never", [1]), ("limited", []), ("always", [])])
def test_only_with_no_way_back_does_losing_the_last_card_put_a_seat_out_at_once(slap_in, put_out):
    cards = position("2c/4c/6c", slap_in=slap_in)
    cards.flip(1)
    assert cards.take(2, slapped=False) == put_out
