import pytest
from harness import average, library
from lead import roll
from lead.roll import (
    ENCOUNTER,
    FAIL,
    FAVOUR,
    FEATURE,
    JUST_FAIL,
    JUST_PASS,
    MAXIMUM,
    NO_FOOD,
    PASS,
    SORROW,
    UNSURE,
)

from soloslinger.engine.errors import Refused
from soloslinger.games.lead import worlds
from soloslinger.games.lead.state import Encounter, Scar
from soloslinger.games.lead.trail import meeting
from soloslinger.play.map import hexes

BANDS = {
    "favour and boon": [3],
    "favour": [4, 5, 6],
    "favour with complication": [7, 8, 9],
    "complication": [10, 11],
    "sorrow": [12, 13, 14],
    "sorrow with complication": [15, 16, 17],
}
WORLDS = list(worlds.known(library("lead")).values())


def faces_for(total, dice):
    return [(total + n) // dice for n in range(dice)]


def at(mark, *changes):
    table = average(*changes)
    hexes.mark(table.state, mark)
    return table


def rite(table, faces, **more):
    table.do("ritual", faces, **{"intent": "Bring rain", "cost": "a song"} | more)
    return table


def marks(table, spot=None):
    return hexes.at(table.state, spot).marks


def away(table):
    return bool(hexes.world_of(table.state.here))


def through_to(world):
    """Leave only that world unvisited, so that the door must lead there."""
    table = at("door")
    table.state.seen["worlds"] = f"{2 ** len(WORLDS) - 1 - 2 ** WORLDS.index(world):x}"
    table.do("door", [])
    return table


def belongings(table):
    hero = table.hero
    return hero.lead, hero.rations, hero.fatigue, hero.HRT, list(table.state.threads)


def test_a_ritual_needs_a_site_found_or_named(table):
    with pytest.raises(Refused, match="site"):
        rite(table, None)
    assert rite(table, [JUST_PASS, *FAVOUR], site="the chapel").outcome == "favour"


@pytest.mark.parametrize(("level", "bonus"), [("ordinary", 0), ("difficult", 2), ("impossible", 4)])
@pytest.mark.parametrize("band", BANDS)
def test_a_ritual_reads_3d6_plus_its_difficulty(band, level, bonus):
    for total in (total - bonus for total in BANDS[band] if total - bonus >= 3):
        assert rite(at("site"), [JUST_PASS, *faces_for(total, 3)], difficulty=level).outcome == band


@pytest.mark.parametrize(
    ("level", "total"),
    [("ordinary", 18), ("difficult", 16), ("impossible", 14), ("impossible", 18)],
)
@pytest.mark.parametrize(("save", "fate"), [(13, "alive"), (14, "gone")])
def test_18_or_more_is_a_strength_save_against_the_eater(level, total, save, fate):
    table = rite(at("site", "str=13"), [JUST_PASS, *faces_for(total, 3), save], difficulty=level)
    assert table.hero.fate == fate


@pytest.mark.parametrize("seed", range(8))
def test_the_cost_is_paid_only_if_the_ritual_begins(seed):
    begun = rite(at("site"), [JUST_PASS, *SORROW], cost="", seed=seed)
    failed = rite(at("site"), [JUST_FAIL, *roll.loss(6)], cost="", seed=seed)
    assert belongings(begun) != belongings(average())
    assert belongings(failed) == belongings(average("hrt=4"))


def test_the_heart_that_a_failure_takes_returns_with_a_weeks_care():
    table = rite(at("site", "hrt=6"), [*roll.save(7), *roll.loss(6)])
    assert not table.hero.able
    table.do("rest", roll.healer(1), kind="week")
    assert table.hero.HRT == 10


@pytest.mark.parametrize("seed", range(8))
def test_a_pauper_is_asked_a_cost_that_can_be_paid(seed):
    table = at("site", "lead=0", "rations=0", "pack=")
    assert rite(table, [JUST_PASS, *FAVOUR], cost="", seed=seed).outcome == "favour"


@pytest.mark.parametrize("seed", range(8))
def test_a_boon_leaves_you_better_off(seed):
    plain, blessed = (
        rite(at("site", "str=5"), [JUST_PASS, *roll.result(1, 1), n], seed=seed) for n in (2, 1)
    )
    assert (blessed.hero, blessed.state.hexes) != (plain.hero, plain.state.hexes)


@pytest.mark.parametrize(
    ("faces", "outcome", "bond"),
    [
        ([JUST_FAIL, JUST_PASS, *SORROW], "sorrow", "whole"),
        ([JUST_FAIL, JUST_FAIL, *roll.loss(1), PASS], "failure", "whole"),
        ([JUST_FAIL, JUST_FAIL, *roll.loss(1), FAIL], "failure", "broken"),
    ],
)
def test_a_group_begins_with_advantage_and_a_failure_tests_its_order(faces, outcome, bond):
    table = at("site")
    with pytest.raises(Refused, match="alone"):
        rite(table, None, group=True)
    table.do("recruit", kind="dog")
    table.do("form-order")
    assert rite(table, [JUST_FAIL, *roll.loss(1)]).set("hrt=10").state.order.bond == "whole"
    assert (rite(table, faces, group=True).outcome, table.state.order.bond) == (outcome, bond)


@pytest.mark.parametrize(("name", "row"), [("Fractured", 9), ("Haunted", 11)])
@pytest.mark.parametrize(
    ("total", "ended"), [(3, True), (6, True), (9, True), (10, False), (12, False)]
)
def test_any_favour_ends_the_scar_that_it_was_aimed_at(name, row, total, ended):
    table = at("site")
    table.hero.scars = [Scar("Fractured", 9, "ritual"), Scar("Haunted", 11, "ritual")]
    rite(table, [JUST_PASS, *faces_for(total, 3)], against=name)
    assert [scar.row for scar in table.hero.scars if not scar.until] == [row] * ended


@pytest.mark.parametrize("against", ["none", ""])
def test_a_ritual_with_another_intent_ends_no_scar(against):
    table = at("site")
    table.hero.scars = [Scar("Haunted", 11, "ritual")]
    assert rite(table, [JUST_PASS, 2, 2, 2], against=against).hero.suffers("ritual")


def test_there_is_no_way_through_where_nothing_stands(table):
    with pytest.raises(Refused, match="no way"):
        table.do("door")


def test_there_are_ten_worlds():
    assert len(WORLDS) == 10


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.title)
def test_a_slip_door_vanishes_and_another_a_few_hexes_off_leads_home(world):
    table = through_to(world)
    state = table.state
    back = hexes.nearest(state, "door")
    assert (hexes.world_of(state.here), hexes.at(state).terrain) == (world.title, world.terrain)
    assert 1 < hexes.distance(state.here, back) < 5
    with pytest.raises(Refused, match="no way"):
        table.do("door")
    table.set(f"here={back}").do("door", [])
    assert (table.state.here, table.state.weather, table.hero.deeds.doors) == ("0,0", [], 2)
    assert "door" not in marks(table) + marks(table, back)


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.title)
def test_each_world_has_its_own_map_weather_and_dwellers(world):
    table = through_to(world)
    table.do("rest", roll.disturbed(6), kind="night")
    assert table.state.weather == [world.weather] * bool(world.weather)
    table.do("travel", way="n")
    assert hexes.world_of(table.state.here) == world.title
    table = through_to(world)
    mindless = world.foes == "serfbot"
    table.do(
        "travel", [NO_FOOD, ENCOUNTER, *roll.encounter(1), *UNSURE * (not mindless)], way="forage"
    )
    assert world.title in table.state.encounter.title
    table.do("fight", auto=True)
    assert table.state.fight is None


