from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew import RatscrewError
from ratscrew.engine.game.simulate import new_game
from ratscrew.engine.rules.cards import DECK, JOKER, deal, parse_cards, parse_deal, spell
from ratscrew.engine.rules.rules import Rules


@pytest.mark.parametrize(
    "typed",
    [
        "7d Ts Kh joker",
        "7D, 10S,kH,  JOKER",
        "7♦ 10♠ K♥ 🃏",
        "7♦️ 10♠️ K❤️ Joker",
        "7 ♢, 10 ♤, K ♡, joker",
        "\ufeff“7d\u00a0Ts Kh joker”\r\n",
        "7dTsKh joker",
        "7 of diamonds, ten of spades, King of Hearts, joker",
    ],
)
def test_cards_read_as_people_type_them(typed):
    assert spell(parse_cards(typed)) == "7d Ts Kh joker"


@pytest.mark.parametrize("word", ["0d", "11h", "7x", "13", "d", "jokers"])
def test_a_wrong_card_is_named(word):
    with pytest.raises(RatscrewError, match=f'"{word}" is not a card'):
        parse_cards(f"7d {word} Kc")


def test_the_beggar_spelling_gives_a_real_deck():
    stacks = parse_deal("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--")
    assert sorted(stacks[0] + stacks[1]) == sorted(DECK)
    assert [card.rank for card in stacks[0][12:15]] == [13, 1, 12]


def test_every_card_is_dealt_clockwise_from_the_first_player():
    stacks = deal([1, 3, 4, 6], 4, Random(1), decks=2, jokers=2)
    assert [len(stack) for stack in stacks] == [26, 0, 26, 27, 0, 27]
    assert Counter(sum(stacks, ())) == Counter([*DECK, *DECK, JOKER, JOKER])


def test_the_start_moves_one_seat_on_with_each_game():
    assert [new_game(0, Rules(), [1, 2, 5], n, 0, None).first for n in range(4)] == [1, 2, 5, 1]


@given(st.text("0123456789AaTJQKkcdhs♦♠️/-, ojerİ\n") | st.text())
def test_any_text_is_a_deal_or_a_clear_error(text):
    with suppress(RatscrewError):
        cards = parse_cards(text)
        assert parse_cards(spell(cards)) == cards
    with suppress(RatscrewError):
        stacks = parse_deal(text)
        assert parse_deal("/".join(map(spell, stacks))) == stacks


def test_a_deal_past_the_limit_is_refused():
    for text in ("7d " * 60_000 + "/" + "7s " * 60_000, "-" * 60_000 + "/" + "A" * 60_000):
        with pytest.raises(RatscrewError, match="at most 10,000"):
            parse_deal(text)
