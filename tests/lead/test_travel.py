from itertools import product

import pytest
from harness import average, library
from lead import roll
from lead.roll import (
    COYOTES,
    DISCOVERY,
    ENCOUNTER,
    EXPIRATION,
    FEATURE,
    HOSTILE,
    HUNGER,
    KEEP_WAY,
    LOCALITY,
    NO_FOOD,
    SIGN,
    TRAVELLER,
    UNSURE,
    WANTS_LEAD,
    WEATHER,
)

from soloslinger.games.lead.bestiary import roster, stats
from soloslinger.play.map import hexes

D6 = range(1, 7)
TERRAINS = ["desert", "mountain", "wildwood", "sprawl", "hamlet", "station"]
ROUGH, SPREADING = TERRAINS[1:3], TERRAINS[:4]
AROUND = {"n": "0,-1", "ne": "1,-1", "se": "1,0", "s": "0,1", "sw": "-1,1", "nw": "-1,0"}
REACTIONS = ["helpful", "talkative", "unsure", "unfriendly", "hostile"]


def at(terrain, *changes):
    table = average(*changes)
    table.state.hexes["0,0"] = f"{terrain} | Start"
    return table


def go(table, way, *faces, **more):
    table.do("travel", faces, way=way, **more)
    return table.state


def event(table, *faces, **more):
    return go(table, "forage", NO_FOOD, *faces, **more)


def next_draw(table, name, **data):
    """Leave only one row of a table unmet, so that it is the next to be drawn."""
    rows = table.tables.table(name).rows
    row = next(n for n, row in enumerate(rows) if data.items() <= row.data.items())
    table.state.seen[name] = f"{2 ** len(rows) - 1 - 2**row:x}"
    return table


def meeting(reaction, *changes):
    table = at("desert", *changes)
    event(table, ENCOUNTER, COYOTES, *UNSURE).encounter.reaction = reaction
    return table


def test_a_day_is_four_phases_and_a_night(table):
    times = [(state.day, state.phase) for state in (event(table, *WEATHER) for _ in range(5))]
    assert times == [(1, "midday"), (1, "afternoon"), (1, "evening"), (1, "night"), (2, "morning")]


@pytest.mark.parametrize(("face", "way"), list(enumerate(AROUND, 1)))
def test_each_neighbour_is_reached_by_heading_or_by_straying(face, way):
    state = go(average(), way, *roll.lost(3), *roll.terrain(1), *WEATHER)
    assert (state.here, state.gunslinger.deeds.miles) == (AROUND[way], 6)
    assert go(average(), "n", *roll.lost(2), face, *roll.terrain(1), *WEATHER).here == AROUND[way]


@pytest.mark.parametrize("background", ["Outlaw", "Drifter"])
@pytest.mark.parametrize("terrain", TERRAINS)
def test_lost_on_2_in_6_or_3_from_rough_country_and_one_less_for_a_drifter(terrain, background):
    for face in D6:
        lost = face <= 2 + (terrain in ROUGH) - (background == "Drifter")
        table = at(terrain, f"background={background}")
        state = go(table, "n", face, *roll.stray(4) * lost, *roll.terrain(1), *WEATHER)
        assert state.here == AROUND["s" if lost else "n"]


@pytest.mark.parametrize(
    ("background", "faces", "way"),
    [
        *(("Outlaw", [*roll.lost(2), needle], "n") for needle in (1, 2, 3, 4)),
        *(("Outlaw", [*roll.lost(2), needle, *roll.stray(4)], "s") for needle in (5, 6)),
        ("Outlaw", [*roll.lost(1), *roll.stray(4)], "s"),
        ("Outlaw", roll.lost(3), "n"),
        ("Drifter", [*roll.lost(1), *roll.stray(4)], "s"),
    ],
)
def test_a_compass_that_reads_true_is_as_good_as_a_drifter(background, faces, way):
    table = average("pack=Compass", f"background={background}")
    assert go(table, "n", *faces, *roll.terrain(1), *WEATHER).here == AROUND[way]


@pytest.mark.parametrize("terrain", TERRAINS)
def test_open_country_continues_on_1_to_3_and_otherwise_the_terrain_is_rolled(terrain):
    spreads = terrain in SPREADING
    for face, rolled in enumerate(TERRAINS, 1):
        state = go(at(terrain), "n", KEEP_WAY, *[4 + face % 3] * spreads, face, *WEATHER)
        assert hexes.at(state).terrain == rolled
    for face in roll.terrain(1, 2, 3) * spreads:
        assert hexes.at(go(at(terrain), "n", KEEP_WAY, face, *WEATHER)).terrain == terrain


