"""Tables in the layouts and spellings that players use."""

import json
from random import Random

import pytest
from harness import library
from hypothesis import given
from hypothesis import strategies as st
from table_import.imported import ABC, D66, column, gather, read, refusal, summary

from soloslinger.engine.generator import Generator
from soloslinger.table_import import validator
from soloslinger.table_import.cells import tabular

DOUBLING = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.md", "| d3 | Thing |\n|---|---|\n| 1 | Ash |\n| 2 | Bone |\n| 3 | Clay |"),
        ("t.md", "Roll | Thing\n:-:|---\n1 | Ash\n2 | Bone\n\n3 | Clay\n"),
        (
            "t.md",
            "|||\n|-|-|\n|**d3**|**Thing**|\n|**1**|*Ash*|\n|**2**|[Bone](b.md)|\n|3|[[Clay]]|",
        ),
        ("t.md", "| 1 | Ash |\n|---|---|\n| 2 | Bone |\n| 3 | Clay |"),
        ("t.md", "| 1 | Ash |\n| 2 | Bone |\n| 3 | Clay |"),
        ("t.md", "| Thing |\n|---|\n| Ash |\n| Bone |\n| Clay |"),
        ("t.md", "| Thing |\n|---|\n| 1. Ash |\n| 2. Bone |\n| 3. Clay |"),
        ("t.md", "| | |\n|-|-|\n| 1 Ash | 3 Clay |\n| 2 Bone | |"),
        ("t.md", "| | |\n|-|-|\n| 1. Ash | 2. Bone |\n| 3. Clay | |"),
        ("t.md", "|||||\n|-|-|-|-|\n|1|Ash|3|Clay|\n|2|Bone|||"),
        ("t.md", "|d3|Thing|d3|Thing|\n|-|-|-|-|\n|1|Ash|2|Bone|\n|3|Clay|"),
        ("t.md", "| 1 | 2 | 3 |\n|-|-|-|\n| Ash | Bone | Clay |"),
        ("t.md", "| d3 | 1 | 2 | 3 |\n|-|-|-|-|\n| Thing | Ash | Bone | Clay |"),
        ("t.md", "| | | |\n|-|-|-|\n| Ash | Bone | Clay |"),
        ("t.md", "|#|X|\n|-|-|\n|1|Ash|\n|2|Bone|\n\n|#|X|\n|-|-|\n|3|Clay|"),
        ("t.md", "> [!tip] Roll\n> | d3 | X |\n> |-|-|\n> |1|Ash|\n> |2|Bone|\n> |3|Clay|"),
        ("t.md", "---\ntags:\n  - a\n  - b\n---\nSome prose.\n\n- Ash\n- Bone\n\n- Clay\n\nMore."),
        ("t.md", "1. Ash\n1. Bone\n1. Clay"),
        ("t.md", "- **1** Ash\n- **2** Bone\n- **3** Clay"),
        ("t.md", "```\nAsh\nBone\nClay\n```"),
        ("t.md", "Some prose.\n\n~~~text\n1. Ash\n2. Bone\n3. Clay\n~~~\n\n```\nMore."),
        ("t.md", "- [ ] Ash\n+\t[x] Bone\n*\xa0Clay\n\n* * *"),
        ("t.md", "# | Thing\n-|-|-\n1 | Ash\n2 | Bone\n3 | Clay"),
        ("t.md", "    | 1 | Ash |\n    | 2 | Bone |\n    | 3 | Clay |"),
        ("t.txt", "Ash\nBone\n---\nClay"),
        ("t.txt", "Ash\r\nBone\r\n\r\nClay\r\n"),
        ("t.txt", "\ufeff1) Ash\r2) Bone\r3) Clay"),
        ("t.txt", "1 - Ash\n2 - Bone\n3 - Clay"),
        ("t.txt", "1- Ash\n\n2- Bone\n\n3- Clay"),
        ("t.txt", "1-Ash\n2-Bone\n3-Clay"),
        ("t.txt", "1—Ash\n2—Bone\n3—Clay"),
        ("t.txt", "#1 Ash\n#2 Bone\n#3 Clay"),
        ("t.txt", "1. Ash 2. Bone 3. Clay"),
        ("t.csv", "```csv\nRoll,Result\n1,Ash\n2,Bone\n3,Clay\n```\n"),
        ("t.csv", 'Roll,Result\n\'1,Ash\n="2",Bone\n3,Clay'),
        ("t.csv", "Result,Roll low,Roll high\nAsh,1,1\nBone,2,2\nClay,3,3"),
        ("t.csv", "T\nAsh\nBone\nClay"),
        ("t.md", "| | |\n|-|-|\n| 1 Ash | 2 Bone |\n| 3 Clay | |"),
        ("t.txt", "3 Clay\n2 Bone\n1 Ash"),
        ("t.txt", "1.Ash\n2.Bone\n3.Clay"),
        ("t.txt", "•\tAsh\n•\tBone\n•\tClay"),
        ("t.txt", "1.\tAsh\n2.\tBone\n3.\tClay"),
        ("t.txt", "1 Ash\n2 Bone\n3 Clay\n\nCopied from my notebook."),
        (
            "t.txt",
            "+---+------+\n| 1 | Ash  |\n+---+------+\n| 2 | Bone |\n| 3 | Clay |\n+---+---+",
        ),
        ("t", "Roll 1d3:\n1: Ash\n2: Bone\n3: Clay"),
        ("t.csv", "Roll,Result\n1,Ash\n2,Bone\n3,Clay\n,\n,\n"),
        ("t.CSV", 'sep=;\n"1";"Ash";\n\n"2";"Bone";\n"3";"Clay";'),
        ("t.csv", "# Exported: today\nResult, d3\nAsh, 1.0\nBone, 2.0\nClay, 3.0"),
        ("t.csv", "Roll,Result\n1,Ash\n2,Bone\nRoll,Result\n3,Clay"),
        ("t.csv", ",,\n,Roll,Result\n,1,Ash\n,2,Bone\n,3,Clay"),
        ("t.csv", "01|Ash\n02|Bone\n03|Clay"),
        ("t.csv", 'Name\n"Ash"\nBone\nClay'),
        ("t.csv", "Ash,\nBone,\nClay,"),
        ("t.csv", "Min,Max,Result\n1,1,Ash\n2,,Bone\n3,3,Clay"),
        ("t.csv", "1,2,3\nAsh,Bone,Clay"),
        ("t.tsv", "1\tAsh\n2\tBone\n3\tClay"),
        ("t.json", '["Ash", "Bone", "Clay"]'),
        ("t.json", '{"1": "Ash", "2": "Bone", "3": {"text": "Clay"}}'),
        ("t.yml", "01: Ash\n02: Bone\n03: Clay"),
        ("t.yaml", "- Ash\n- Bone\n- Clay"),
        ("t.toml", '[T]\nrows = ["Ash", "Bone", "Clay"]'),
    ],
)
def test_one_table_reads_alike_however_it_is_kept(file, text):
    assert read(text, file) == {"t": ABC}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.md", "# Dirt\nWhat lies about.\n\n1. Ash\n2. Bone\n3. Clay\n# Sky\n- Sun\n- Rain"),
        ("t.md", "Dirt\n====\nAsh\nBone\nClay\n\nSky (d2)\n---\nSun\nRain"),
        ("t.md", "# Tables\n**Dirt**\n- Ash\n- Bone\n- Clay\n\n**Sky**\n- Sun\n- Rain"),
        (
            "t.md",
            "|d3|Dirt|\n|-|-|\n|1|Ash|\n|2|Bone|\n|3|Clay|\n\n|d2|Sky|\n|-|-|\n|1|Sun|\n|2|Rain|",
        ),
        ("t.md", "|Dirt||\n|-|-|\n|1|Ash|\n|2|Bone|\n|3|Clay|\n\n|1|Sun|\n|2|Rain|\n\n^Sky"),
        ("t.txt", "Dirt\n1 Ash\n2 Bone\n3 Clay\nSky\n1 Sun\n2 Rain"),
        ("t.txt", "d3 Dirt\n### Underfoot\n1 Ash\n2 Bone\n3 Clay\n\nd2 Sky\n1 Sun\n2 Rain"),
        ("t.txt", "Dirt:\nAsh\nBone\nClay\nSky:\nSun\nRain"),
        ("t.txt", "Dirt\n\nAsh\nBone\nClay\n\nSky\n\nSun\nRain"),
        ("t.txt", "Dirt\n* Ash\n* Bone\n* Clay\nSky\n* Sun\n* Rain"),
        ("t.csv", "Dirt,\n,\nd3,Result\n1,Ash\n2,Bone\n3,Clay\nSky,\nd2,Result\n1,Sun\n2,Rain"),
        ("t.json", '{"dirt": ["Ash", "Bone", "Clay"], "Sky": ["Sun", "Rain"]}'),
    ],
)
def test_several_tables_take_their_names_from_the_file(file, text):
    assert read(text, file) == {"dirt": ABC, "sky": ("d2", "1 Sun; 2 Rain")}


