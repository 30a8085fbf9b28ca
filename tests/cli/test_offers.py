"""Offers as command lines: `recap --json` and the hints."""

from random import Random

import pytest

from soloslinger import games

TURNS = 60


@pytest.mark.parametrize("game", games.KEYS)
def test_each_offers_command_runs_with_nothing_more_said(shell, game):
    random = Random(game)
    shell("new", "Dust Road", "--game", game, "--seed", 3)
    for turn in range(TURNS):
        offers = [offer for offer in shell.json("recap")["offers"] if not offer["barred"]]
        assert all(offer["chance"] is None or 0 <= offer["chance"] <= 1 for offer in offers)
        by_group = {
            offer["group"] or offer["label"]: offer for offer in random.sample(offers, len(offers))
        }
        name, *rest = by_group[random.choice(sorted(by_group))]["command"]
        at = rest.index("--") if "--" in rest else len(rest)
        shell(name, *rest[:at], "--seed", turn, *rest[at:])


def test_an_offer_gives_its_chance_and_why_it_is_barred(cli):
    cli("set", "lead=0", "hrt=12")
    unsure, wants_lead, how_much = "3,4", "2", "9"
    cli("meet", "--dice", f"{unsure},{wants_lead},{how_much}")
    offers = {offer["label"]: offer for offer in cli.json("recap")["offers"]}
    assert offers["Talk"]["command"] == ["encounter", "talk"]
    assert offers["Talk"]["chance"] == pytest.approx(12 / 20)
    assert offers["Deal"]["barred"] == "That takes 9 Lead, and you have 0."


def test_the_hint_names_only_the_answers_that_are_open(cli):
    cli("set", "lead=0")
    assert "soloslinger encounter talk|hide|leave" in cli("meet", "--dice", "3,4,2,9")
    assert "deal" not in cli.out.splitlines()[-1]
