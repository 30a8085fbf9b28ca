"""The menu says what a thing will really cost, and the journal what was done."""

import pytest
from harness import WITH_RULES, Table, average

from soloslinger.games.lead.gear import load
from soloslinger.games.lead.goods import describe
from soloslinger.games.lead.weird import ritual
from soloslinger.play.choices import effects, stakes
from soloslinger.play.people import relations
from soloslinger.play.scenes.script import Choice, Outcome, Script
from soloslinger.play.state import Goods

FULL = "Grit 0 (pack full)"
NO_ROOM = "Your pack has no room for rations."
TOILSOME = Choice("Carve", Outcome(time=1), pay=Goods(fatigue=1))


def with_free(slots, *changes):
    table = average(*changes)
    table.hero.fatigue = load.free(table.hero, table.tables) - slots
    return table


def told(table, choice):
    scene = Script("", choices=[choice])
    return ", ".join(stakes.of(table.game, table.state, table.warden(), scene, choice, rolled=True))


def offer(table, label):
    return next(it for it in table.offers() if it.label == label)


def meet(table, takes, gives):
    met = table.state.encounter = table.game.encounters.stranger(table.warden(), "Ada Quill")
    met.reaction, met.takes, met.gives = "talkative", takes, gives


@pytest.mark.parametrize(
    ("free", "phase", "weather", "terms"),
    [
        (2, "morning", [], "1 Fatigue, a phase"),
        (1, "morning", [], f"1 Fatigue, {FULL}, a phase"),
        (3, "night", [], "2 Fatigue"),
        (2, "night", [], f"2 Fatigue, {FULL}"),
        (3, "morning", ["cold"], "2 Fatigue, a phase"),
    ],
)
def test_fatigue_is_told_as_it_will_fall(free, phase, weather, terms):
    table = with_free(free)
    table.state.phase, table.state.weather = phase, weather
    assert told(table, TOILSOME) == terms


@pytest.mark.parametrize(("free", "risk"), [(2, "weariness"), (1, FULL)])
def test_time_that_a_miss_would_take_from_sleep_is_a_risk_of_fatigue(free, risk):
    choice = Choice("Climb", Outcome(), Outcome(time=1), "DEX")
    assert told(with_free(free, "phase=night"), choice) == f"risks {risk}"


@pytest.mark.parametrize("free", [1, 2])
def test_a_move_that_would_fill_the_pack_says_so(free):
    table = with_free(free)
    table.do("fight", foes=["3 thugs"], do="improvise", range="medium")
    assert (FULL in offer(table, "Steel Resolve").stakes) == (free == 1)


@pytest.mark.parametrize("game", WITH_RULES)
def test_healing_is_not_sold_to_the_unhurt(game):
    table = Table(game)
    meet(table, Goods(heart="1"), Goods(heal=True))
    assert offer(table, "Deal").barred == "You have nothing to heal."
    table.game.trade.harm(table.state, table.warden(), "1", "")
    assert not offer(table, "Deal").barred


@pytest.mark.parametrize(
    ("goods", "words"),
    [
        (Goods(treasure="Silver hotel tureen"), "the silver hotel tureen"),
        (Goods(treasure="The good spoons"), "the good spoons"),
        (Goods(treasure="Watch, engraved FROM ANNIE"), "the watch, engraved FROM ANNIE"),
        (Goods(item="Bowie Knife"), "the Bowie Knife"),
        (Goods(item="2 bandages"), "2 bandages"),
    ],
)
def test_a_thing_on_offer_reads_as_part_of_a_sentence(goods, words):
    assert describe(goods) == words


def test_nobody_takes_0_rations():
    table = with_free(1, "rations=0")
    w = table.warden()
    effects.befall(table.game, table.state, w, Outcome(gain=Goods(rations="2")), "")
    assert table.hero.rations == 0
    assert "you go without" in w.page.lines[-1]