def test_a_hex_keeps_its_terrain_name_and_finds_and_a_known_way_is_never_lost(table):
    next_draw(table, "mountain-features", holds="site")
    first = hexes.at(go(table, "n", KEEP_WAY, *roll.terrain(2), FEATURE))
    assert go(table, "s", *WEATHER).here == "0,0"
    again = hexes.at(go(table, "n", *WEATHER))
    assert (again.terrain, again.name, again.finds) == ("mountain", first.name, first.finds)
    assert len(again.finds) == 1 and "site" in again.marks


@pytest.mark.parametrize("terrain", TERRAINS)
def test_exploring_finds_the_feature_on_4_in_6_or_3_in_rough_country(terrain):
    for face in D6:
        table = next_draw(at(terrain), f"{terrain}-features", holds="site")
        state = go(table, "explore", face, *WEATHER)
        assert len(hexes.at(state).finds) == (face <= 4 - (terrain in ROUGH))
        assert (state.here, state.phase) == ("0,0", "midday")


@pytest.mark.parametrize(("background", "chance"), [("Outlaw", 3), ("Hunter", 4)])
@pytest.mark.parametrize("face", D6)
def test_foraging_yields_d4_rations(background, chance, face):
    table, found = average(f"background={background}"), face <= chance
    go(table, "forage", face, *roll.find(4) * found, *WEATHER)
    assert table.hero.rations == 3 + 4 * found


def test_the_six_events(table):
    next_draw(table, "hamlet-discoveries", gives={"lead": "d6"})
    next_draw(table, "hamlet-features", holds="site")
    rolls = [
        [ENCOUNTER, *roll.encounter(4)],
        [SIGN],
        WEATHER,
        HUNGER,
        [DISCOVERY, *roll.find(1)],
        [FEATURE],
    ]
    outcomes = [
        table.do("travel", [NO_FOOD, *faces], way="forage").front.outcome for faces in rolls
    ]
    assert outcomes == ["encounter", "sign", "locality", "expiration", "discovery", "feature"]


@pytest.mark.parametrize("face", D6)
@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_locality_is_extreme_weather_on_1_to_2(terrain, face):
    table = next_draw(at(terrain), f"{terrain}-localities", brings="ease")
    extreme = "heat" if terrain in ("desert", "sprawl") else "cold"
    assert event(table, LOCALITY, face).weather == [extreme] * (face <= 2)


@pytest.mark.parametrize("face", D6)
def test_expiration_is_hunger_or_exhaustion_at_even_odds(table, face):
    hero = event(table, EXPIRATION, face).gunslinger
    assert (hero.rations, hero.exhausted, hero.fatigue) == (3 - (face <= 3), face > 3, 0)
    assert event(table, *WEATHER).gunslinger.fatigue == (face > 3)
    assert not table.hero.exhausted


@pytest.mark.parametrize(
    ("changes", "choice", "rations", "fatigue"),
    [
        ([], "endure", 3, 1),
        (["rations=0"], "eat", 0, 1),
        (["weather=heat"], "eat", 1, 0),
        (["weather=heat"], "endure", 3, 1),
        (["weather=cold"], "eat", 2, 0),
        (["weather=cold"], "endure", 3, 2),
        (["weather=cold", "pack=Tent"], "endure", 3, 2),
        (["weather=cold", "worn=Thick furs"], "endure", 3, 1),
    ],
)
def test_hunger_is_a_ration_doubled_by_heat_or_a_fatigue_by_cold(changes, choice, rations, fatigue):
    hero = event(average(*changes), *HUNGER, hunger=choice).gunslinger
    assert (hero.rations, hero.fatigue) == (rations, fatigue)


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_discovery_gives_d6_lead_or_d4_rations(terrain):
    table, name = at(terrain), f"{terrain}-discoveries"
    assert (
        event(
            next_draw(table, name, gives={"lead": "d6"}), DISCOVERY, *roll.find(6)
        ).gunslinger.lead
        == 18
    )
    assert (
        event(
            next_draw(table, name, gives={"rations": "d4"}), DISCOVERY, *roll.find(4)
        ).gunslinger.rations
        == 7
    )


def test_a_discovery_may_be_an_item(table):
    next_draw(table, "hamlet-discoveries", gives={"item": "Rope"})
    assert "Rope" in event(table, DISCOVERY).gunslinger.pack