@pytest.mark.parametrize(
    "text",
    [
        "d3,Dirt,Sky\n1,Ash,Sun\n2,Bone,Rain\n3,Clay,",
        "d3,Dirt,,d2,Sky\n1,Ash,,1,Sun\n2,Bone,,2,Rain\n3,Clay,,,",
        "Dirt,Sky\nAsh,Sun\nBone,Rain\nClay,",
        "Roll,1,2,3\nDirt,Ash,Bone,Clay\nSky,Sun,Rain,",
    ],
)
def test_each_variant_column_is_a_table(text):
    assert read(text, "t.csv") == {"t-dirt": ABC, "t-sky": ("d2", "1 Sun; 2 Rain")}


def test_columns_of_ranges_are_rolls_whatever_heads_them():
    assert list(read("Crow,—,1-5\nHare,1,6\nOwl,2-4,—", "t.csv").values()) == [
        ("d4", "1 Hare; 2-4 Owl"),
        ("d6", "1-5 Crow; 6 Hare"),
    ]
    beside = read("d2,Find,Nerve,Bonus\n1,Ash,3-10,none\n2,Bone,11-18,some", "t.csv")
    assert beside["t-find"] == ("d2", "1 Ash; 2 Bone")


def test_variants_may_differ_in_their_rolls_instead():
    assert read("Day,Night,Met\n1-5,1,Crow\n6,—,Hare\n,2-6,Owl", "t.csv") == {
        "t-day": ("d6", "1-5 Crow; 6 Hare"),
        "t-night": ("d6", "1 Crow; 2-6 Owl"),
    }


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1,Ash,Still warm\n2,Bone,", "1 Ash: Still warm; 2 Bone"),
        ("d2,Find,Effect\n1,Ash,Cough\n2,Bone,Luck", "1 Ash: Cough; 2 Bone: Luck"),
        ("d2,Number,Foe\n1,3,Rats\n2,7,Bats", "1 Rats (Number: 3); 2 Bats (Number: 7)"),
        ("d2,Find,Cost\n1,Ash,5 gp\n2,Bone,2d6", "1 Ash (Cost: 5 gp); 2 Bone (Cost: 2d6)"),
        ("d2,Find,Cost\n1,Ash,$5\n2,Bone,£2", "1 Ash (Cost: $5); 2 Bone (Cost: £2)"),
        ("Arm,Harm\nKnife,d4\nSabre,d8", "1 Knife (Harm: d4); 2 Sabre (Harm: d8)"),
        ("d2,Gold\n1,50\n2,100", "1 50; 2 100"),
        ("1,Ash ### Still warm\n2,2 bones", "1 Ash: Still warm; 2 2 bones"),
        ('1,"Ash, ""hot""\nand grey"\n2,*Bone*', '1 Ash, "hot" and grey; 2 *Bone*'),
        ('d2,Cry\n1,"Run!" he says\n2,Ash, bone, clay', '1 "Run!" he says; 2 Ash, bone, clay'),
        ("Find,Weight\nAsh,3\nBone,1", "1-3 Ash; 4 Bone"),
        (
            "Ash,It is still warm\nBone,It has been gnawed",
            "1 Ash: It is still warm; 2 Bone: It has been gnawed",
        ),
    ],
)
def test_further_columns_stay_with_their_result(text, rows):
    assert read(text, "t.csv")["t"][1] == rows


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Coyote\n2 wolves\nBear", "1 Coyote; 2 2 wolves; 3 Bear"),
        ("2 wolves\n3 crows\n9 cattle", "1 2 wolves; 2 3 crows; 3 9 cattle"),
        ("2-headed calf\n10-foot pole\nLint", "1 2-headed calf; 2 10-foot pole; 3 Lint"),
        ("2 - 8 men\nAsh\n1 - 4 bats", "1 2 - 8 men; 2 Ash; 3 1 - 4 bats"),
        ("- d4\n- d6\n- d8", "1 d4; 2 d6; 3 d8"),
        ("50\n100\n500", "1 50; 2 100; 3 500"),
        ("- d6 rats\n- 3 bats\n- An owl", "1 d6 rats; 2 3 bats; 3 An owl"),
        ("1 - Ash\n2 - 10 bones", "1 Ash; 2 10 bones"),
        ("1 - 3 Ash\n4 - 6 Bone", "1-3 Ash; 4-6 Bone"),
        (
            "1. Ash that is\nstill warm\n2. Bone\n   - gnawed",
            "1 Ash that is still warm; 2 Bone (gnawed)",
        ),
        ("1 Ash    3 Clay\n2 Bone   4 Dust", "1 Ash; 2 Bone; 3 Clay; 4 Dust"),
        ("Ash\n-\n#\nBone", "1 Ash; 2 -; 3 #; 4 Bone"),
        ("- # of rats\n- " + "- " * 30 + "x", "1 # of rats; 2 " + "- " * 30 + "x"),
        ("Ash, grey\nBone, white", "1 Ash, grey; 2 Bone, white"),
    ],
)
def test_a_lists_own_numbers_and_long_lines_are_kept(text, rows):
    assert read(text, "t.txt")["t"][1] == rows


