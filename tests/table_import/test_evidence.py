"""A reading needs a sign in the file. Without one, the player is asked."""

import json

import pytest
from table_import.imported import ABC, gather, read, refusal, summary

PROSE = "The road runs on for a long way past the last well."
SKY = "## Sky\n|d2|X|\n|-|-|\n|1|Sun|\n|2|Rain|\n"


def bullets(title, count):
    return f"## {title}\n" + "".join(f"- {title} {letter}\n" for letter in "abcdefghijkl"[:count])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.txt", "Dirt\n\tAsh\n\tBone\n\tClay"),
        ("t.txt", "Dirt\nd*|Find\nAsh\nBone\nClay"),
        ("t.md", f"```\ndirt\n  Ash\n  Bone\n  Clay\n```\n\n{PROSE}"),
        ("dirt.csv", "desc\nAsh\nBone\nClay"),
        ("dirt.txt", "3\nAsh\nBone\nClay"),
        ("t.md", "# Dirt\n\nTags: #land/dry\n\n|d3|X|\n|-|-|\n|1|Ash|\n| $2$ |Bone|\n|3|Clay|"),
        ("dirt.txt", "1d3\nAsh\nBone\nClay"),
        ("dirt.csv", "#!version 2,\nRoll,Result\n1,Ash\n2,Bone\n3,Clay"),
        ("t.json", '{"table": "Dirt", "results": {"1": "Ash", "2": "Bone", "3": "Clay"}}'),
        ("t.yml", "- table: Dirt\n  roll: d3\n  result:\n  - 1: Ash\n  - 2: Bone\n  - 3: Clay"),
    ],
)
def test_what_stands_above_a_list_is_none_of_its_rows(file, text):
    assert read(text, file) == {"dirt": ABC}


def test_a_die_above_too_few_results_leaves_a_gap():
    assert "no row covers 4-6 on d6" in refusal("1d6\nAsh\nBone\nClay", "t.txt")


def test_a_plain_list_may_begin_with_one_of_what_its_file_is_named_for():
    assert read("Tavern\nInn", "taverns.txt") == {"taverns": ("d2", "1 Tavern; 2 Inn")}


def test_a_spreadsheet_of_one_row_is_a_list():
    assert read("Ash,Bone,Clay", "t.csv") == {"t": ABC}
    assert "has no rows" in refusal("Land,d6,Met", "t.csv")


def test_a_stray_space_makes_no_title():
    assert read("Ash\n Bone\n Clay", "t.txt") == {"t": ABC}


def test_lines_that_hang_under_a_long_one_may_be_the_rest_of_it():
    text = f"{PROSE}\n  It is dry.\n  Go on.\n{PROSE}\n  It is wet."
    assert "indents part this list into groups" in refusal(text, "t.txt")
    rows = f"1 {PROSE} It is dry. Go on.; 2 {PROSE} It is wet."
    assert read(text, "t.txt", read_as=("paragraphs",)) == {"t": ("d2", rows)}


def test_numbers_that_climb_to_a_hundred_may_be_the_tops_of_ranges():
    text = "6,Ash\n40,Bone\n100,Clay"
    assert "running totals" in refusal(text, "t.csv")
    assert "running totals" in refusal("1,6,Ash\n2,40,Bone\n3,100,Clay", "t.csv")
    rows = "1-6 Ash; 7-40 Bone; 41-100 Clay"
    assert read(text, "t.csv", read_as=("weights",)) == {"t": ("d100", rows)}


def test_an_anchor_that_cannot_be_read_is_named_as_the_cause():
    assert "line 1: an anchor's name" in refusal("a: &dry.land [Ash, Bone]", "t.yml")


def test_ranges_that_meet_are_rolls_in_any_order_and_counts_are_not():
    rows = "1-2 Ash; 3-4 Bone; 5 Clay; 6 Dust"
    assert read("5 Clay\n1-2Ash\n6Dust\n3-4 Bone", "t.txt") == {"t": ("d6", rows)}
    counts = "2-8 wolves\n1-3 bears\n3-12 rats\n1-2 owls"
    assert read(counts, "t.txt")["t"][1].startswith("1 2-8 wolves; 2 1-3 bears")


def test_a_range_for_each_season_is_refused_as_no_roll():
    rows = [{"content": "Dry", "range": {"May": [1, 2]}}, {"content": "Wet", "range": {}}]
    assert "row 1: \"{'May': [1, 2]}\" is not a roll" in refusal(json.dumps(rows), "t.json")


def test_a_list_of_dice_keeps_its_first():
    assert read("d4\nd6\nd8", "t.txt") == {"t": ("d3", "1 d4; 2 d6; 3 d8")}