def test_retreat_does_not_lead_back_through_a_door():
    table = through_to(WORLDS[0])
    table.do("fight", [PASS], foes=["thug"], do="retreat")
    assert away(table)


def test_an_artefact_gun_keeps_its_power_in_another_world():
    table = through_to(WORLDS[0])
    table.do("fight", MAXIMUM, foes=["ghost"], do="shoot")
    assert table.foes[0].grit == 2


@pytest.mark.parametrize(("total", "opens"), [(9, True), (10, False)])
def test_a_favourable_ritual_opens_a_gateway(total, opens):
    table = rite(at("gateway"), [JUST_PASS, *faces_for(total, 3)], against="gateway")
    table.do("door", [] if opens else roll.result(4, 4))
    assert away(table) == opens


@pytest.mark.parametrize("total", range(2, 12))
def test_a_gateway_is_forced_by_lost_magic_that_succeeds(total):
    table = at("gateway")
    table.do("door", faces_for(total, 2))
    assert away(table) == (total <= 6)


@pytest.mark.parametrize("total", range(2, 12))
def test_lost_magic_succeeds_on_2_to_6_and_strays_on_4_to_6_and_10_to_11(table, total):
    table.do("spell", faces_for(total, 2), intent="Light")
    assert ("succe" in table.outcome, "fails" in table.outcome) == (total <= 6, total > 6)
    assert ("unintended-magic" in table.state.seen) == (total in (4, 5, 6, 10, 11))
    assert "chaos" not in marks(table)