@pytest.mark.parametrize("faces", list(product(D6, D6)), ids=str)
def test_every_reaction(faces):
    reaction = REACTIONS[sum(sum(faces) > top for top in (2, 5, 8, 11))]
    assert event(at("desert"), ENCOUNTER, COYOTES, *faces).encounter.reaction == reaction


def test_every_want():
    wants = "Food/Aid Lead Treasure Gun Territory Info Help Trade Mission Direction"
    for face, want in enumerate(wants.split(), 1):
        event(
            table := at("desert"),
            ENCOUNTER,
            TRAVELLER,
            *UNSURE,
            face,
            *roll.find(20) * (want == "Lead"),
        )
        assert f"**{want}**" in table.text


def test_a_toll_is_d20_lead():
    event(
        table := at("desert", "lead=25"), ENCOUNTER, TRAVELLER, *UNSURE, WANTS_LEAD, *roll.find(20)
    )
    table.do("encounter", [], answer="deal")
    assert (table.hero.lead, table.state.encounter) == (5, None)


@pytest.mark.parametrize("reaction", REACTIONS)
@pytest.mark.parametrize(("answer", "score"), [("talk", 8), ("hide", 13)])
def test_talk_is_hrt_and_hiding_dex_and_a_failure_sours_them(answer, score, reaction):
    table = meeting(reaction, "hrt=8", "dex=13")
    table.do("encounter", [score], answer=answer)
    assert (table.state.encounter, table.state.fight) == (None, None)
    table = meeting(reaction, "hrt=8", "dex=13")
    table.do("encounter", [score + 1], answer=answer)
    if reaction == "hostile":
        assert [foe.kind for foe in table.foes] == ["Coyote"] * 2
    else:
        assert table.state.encounter.reaction == REACTIONS[REACTIONS.index(reaction) + 1]


@pytest.mark.parametrize(
    ("reaction", "faces", "fight"),
    [
        *((r, [], False) for r in REACTIONS[:4]),
        ("hostile", roll.save(13), False),
        ("hostile", roll.save(14), True),
    ],
)
def test_leaving_is_free_unless_they_are_hostile(reaction, faces, fight):
    table = meeting(reaction, "dex=13")
    table.do("encounter", faces, answer="leave")
    assert (table.state.encounter, bool(table.state.fight)) == (None, fight)


def test_riding_on_does_not_slip_a_hostile_encounter():
    state = go(meeting("hostile"), "n", *roll.save(11))
    assert (state.here, state.phase, bool(state.fight)) == ("0,0", "midday", True)


def encounter_at(terrain, face):
    """The table once that row has come up, as hostile as it can be, and the row's own keys."""
    table = at(terrain)
    row = table.tables.table(f"{terrain}-encounters").rows[face - 1].data
    foes = roster(table.tables).muster([row["foes"]]) if "foes" in row else []
    minded = row.get("talks") or any("mindless" not in stats(table.tables, k).traits for k in foes)
    event(table, ENCOUNTER, face, *HOSTILE * (minded and not row.get("ambush")))
    return table, row, foes


@pytest.mark.parametrize(
    ("terrain", "face"),
    [(t, row.low) for t in TERRAINS for row in library("lead").table(f"{t}-encounters").rows],
)
def test_every_encounter_row_can_be_rolled_and_fought_as_it_says(terrain, face):
    table, row, foes = encounter_at(terrain, face)
    met = table.state.encounter
    assert bool(met) == bool(foes or row.get("talks"))
    if met:
        table.do("fight", auto=True, seed=face)
        assert (table.state.encounter, table.state.fight) == (None, None)
        assert (met.foes, met.ambush) == (foes or met.foes, row.get("ambush", False))
        assert ("Surprised" in table.entries[0].body.markdown()) == met.ambush


@pytest.mark.parametrize(
    ("terrain", "creatures"),
    [
        ("desert", {4: {"Kulworm"}, 5: {"Drifted Vampire"}}),
        ("mountain", {2: {"Banshee"}, 6: {"Wayward Third"}}),
        ("wildwood", {6: {"Spideer"}}),
        ("sprawl", {1: {"Meatkid"}, 2: {"Giant Spider"}, 3: {"Mutant"}, 6: {"Greykin", "Thug"}}),
        ("hamlet", {1: {"Lobstrost"}, 3: {"Greykin", "Harrier"}, 5: {"Bestial"}}),
        ("station", {2: {"Serfbot"}}),
    ],
)
def test_the_books_rows_bring_the_creatures_that_they_name(terrain, creatures):
    met = {face: encounter_at(terrain, face)[0].state.encounter for face in creatures}
    assert {face: set(met[face].foes) for face in met} == creatures