@pytest.mark.parametrize("free", [1, 0, -1])
@pytest.mark.parametrize(("weather", "meal"), [([], 1), (["heat"], 2)])
def test_the_starving_take_a_meal_though_it_fills_the_pack(free, weather, meal):
    table = with_free(free, "rations=0")
    table.hero.deprived, table.state.weather = True, weather
    effects.befall(table.game, table.state, table.warden(), Outcome(gain=Goods(rations="3")), "")
    assert table.hero.rations == meal


def test_a_choice_heads_its_entry_though_someone_comes_back_in_it():
    table = average()
    relations.enter(table.state, "Ada Quill")
    relations.expect(table.state, table.warden(), "kept", {"person": "Ada Quill"}, now=True)
    start = table.state
    for choice in (it for it in table.offers() if it.kind == "choice" and not it.barred):
        table.state = start
        table.take(choice.step, yes=True)
        if "Ada Quill" in table.text:
            assert table.entry.body.title == choice.label
            return
    raise AssertionError


@pytest.mark.parametrize(
    ("free", "takes", "barred"),
    [
        (2, Goods(lead="1"), ""),
        (1, Goods(lead="1"), NO_ROOM),
        (2, Goods(fatigue=1), NO_ROOM),
        (1, Goods(item="any"), ""),
    ],
)
def test_rations_are_not_sold_to_a_pack_with_no_room(free, takes, barred):
    table = with_free(free)
    meet(table, takes, Goods(rations="d4"))
    assert offer(table, "Deal").barred == barred


def test_a_deal_for_more_than_rations_says_that_they_would_not_fit():
    table = with_free(1)
    meet(table, Goods(lead="1"), Goods(rations="d4", rumour=True))
    deal = offer(table, "Deal")
    assert deal.stakes.endswith("no room for the rations") and not deal.barred


def test_a_deal_in_the_cold_tells_only_the_fatigue_that_falls():
    table = average()
    table.state.weather = ["cold"]
    meet(table, Goods(fatigue=1), Goods(lead="1"))
    table.take(offer(table, "Deal").step)
    assert "You take 2 Fatigue" in table.text and "1 Fatigue" not in table.text


@pytest.mark.parametrize(
    ("changes", "weather", "terms"),
    [
        ([], [], ""),
        (["exhausted=true"], [], "1 Fatigue"),
        (["exhausted=true"], ["cold"], f"2 Fatigue, {FULL}"),
        (["phase=night"], [], "leaves you deprived"),
        (["phase=night", "deprived=true", "exhausted=true"], [], f"2 Fatigue, {FULL}"),
    ],
)
def test_pressing_on_says_what_it_will_cost(changes, weather, terms):
    table = with_free(2, *changes)
    table.state.weather = weather
    assert offer(table, "Forage").stakes == terms
    assert offer(table, "North").stakes.endswith(terms)


def test_a_rituals_fatigue_is_told_as_it_will_fall(monkeypatch):
    table = with_free(2)
    table.state.weather = ["cold"]
    row, w = table.tables.table("ritual-costs").rows[0], table.warden()
    monkeypatch.setattr(ritual.goods, "draw_cost", lambda *_: (row, Goods(fatigue=1)))
    ritual.name_cost(table.state, w, "", False)
    assert w.page.lines[-1].endswith(f"(2 Fatigue, {FULL})")


def test_risks_that_come_together_are_not_told_as_one_or_the_other():
    hurt, slow = Outcome(harm="d4"), Outcome(time=1)
    both = Choice("Climb", Outcome(), Outcome(harm="d4", time=1), "DEX")
    either = Choice("Climb", Outcome(no=slow), hurt, "DEX")
    assert told(average(), both) == "risks harm and time"
    assert told(average(), either).endswith("risks harm or time")


@pytest.mark.parametrize("hurt", [False, True])
def test_wounds_are_said_to_close_only_if_there_were_any(hurt):
    table = average("str=3") if hurt else average()
    w = table.warden()
    w.tell("")
    effects.befall(table.game, table.state, w, Outcome(gain=Goods(heal=True)), "")
    assert ("wounds close" in " ".join(w.page.lines), table.hero.STR) == (hurt, 10)