@pytest.mark.parametrize(
    "text",
    [
        "||1|2|3|4|5|6|\n|-|-|-|-|-|-|-|\n"
        + "".join(f"|{a}|{'|'.join(f'r{a}{b}' for b in range(1, 7))}|\n" for a in range(1, 7)),
        "|||||||\n|-|-|-|-|-|-|\n"
        + "".join(f"|{'|'.join(f'r{a}{b}' for b in range(1, 7))}|\n" for a in range(1, 7)),
        "".join(f"{roll}. r{roll}\n" for roll in D66),
        "".join(f"|{roll // 10}-{roll % 10}|r{roll}|\n" for roll in D66),
        "".join(f"|{roll // 10 if roll % 10 == 1 else ''}|{roll % 10}|r{roll}|\n" for roll in D66),
        "d66\n" + "".join(f"r{roll}\n" for roll in D66),
    ],
)
def test_a_d66_in_any_layout(text):
    assert read(text) == {"t": ("d66", "; ".join(f"{roll} r{roll}" for roll in D66))}


@pytest.mark.parametrize(
    ("label", "written", "die", "meant"),
    [
        ("Roll", ["01–04", "05 - 99", "00"], "d100", "1-4 5-99 100"),
        ("dice: 1d%", ["01-50", "51-00"], "d100", "1-50 51-100"),
        ("Roll", ["00-49", "50-99"], "d100", "1-49 50-99 100"),
        ("Roll", ["1 to 8", "9", "0"], "d10", "1-8 9 10"),
        ("Roll", ["01->04", "05 → 06"], "d6", "1-4 5-6"),
        ("Roll", ["2", "3—11", "12"], "2d6", "2 3-11 12"),
        ("Roll", ["3-10", "11-18"], "3d6", "3-10 11-18"),
        ("Roll", ["2-6", "7-9", "10+"], "2d6", "2-6 7-9 10-12"),
        ("2D6", ["6-", "7-9", "10+"], "2d6", "2-6 7-9 10-12"),
        ("2d6", ["10 or more", "7, 8, 9", "6 or less"], "2d6", "2-6 7-9 10-12"),
        ("d20", ["<5", "5..15", ">15"], "d20", "1-4 5-15 16-20"),
        ("Roll", ["−4 to −1", "0", "+1-4"], "4dF", "-4--1 0 1-4"),
        ("d6 - 3", ["-2--1", "0-3"], "d6-3", "-2--1 0-3"),
        ("Roll", ["-1", "0", "1-2"], "d4-2", "-1 0 1-2"),
        ("dice: 1d4", ["1,3", "2, 4"], "d4", "1 2 3 4"),
        ("Roll", ["1-65", "66"], "d066", "1-65 66"),
        ("Roll", ["11-36", "41-66"], "d66", "11-36 41-66"),
    ],
)
def test_rolls_and_the_die_that_they_imply(label, written, die, meant):
    rows = "; ".join(f"{roll} x" for roll in meant.split())
    assert read(column(*written, label=label), "t.tsv") == {"t": (die, rows)}