def test_a_numbered_list_within_an_item_stays_in_it():
    text = "1. Ash\n   1. warm\n   2. cold\n2. Bone"
    assert read(text) == {"t": ("d2", "1 Ash (1. warm) (2. cold); 2 Bone")}


@pytest.mark.parametrize("rolls", [("6 ou moins", "7 o más"), ("02 06", "07 12")])
def test_a_range_needs_neither_english_nor_its_dash(rolls):
    text = "|2d6|X|\n|-|-|\n|{}|Ash|\n|{}|Bone|".format(*rolls)
    assert read(text) == {"t": ("2d6", "2-6 Ash; 7-12 Bone")}


def test_an_open_end_is_not_stretched_over_most_of_a_die():
    assert "no die is named" in refusal("|Roll|X|\n|-|-|\n|1-29|Ash|\n|30+|Bone|")


def test_a_merged_cell_names_the_table_of_the_rows_below_it():
    text = "Land,d2,Met\nHills,1,Crows\n,2,Goats\nFlats,1,Dust\n,2,Flies"
    assert read(text, "t.csv") == {
        "hills": ("d2", "1 Crows; 2 Goats"),
        "flats": ("d2", "1 Dust; 2 Flies"),
    }


def test_dice_in_braces_are_dice():
    text = "1. {2d6} coins\n2. ${1d4*10} nails"
    assert read(text, "t.txt") == {"t": ("d2", "1 2d6 coins; 2 1d4*10 nails")}


@pytest.mark.parametrize(
    ("file", "text", "option"),
    [
        ("t.txt", "Ash ;2;\nBone ;5;\nClay ;2;", "weights"),
        ("t.csv", "Good,Port,Tons\nSalt,Ard,20\nWire,Bree,5", "joined"),
        ("t.csv", "Bête,Pays\nA,nord\nB,nord\nC,nord\nD,sud\nE,sud", "joined"),
        ("t.csv", "d2,Wound,Effect,Cure\n1,Limp,Slow,Rest\n2,Scar,Ugly,Time", "joined"),
        ("t.txt", "table::\n  die: d2\n    Ash\n    Bone", "lines"),
        ("t.md", f"**Range:** 90 feet\n\n**Time:** a day\n\n**Cost:** salt\n\n{PROSE}", "prose"),
        ("t.md", f"{PROSE}\n\n" * 4 + bullets("Credits", 2) + bullets("Steps", 3), "all"),
    ],
)
def test_what_may_be_no_table_or_another_is_asked(file, text, option):
    assert f"--read-as {option} if" in refusal(text, file)
    assert gather(text, file, read_as=(option,)).candidates or option == "prose"


def test_among_prose_lists_of_one_dies_length_are_tables_and_a_lone_one_is_not():
    text = f"{PROSE}\n" + SKY + bullets("Dawn", 6) + bullets("Dusk", 6) + bullets("Gear", 8)
    assert list(read(text)) == ["sky", "dawn", "dusk"]


@pytest.mark.parametrize(
    "table", ["|Gem|\n|-|\n|Jet|\n|Opal|", "|Result|X|\n|-|-|\n|1|A|\n|2|B|\n|3|C|\n|4|D|"]
)
def test_among_prose_a_lone_column_or_a_die_of_results_is_a_table(table):
    assert list(read(f"{PROSE}\n{SKY}## Gem\n{table}")) == ["sky", "gem"]


def test_a_collections_own_arrays_are_named_and_passed_over():
    dirt = {"title": "Dirt", "value": ["Ash", "Bone", "Clay"]}
    text = json.dumps({"name": "Mine", "styles": ["wide", "dark"], "tables": [dirt]})
    assert read(text, "t.json") == {"dirt": ABC}
    assert '"styles"' in gather(text, "t.json").notes[0]
    assert list(read(text, "t.json", read_as=("all",))) == ["styles", "dirt"]


def test_a_row_with_no_text_is_refused_for_that():
    assert "row 2: this row has no result under name" in refusal(
        '["Ash", {"beast": ["bat"]}]', "t.json"
    )


def test_a_rows_further_keys_stay_with_it_unless_they_are_a_programs():
    rows = [{"name": "Ash", "value": 2, "img": "a.png"}, {"name": "Bone", "is_rare": True}]
    text = json.dumps({"_source": {"files": ["a.md"]}, "dirt": rows})
    assert read(text, "t.json") == {"dirt": ("d2", "1 Ash (Value: 2); 2 Bone")}


def test_an_alias_stands_for_its_anchor():
    text = "dirt: &same [Ash, Bone, Clay]\ndust: *same"
    assert read(text, "t.yml") == {"dirt": ABC, "dust": ABC}


def test_a_weight_may_be_in_per_cent():
    text = "size,weight_percent\nSmall,25\nLarge,75"
    assert read(text, "t.csv") == {"t": ("d100", "1-25 Small; 26-100 Large")}