@pytest.mark.parametrize(
    ("faces", "after"),
    [
        (roll.save(13, 10), (0, 7, 13)),
        (roll.save(14, 10), (1, 7, 13)),
        ([*roll.save(13, 11), *roll.foe_hit(3)], (0, 4, 13)),
        ([*roll.save(14, 11), *roll.foe_hit(10)], (1, 0, 13)),
    ],
)
def test_a_12_tears_a_chaos_slip_that_deafens_and_draws_you_in(faces, after):
    table = average("str=13", "worn=")
    table.do("spell", [*roll.result(6, 6), *faces], intent="Light")
    assert (table.hero.fatigue, table.hero.grit, table.hero.STR) == after
    assert "chaos" in marks(table)


@pytest.mark.parametrize(
    ("faces", "through", "fate"),
    [
        (roll.foe_hit(3), True, "alive"),
        ([*roll.foe_hit(10), *roll.save(7)], True, "alive"),
        ([*roll.foe_hit(10), *roll.save(8), *roll.fate(4)], False, "alive"),
        ([*roll.foe_hit(10), *roll.save(8), *roll.fate(3)], False, "dead"),
    ],
)
def test_leaping_through_a_chaos_slip_takes_d10_damage(faces, through, fate):
    table = at("chaos", "worn=")
    table.do("door", faces)
    hero = table.hero
    assert (away(table), hero.fate, hero.grit + hero.STR) == (through, fate, 17 - faces[0])


def test_a_slip_door_stays_if_you_leave_by_another_way():
    table = at("chaos")
    hexes.mark(table.state, "door")
    table.do("door", roll.foe_hit(3), way="chaos")
    assert "door" in marks(table, "0,0")


@pytest.mark.parametrize("holds", ["site", "door", "gateway", "chaos", "relic"])
def test_the_weird_turns_up_in_hidden_features(table, holds):
    # With written choices, a relic must be won.
    table.settings["choices"] = holds != "relic"
    for terrain in ("desert", "mountain", "wildwood", "sprawl", "station"):
        rows = [row.data.get("holds") for row in table.tables.table(f"{terrain}-features").rows]
        if holds in rows:
            break
    table.state.seen[f"{terrain}-features"] = f"{2 ** len(rows) - 1 - 2 ** rows.index(holds):x}"
    table.state.hexes["0,0"] = f"{terrain} | Start"
    table.do(
        "travel",
        [*roll.explore(1), *[JUST_PASS, JUST_PASS] * (holds == "chaos"), FEATURE],
        way="explore",
    )
    assert table.hero.relics if holds == "relic" else holds in marks(table)


@pytest.mark.parametrize("face", range(1, 7))
def test_the_die_of_fate_is_kind_on_4_or_more(table, face):
    table.do("fate", [face])
    assert table.outcome == ("good luck" if face >= 4 else "bad luck")


@pytest.mark.parametrize(
    ("aim", "why"), [("gateway", "no gateway here"), ("haunted", "not Haunted")]
)
@pytest.mark.parametrize("site", ["", "the chapel"])
def test_a_ritual_against_what_is_not_there_says_so(table, aim, why, site):
    with pytest.raises(Refused, match=why):
        table.do("ritual", against=aim, site=site)


@pytest.mark.parametrize(
    ("terrain", "faces"), [("mountain", [2, *roll.UNSURE, 6]), ("wildwood", [4])]
)
def test_the_standing_stones_and_the_altar_are_ritual_sites(table, terrain, faces):
    table.state.hexes[table.state.here] = f"{terrain} | Here"
    meeting.roll_encounter(table.state, table.warden(faces))
    table.state.encounter = table.state.scene = None
    table.do("ritual", [roll.PASS, *roll.FAVOUR], cost="my name")
    assert table.outcome == "favour"


@pytest.mark.parametrize(("faces", "attack"), [((1, 1), "enhanced"), ((4, 4), "")])
def test_a_spell_in_a_fight_takes_the_action(table, faces, attack):
    table.do("fight", roll.MISS, foes=["thug"], do="shoot")
    table.do("spell", [*roll.result(*faces), *roll.foe_hit(4)], intent="Burn")
    hero = table.hero
    assert (hero.next_attack, hero.grit, hero.gun.shots, hero.stunned) == (attack, 4, 5, False)


@pytest.mark.parametrize(("faces", "after"), [((1, 1), (1, False)), ((4, 4), (0, True))])
def test_a_spell_before_hostile_foes_gives_the_edge_or_brings_them_on(table, faces, after):
    table.state.encounter = Encounter("A thug", ["Thug"], "hostile", talks=True)
    table.do("spell", roll.result(*faces), intent="Burn")
    assert (table.state.edge, bool(table.state.fight)) == after


@pytest.mark.parametrize("way", ["", "door"])
def test_a_slip_door_opens_only_to_an_artefact_gun(way):
    table = average("gun.fault=lost")
    hexes.mark(table.state, "door")
    with pytest.raises(Refused, match="artefact gun"):
        table.do("door", way=way)
