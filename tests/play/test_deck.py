import pytest

from soloslinger.engine.errors import Refused
from soloslinger.play.prompts.cards import pack


@pytest.mark.parametrize(("deck", "size"), [("majors", 22), ("full", 78)])
def test_a_deck_gives_every_card_once_and_then_is_shuffled(table, deck, size):
    for seed in range(size):
        table.do("card", deck=deck, seed=seed)
    assert len(set(table.state.drawn)) == size
    table.do("card", deck=deck)
    assert len(table.state.drawn) == 1


def test_shuffling_puts_the_cards_back(table):
    table.do("card", deck="majors", spread=True)
    assert len(set(table.state.drawn)) == 3
    table.do("card", deck="majors", shuffle=True)
    assert len(table.state.drawn) == 1


def test_cards_are_reversed_only_by_choice(table):
    def reversed_in_thirty():
        return sum("reversed" in table.do("card", seed=n).front.outcome for n in range(30))

    assert reversed_in_thirty() == 0
    table.settings["reversals"] = True
    assert 5 < reversed_in_thirty() < 25


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("tower", "The Tower"),
        ("3 of cups", "Three of Cups"),
        ("Queen of Coins (reversed)", "Queen of Pentacles reversed"),
        ("judgment rev", "Judgement reversed"),
    ],
)
def test_a_player_can_name_a_card_from_their_own_deck(table, typed, name):
    assert table.do("card", [4, 5], drawn=[typed]).front.outcome == f"Greet Crestfallen {name}"


def test_an_unknown_card_is_refused_with_the_nearest(table):
    with pytest.raises(Refused, match="The Hermit"):
        table.do("card", drawn=["the hermet"])


def test_every_card_has_two_readings_of_its_own(table):
    cards = pack(table.warden(), "full").values()
    assert len({text for card in cards for text in (card.upright, card.reversed)}) == 156