def test_a_plain_array_is_a_table_beside_one_that_has_dice():
    text = json.dumps({"dirt": ["Ash", "Bone", "Clay"], "sky": {"dice": "d2", "rows": ["A", "B"]}})
    assert read(text, "t.json") == {"dirt": ABC, "sky": ("d2", "1 A; 2 B")}


def test_an_array_under_a_key_with_an_underscore_is_named_and_can_be_added():
    text = json.dumps({"dirt": ["Ash", "Bone", "Clay"], "_sky": ["Sun", "Rain"]})
    assert '"_sky"' in gather(text, "t.json").notes[0]
    assert list(read(text, "t.json", read_as=("all",))) == ["dirt", "sky"]


def test_one_die_in_braces_still_calls_the_table_of_that_name():
    assert read("1. {d20} coins\n2. Ash", "t.txt") == {"t": ("d2", "1 {d20} coins; 2 Ash")}


@pytest.mark.parametrize(
    "text",
    [
        "# Dirt\nAsh | Bone | Clay\n\n# Sky\nSun, at last | Rain | Hail.",
        'Dirt:\nAsh, Bone, Clay\nSky:\n"Sun, at last", Rain, "Hail."',
        "Dirt:\nAsh; Bone; Clay\n\nSky:\nSun, at last | Rain | Hail.",
    ],
)
def test_a_line_under_a_title_may_be_a_whole_list(text):
    sky = ("d3", "1 Sun, at last; 2 Rain; 3 Hail.")
    assert read(text, "t.txt") == {"dirt": ABC, "sky": sky}
    assert not gather(text, "t.txt").notes


def test_lines_that_each_list_things_after_a_label_are_asked_about():
    text = "Dirt: Ash, Bone, Clay\nSky: Sun, Rain, Hail"
    assert "line 1: each of these lines is like a list" in refusal(text, "t.txt")
    sky = ("d3", "1 Sun; 2 Rain; 3 Hail")
    assert read(text, "t.txt", read_as=("groups",)) == {"dirt": ABC, "sky": sky}
    rows = "1 Dirt: Ash, Bone, Clay; 2 Sky: Sun, Rain, Hail"
    assert read(text, "t.txt", read_as=("lines",)) == {"t": ("d2", rows)}


@pytest.mark.parametrize("rest", [[], ["Fog"], ["Fog", "Tall, dark, and late"]])
def test_results_keep_their_commas_where_no_title_parts_them(rest):
    texts = ["Hot, dry, and still", "Cold, wet, and loud", *rest]
    rows = "; ".join(f"{number} {text}" for number, text in enumerate(texts, 1))
    assert read("\n".join(texts), "t.txt") == {"t": (f"d{len(texts)}", rows)}


def test_a_few_things_named_in_a_note_are_no_table_and_the_line_is_given():
    said = refusal("# Dirt\n\nTags: dry, grey, old")
    assert 'no table that could be read in lines 1, 3 ("# Dirt" and more)' in said


def test_a_roll_may_share_its_cell_with_the_name_of_its_result():
    text = "|Roll|Effect|\n|-|-|\n|1-3: Fair|Ride on.|\n|4: Foul|Lose a day.|"
    assert read(text) == {"t": ("d4", "1-3 Fair: Ride on.; 4 Foul: Lose a day.")}


@pytest.mark.parametrize(
    ("said", "marks", "dice"),
    [
        ("roll 2d6", ["-"] * 11, "2d6"),
        ("roll 2d6", ["-"] * 12, "d12"),
        ("wait 2d6 days", ["-"] * 11, "d11"),
        ("roll a d8+d12", [f"{roll}." for roll in range(2, 21)], "d8+d12"),
        ("roll 1d4 for the hour, then roll 2d4", [f"{roll}." for roll in range(2, 9)], "2d4"),
    ],
)
def test_dice_that_the_prose_says_to_roll_count_if_they_fit(said, marks, dice):
    rows = "".join(f"{mark} Ash\n" for mark in marks)
    found = read(f"# Dirt\n\nWhen you dig by the road, {said} and look below.\n\n{rows}")
    assert found["dirt"][0] == dice


def test_a_programs_commands_are_not_taken_for_results():
    text = "!table --Dirt\n!row --Dirt --Ash --3\n!row --Dirt --Bone --1"
    assert 'line 1: "!table --Dirt" looks like a program\'s mark' in refusal(text, "t.txt")


def test_a_name_has_neither_its_roll_nor_its_heading_twice():
    assert list(read("## Dirt - Roll 1d3\n- Ash\n- Bone\n- Clay")) == ["dirt"]
    assert list(read("## Sky\n|d2|Sky|Wind|\n|-|-|-|\n|1|Sun|Calm|\n|2|Rain|Gale|")) == [
        "sky",
        "sky-wind",
    ]