def test_rows_that_need_a_modifier_are_kept_and_named():
    [candidate] = gather(column("0 or less", "1-6", "7+", label="d6"), "t.tsv").candidates
    assert summary(candidate.table) == ("d6", "0 x; 1-6 x; 7 x")
    assert "line 2 and line 4" in candidate.notes[0]


def test_an_ambiguous_die_is_settled_by_the_player():
    text = column("6-", "7-9", "10+")
    assert "--die" in refusal(text, "t.tsv")
    assert read(text, "t.tsv", die="d12") == {"t": ("d12", "1-6 x; 7-9 x; 10-12 x")}
    assert read("Ash\nBone\nClay", die="2d2")["t"] == ("2d2", "2 Ash; 3 Bone; 4 Clay")


@pytest.mark.parametrize(
    ("file", "text", "says"),
    [
        ("t.tsv", column("1-2", "5-6"), "t.tsv, line 3: a gap, as no row covers 3-4"),
        ("t.tsv", column("1-4", label="d6"), "line 2: a gap, as no row covers 5-6"),
        ("t.tsv", column("1-6", 7, label="d6"), "line 3: d6 cannot roll 7"),
        ("t.txt", "d6 X\n1-3 a\n\n3-6 b", "line 4: overlaps line 2, as both claim 3"),
        ("t.md", "---\na: b\n---\nT\n===\n```\n> 1. a\n> 3. b\n```", "t.md, line 8: a gap"),
        ("t.tsv", column("01-Feb", "03-Apr"), 'line 2: "01-Feb" is not a roll, but a date'),
        ("t.tsv", column(1, "", 2), "line 3: this row has no roll"),
        ("t.csv", "1,Ash\n2,Bone\n3,", "line 3: 3 has no result"),
        ("t.tsv", column(1, label="999999999d6"), "too many dice"),
        ("t.csv", "Roll,Result", "has no rows"),
        ("t.txt", "a\n" + "b" * 10_001, "line 2: a row has at most 10,000 characters"),
        ("t.csv", "a," * 300 + "\n" + "b," * 300, "at most 200 columns"),
        ("t.md", "# Notes\n\nNothing here.", "has no table"),
        ("t.txt", "a\nb\0", "line 2: this is not text"),
        ("t.html", "<table>", "is HTML"),
        ("t.json", '{"a":\n[1 2]}', "line 2: bad JSON"),
        ("t.yml", DOUBLING, "with its aliases written out, is over the limit"),
        ("t.yml", "a: &a [x, *a]", "bad YAML"),
        ("t.yml", "a: [x\nb: y: z", "bad YAML"),
        ("t.yml", "[" * 2_000, "too deep"),
        ("t.json", "[" * 100_000, "too deep"),
        ("t.json", '{"results": [{"range": 3}]}', "table t, row 1"),
        ("t.toml", 'rows = ["a"]', "under no header"),
        ("t.toml", '[t]\nDice = "2d6"\nrows = ["a"]', "Write dice"),
        ("t.toml", '[foes]\nrows = ["a"]', "cannot have rows"),
        ("t.toml", '[rules]\nslots = "ten"', "rules.slots must be a number"),
        ("t.toml", '[foes.Imp]\nlook = "Red."', 'missing required field "stats"'),
        ("t.toml", '[foes.Imp]\nstats = "3 Grit"', "t.toml: Imp needs Grit and STR"),
        ("t.toml", '[guns.Pea]\ndamage = "d4"', 'missing required field "shots"'),
        ("t.toml", '[guns.Rifle]\ndamage = "lots"', 't.toml: "lots" is not dice'),
        ("t.toml", '[items]\nFan = { qualities = "shiny" }', 'no quality "shiny"'),
        ("t.toml", '[shoot]\nrows = [{ text = "a", shot = 1 }]', "row 1: shot must be text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_refused_with_its_place(file, text, says):
    assert says in refusal(text, file)


def test_a_file_of_too_many_rows_is_refused(monkeypatch):
    monkeypatch.setattr(validator, "MOST_ROWS", 2)
    assert "at most 2 rows" in refusal("a\nb\nc")
    monkeypatch.setattr(tabular, "MOST_CELLS", 3)
    assert "3 cells" in refusal("|1|a|\n|2|b|")


def test_a_file_of_too_many_lines_is_refused():
    assert "over the limit of 200,000 lines" in refusal("- a\n" * 200_001)


def test_a_number_among_a_lone_columns_results_does_not_end_it():
    assert read("|Find|\n|-|\n|50|\n|Ash|\n|d8|\n|50|") == {"t": ("d4", "1 50; 2 Ash; 3 d8; 4 50")}


def test_namesakes_are_told_apart():
    text = "# Hills\n## Met\na\nb\n# Marsh\n## Met\na\nb\n## Loot\n1. a\n2. b\n\n1. c\n2. d"
    assert list(read(text)) == ["hills-met", "marsh-met", "loot", "loot-2"]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("an `dice: [[Beasts#^Big-Cats]]` skin", "an {big-cats} skin"),
        ("`dice: 2[[^npc]]|Job`, `dice: 1d6` each", "{npc-job:2}, 1d6 each"),
        ("[[Note|a friend]] and ![a map](m.png)", "a friend and a map"),
        (r"left \| right", "left | right"),
        ("left | right", "left | right"),
        ("`a|b` or `c\\|d`", "a|b or c|d"),
        ("one<br>two &amp; <b>three</b> <name>", "one two & three <name>"),
        ("1d6*10 or 1d4*100", "1d6*10 or 1d4*100"),
    ],
)
def test_markdown_gives_way_to_its_words(cell, text):
    assert read(f"|d1|X|\n|-|-|\n|1|{cell}|") == {"t": ("d1", f"1 {text}")}


@given(
    st.lists(st.from_regex(r"An [a-z]{1,8}", fullmatch=True), min_size=2, max_size=12),
    st.sampled_from(
        [
            ("t.md", "| Roll | Result |\n|-|-|\n", "| {roll} | **{text}** |\n"),
            ("t.md", "Some prose.\n\n", "- [{text}](a.md)\n"),
            ("t.txt", "", "{roll}. {text}\r\n"),
            ("t.csv", "Roll;Result\n", '{roll};"{text}"\n'),
        ]
    ),
)
def test_any_results_are_read_back_from_any_format(results, layout):
    file, top, line = layout
    rows = list(enumerate(results, 1))
    written = top + "".join(line.format(roll=roll, text=text) for roll, text in rows)
    meant = "; ".join(f"{roll} {text}" for roll, text in rows)
    assert read(written, file) == {"t": (f"d{len(rows)}", meant)}


@given(st.text("{}|ab ", min_size=1, max_size=14))
def test_braces_and_pipes_that_name_no_table_stay_text(text):
    text = " ".join(f"x{text}x".split())
    [candidate] = gather(json.dumps([text]), "t.json").candidates
    assert Generator(library("lead"), Random(0)).finish(candidate.table, 0, {}).text == text


@pytest.mark.parametrize(
    ("text", "again"),
    [
        ("Roll twice", 2),
        ("ROLL TWICE MORE on this table. Both happen.", 2),
        ("Roll three times and combine", 3),
        ("Roll again.", 1),
        ("Roll twice on the loot table", None),
        ("Reroll: once a day, take back a die", None),
    ],
)
def test_a_row_that_says_to_roll_again_does(text, again):
    [candidate] = gather(f"1. Ash\n2. {text}", "t.txt").candidates
    assert candidate.table.rows[1].data.get("again") == again


@pytest.mark.parametrize("die", ["W4", "1w4", "k4", "1К4", "д4"])
def test_a_title_may_name_its_die_in_another_language(die):
    four = {"namen": ("d4", "1 Ada; 2 Bo; 3 Cy; 4 Di")}
    assert read(f"{die} Namen\nAda\nBo\nCy\nDi\n", "t.txt") == four
    assert read(f"# Namen ({die})\n\n- Ada\n- Bo\n- Cy\n- Di\n") == four
    assert "4" in refusal(f"| {die} | Namen |\n|-|-|\n| 1-2 | Ada |\n| 3 | Bo |\n")


def test_a_grid_whose_rows_have_names_is_a_d66():
    rows = [f"{a}. Row{a}," + ",".join(f"x{a}{b}" for b in range(1, 7)) for a in range(1, 7)]
    [(die, found)] = read("\n".join(["Sphere,1,2,3,4,5,6", *rows]), "t.csv").values()
    assert (die, found) == ("d66", "; ".join(f"{n} x{n} (Row{n // 10})" for n in D66))


def test_a_chart_of_targets_is_passed_over_though_its_dice_are_named():
    chart = "Roll 2d6:\n\n| Where | Needed |\n|-|-|\n| Lost | 9 |\n| Near | 7 |\n| Out | 5 |\n"
    table = (
        "# Fate\n\n## The Roll\n\n| d2 | Result |\n|-|-|\n| 1 | **Ash**<br>Grey |\n| 2 | Bone |\n"
    )
    assert read(f"# Escape\n\n{chart}\n{table}") == {"fate": ("d2", "1 Ash: Grey; 2 Bone")}
