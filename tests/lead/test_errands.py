"""The offers that are this family's own, in states that random play seldom reaches."""

import pytest
from harness import Table, average
from lead.roll import FAVOUR, PASS, UNSURE, WANTS_INFO

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.state import Scar

EVERYTHING = "hamlet | Anvil | gunsmith hireling site door gateway chaos"
GUNSLINGING = {"modify", "forge", "ritual", "door", "form-order"}
RELICS = ["Talking Totem", "Noon Pistol", "Grow Bag", "Revalc Box"]


def busy(game, *changes):
    table = Table(game)
    table.set("quest=Ride", "milestones=5", "phase=night", "pack=Mule, Wagon, Coffee, Net")
    table.state.hexes["0,0"] = EVERYTHING
    table.hero.scars = [Scar("Haunted", 11, "ritual")]
    table.do("recruit", kind="dog")
    for thing in [*RELICS, "Colt 45 (d6)", "Gold (treasure)", "Map 2 (small)"]:
        table.do("take", item=thing)
    table.do("drop", item="Map 2")
    return table.set(
        "fatigue=1", "poisoned=yes", "gun=repeater" if game == "lead" else "age=19", *changes
    )


def kinds(table):
    return {offer.step.action.kind for offer in table.offers() if not offer.barred}


def take_each(table):
    before, offers = table.state, [offer for offer in table.offers() if not offer.barred]
    for offer in offers:
        table.state = before
        table.take(offer.step)
    return [offer.label for offer in offers]


@pytest.mark.parametrize("game", ["lead", "frontier"])
@pytest.mark.parametrize("changes", [["lead=99"], ["lead=0", "gun.fault=ruined"], ["fatigue=40"]])
def test_every_errand_can_be_taken(game, changes):
    assert {"Map 2", "Hire", "Grow Bag"} <= set(take_each(busy(game, *changes)))


def test_a_relic_weapon_is_offered_at_each_setting_that_it_has_the_charges_for():
    table = busy("lead", "grit=99")
    table.do("fight", foes=["Post: 99 Grit, 99 STR"], do="shoot")
    offered = take_each(table)
    assert "Talking Totem: cone" in offered
    assert not {"Talking Totem: sphere", "Revalc Box"} & set(offered)


def test_the_frontier_offers_nothing_that_is_a_gunslingers_alone():
    assert kinds(busy("lead", "lead=99")) - kinds(busy("frontier", "lead=99")) == GUNSLINGING


def test_the_helpless_are_pointed_to_a_healer():
    table = average("dex=0")
    assert table.state.waiting() == "Only care will mend you"
    assert [o.step.args for o in table.offers() if o.kind == "answer"] == [("week",)]


def test_a_ritual_needs_no_words(table):
    table.do("ritual", [PASS, *FAVOUR], site="a well", cost="a song")
    assert table.entry.body.title == "A ritual"


def test_a_friend_who_is_won_over_does_not_join_a_full_company(table):
    for seed in range(joining.MOST_COMPANIONS):
        table.do("recruit", kind="dog", seed=seed)
    table.do("meet", [*UNSURE, WANTS_INFO])
    table.state.encounter.recruit = joining.beast(table.state, table.warden(), "wolf")
    table.do("encounter", [PASS], answer="talk")
    assert (len(table.state.company), "as many as can ride" in table.text) == (20, True)


def forge_needing(folder, seed, *needs):
    rows = ", ".join(f'{{ text = "Need {at}.", takes = {{ {n} }} }}' for at, n in enumerate(needs))
    (folder / "own.toml").write_text(f"[forging-needs]\nrows = [{rows}]\n")
    table = average("lead=50", "shots=0")
    table.tables, table.state.hexes["0,0"] = Library(*table.game.folders, own=folder), EVERYTHING
    table.do("forge", make="rifle", seed=seed)
    return table.hero


@pytest.mark.parametrize("seed", range(4))
def test_forging_asks_for_what_can_be_paid(tmp_path, seed):
    hero = forge_needing(tmp_path, seed, 'gold = "9"', 'lead = "1"', 'rations = "2"')
    assert (hero.gun.name, hero.rations) == ("Rifle", 1)


def test_forging_is_refused_if_nothing_that_it_needs_can_be_paid(tmp_path):
    with pytest.raises(Refused, match="nothing that the forging needs"):
        forge_needing(tmp_path, 0, 'gold = "9"')