def test_properties_may_begin_with_a_blank_line():
    text = "---\n\nlayout: post\ntags: dry\n---\n\n## Dirt\n- Ash\n- Bone\n- Clay"
    assert read(text) == {"dirt": ABC}


@pytest.mark.parametrize("sign", ["=", " => ", "~", "→"])
def test_any_sign_that_points_may_follow_a_roll(sign):
    text = f"[Dirt]\n1-2{sign}Ash\n3{sign}Bone\n\n[Sky]\n1{sign}Sun\n2{sign}Rain"
    assert read(text, "t.txt") == {
        "dirt": ("d3", "1-2 Ash; 3 Bone"),
        "sky": ("d2", "1 Sun; 2 Rain"),
    }


def test_json_may_list_its_one_die():
    text = json.dumps({"dice": ["1D3"], "entries": {"1": "Ash", "2": "Bone", "3": "Clay"}})
    assert read(text, "dirt.json") == {"dirt": ABC}


def test_a_long_line_is_prose_without_a_full_stop():
    said = "The crew must be fed and paid at every port or they will leave the ship to rot"
    assert list(read(f"{SKY}\n## Ship\n{said}\n- Pay them\n- Feed them")) == ["sky"]


@pytest.mark.parametrize(
    ("below", "name"), [("Category: Ruins", "dirt"), ("Table 1: Ruins", "table-1-ruins")]
)
def test_a_heading_that_only_files_a_table_does_not_name_it(below, name):
    assert read(f"# Dirt\n### {below}\n\n- Ash\n- Bone\n- Clay") == {name: ABC}


def test_short_results_and_ones_with_commas_in_turn_are_asked_about():
    text = "A mule\nRope, nails, and a lamp\nDirt\nAsh, Bone, Clay\n"
    assert "line 1: this is like a title" in refusal(text, "t.txt")
    assert read(text, "t.txt", read_as=["lines"])["t"][0] == "d4"
    assert read(text, "t.txt", read_as=["groups"])["dirt"] == ABC


def test_a_heading_directly_under_another_is_the_nearer_title():
    assert read("# Western tables\n# Dirt\nAsh\nBone\nClay\n", "t.txt") == {"dirt": ABC}


@pytest.mark.parametrize("file", ["t.md", "t.txt"])
@pytest.mark.parametrize(("title", "row"), [("[{}] ", " {}) "), ("{}. ", "   {}. ")])
def test_numbered_titles_over_numbered_lists_are_asked_about(file, title, row):
    rows = [f"{row.format(at)}{word}\n" for at, word in enumerate(["Ash", "Bone", "Clay"], 1)]
    titles = [f"{title.format(at)}{word}\n" for at, word in enumerate(["Dirt", "Dust"], 1)]
    text = "\n".join(it + "".join(rows) for it in titles)
    assert "line 1: these headings are numbered" in refusal(text, file)
    assert read(text, file, read_as=["groups"]) == {"dirt": ABC, "dust": ABC}
    assert read(text, file, read_as=["headings"])["t"][0] == "d2"


def test_a_new_sentence_under_the_last_item_is_passed_over_and_reported():
    batch = gather("1. Ash\n2. Bone\n3. Clay\nThen roll on Weather\n", "t.txt")
    assert [summary(it.table) for it in batch.candidates] == [ABC]
    assert batch.notes == ['t.txt: passed over line 4 ("Then roll on Weather").']


@pytest.mark.parametrize(
    "start", ["Clay, from", "Clay that was carried all the way here from the bed of the river at"]
)
def test_the_last_item_may_still_be_wrapped(start):
    end = "Redwater" if start.endswith("at") else "the river"
    [(_, rows)] = read(f"1. Ash\n2. Bone\n3. {start}\n{end}\n", "t.txt").values()
    assert rows.endswith(f"3 {start} {end}")


@pytest.mark.parametrize(
    "text",
    [
        '{"hint": "Roll at dusk", "dirt": ["Ash", "Bone", "Clay"]}',
        '{"name": "Dirt", "id": 7, "hint": ["At dusk"], "entries": ["Ash", "Bone", "Clay"]}',
    ],
)
def test_a_json_key_that_is_no_table_is_reported(text):
    batch = gather(text, "t.json")
    assert [summary(it.table) for it in batch.candidates] == [ABC]
    assert batch.notes == ['t.json: passed over "hint".']


@pytest.mark.parametrize("key", ["maxRange", "range", "max"])
def test_beside_a_roll_a_range_is_part_of_the_result(key):
    text = f'[{{"{key}": 300, "roll": 1, "text": "Rifle"}}, {{"roll": 2, "text": "Axe"}}]'
    assert read(text, "t.json") == {"t": ("d2", f"1 Rifle ({key.capitalize()}: 300); 2 Axe")}
