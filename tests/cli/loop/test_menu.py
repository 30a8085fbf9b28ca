"""The menu's keys."""

from random import Random
from unittest.mock import Mock

import pytest
from harness import WITH_RULES, Table

from soloslinger.cli.loop import letters
from soloslinger.cli.loop.menu import Menu
from soloslinger.cli.loop.onscreen import Commands
from soloslinger.cli.terminal import prompts
from soloslinger.play.fights import fight

TRAIL = "Travel Explore Forage Rest Idea Ask Card Write Map Sheet Undo Pin"


def menu_of(table):
    return Menu(Mock(offers=table.offers))


def names(items):
    return {key: item.label.split()[0] for key, item in items.items()}


def test_the_trail_has_its_letters(table):
    expected = dict(zip("tefriacwmsup", TRAIL.split(), strict=True))
    assert names(menu_of(table).standing) == expected


def test_an_answer_keeps_its_key_when_another_is_barred(table):
    table.do("meet", [3, 4, 2, 9])
    table.state.gunslinger.lead = 9
    rich = names(menu_of(table).current)
    table.state.gunslinger.lead = 0
    assert rich.items() >= {"t": "Talk", "h": "Hide", "l": "Leave", "f": "Fight"}.items()
    assert rich.pop("d") == "Deal"
    assert names(menu_of(table).current) == rich


@pytest.mark.parametrize("game", WITH_RULES)
def test_only_a_scenes_choices_are_numbered_and_every_offer_can_be_chosen(game):
    random, table = Random(game), Table(game, seed=1)
    for turn in range(120):
        menu = menu_of(table)
        for key, item in menu.items.items():
            assert key.isdecimal() == any(offer.kind == "choice" for offer in item.offers)
            assert menu.item(key.upper()) is item
        assert "q" not in menu.items
        keyed = [offer.step for item in menu.items.values() for offer in item.offers]
        for offer in menu.offers:
            assert offer.step in keyed
            assert menu.item(offer.group or offer.label)
        assert all(item.label.startswith("Face") for item in hiding(menu))
        item = random.choice([it for it in menu.items.values() if any(map(is_open, it.offers))])
        table.take(random.choice(item.offers).step, seed=turn)


def is_open(offer):
    return not offer.barred


def hiding(menu):
    """The items whose letters belong to something that is on offer besides."""
    standing = [it.group or it.label for it in menu.offers if it.kind == "standing"]
    taken = {name[0].lower() for name in standing} | set("wmsup")
    return [item for key, item in menu.current.items() if key in taken]


@pytest.mark.parametrize("game", WITH_RULES)
def test_a_move_has_the_same_key_in_a_question_as_on_the_menu(game):
    for move in Table(game).game.fights.MOVES:
        keys = letters.of_moves([move, fight.AUTO, "Climb the pump"])
        assert keys == {move: letters.of(fight.move(move, "")), "auto": "y", "Climb the pump": "1"}


def test_a_list_that_would_only_repeat_its_heading_is_not_shown():
    table = Table("shattering").set("xp=0")
    table.do("wound", what="head")
    assert menu_of(table).items["h"].step().action.kind == "heir"


def test_the_game_with_no_rules_is_offered_as_that(monkeypatch):
    monkeypatch.setattr(prompts, "pick", pick := Mock())
    Commands.beginning(Mock(), "made")
    assert pick.call_args.args[1]["none"].startswith("No rules")
