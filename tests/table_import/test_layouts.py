"""Every line is accounted for, and what is in doubt is asked."""

from itertools import accumulate, zip_longest
from pathlib import Path
from random import Random

import pytest
from harness import library
from table_import.imported import ABC, gather, read, refusal, summary

from soloslinger.table_import import adding
from soloslinger.table_import.candidates import AddOptions

WORDS = ["ash", "bone", "café", "drover’s", "mule", "salt", "wire", "rain, mostly", "3 crows"]


def lines(form, rows):
    return "".join(form.format(**row) + "\n" for row in rows)


def side_by_side(rows):
    cells = [f"{row['roll']:8}{row['text']}" for row in rows]
    half = (len(cells) + 1) // 2
    return "".join(f"{a:60}{b}\n" for a, b in zip_longest(cells[:half], cells[half:], fillvalue=""))


def across(rows):
    return "".join("\t".join(row[key] for row in rows) + "\n" for key in ("roll", "text"))


def paired(rows):
    cells = [f"{row['roll']}|{row['text']}" for row in rows]
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="|")
    return "|Roll|Find|Roll|Find|\n|-|-|-|-|\n" + "".join(f"|{a}|{b}|\n" for a, b in pairs)


# The file's ending, and how it writes a title and its rows.
LAYOUTS = {
    "pipes": ("md", lambda t, r: f"## {t}\n|Roll|X|\n|-|-|\n" + lines("|{roll}|{text}|", r)),
    "bullets": ("md", lambda t, r: f"## {t}\n" + lines("- **{roll}** {text}", r)),
    "paired": ("md", lambda t, r: f"## {t}\n" + paired(r)),
    "chances": ("md", lambda t, r: f"# {t}\n|X|Chance|\n|-|-|\n" + lines("|{text}|{weight}|", r)),
    "commas": ("csv", lambda t, r: f"{t},\nRoll,Result\n" + lines('{roll},"{text}"', r)),
    "rolls last": ("csv", lambda t, r: f"{t};\nResult;Roll\n" + lines("{text};{roll}", r)),
    "ends": ("tsv", lambda t, r: f"{t}\nMin\tMax\tResult\n" + lines("{low}\t{high}\t{text}", r)),
    "weights": ("tsv", lambda t, r: f"{t}\nWeight\tResult\n" + lines("{weight}\t{text}", r)),
    "across": ("txt", lambda t, r: f"{t}\n\n" + across(r)),
    "stops": ("txt", lambda t, r: f"{t}\n" + lines("{roll}. {text}", r)),
    "tabs": ("table", lambda t, r: f"{t}\n" + lines("{roll}\t{text}", r)),
    "wrapped": ("txt", lambda t, r: f"{t}\n" + lines("{roll}. {first}\n     {rest}", r)),
    "side by side": ("txt", lambda t, r: f"{t}\n" + side_by_side(r)),
    "weighted groups": ("txt", lambda t, r: f"{t}\n" + lines("{text},{weight}", r)),
    "hex describe": ("txt", lambda t, r: f";{t}\n" + lines("{weight},{text}", r)),
}


def random_rows(random):
    weights = [random.choice([1, 1, 2, 3, 9]) for _ in range(random.randint(4, 12))]
    rows = []
    for weight, high in zip(weights, accumulate(weights), strict=True):
        low, first = high - weight + 1, random.choice(["A", "Some", "Señor"])
        rest = " ".join([random.choice(WORDS[:7]), *random.sample(WORDS, random.randint(0, 2))])
        roll = f"{low}-{high}" if weight > 1 else str(low)
        parts = {"first": first, "rest": rest, "text": f"{first} {rest}"}
        rows.append({"roll": roll, "low": low, "high": high, "weight": weight, **parts})
    return rows


def gathered(path, ask=None):
    return adding.gather([path], AddOptions(), library("lead"), lambda tables: None, ask)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_tables_are_read_back_from_each_layout(layout):
    ending, write = LAYOUTS[layout]
    for seed in range(25):
        random = Random(seed)
        tables = {name: random_rows(random) for name in ["dirt", "sky", "din"][: seed % 3 + 1]}
        text = "\n".join(write(name.title(), rows) for name, rows in tables.items())
        encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        (path := Path(f"t.{ending}")).write_text(
            text, encoding, newline=random.choice(["", "\r\n"])
        )
        batch = gathered(path)
        assert (batch.problems, batch.notes) == ([], []), text
        assert {each.name: summary(each.table) for each in batch.candidates} == {
            name: (f"d{rows[-1]['high']}", "; ".join(f"{r['roll']} {r['text']}" for r in rows))
            for name, rows in tables.items()
        }, text


@pytest.mark.parametrize(
    ("file", "text", "passed"),
    [
        ("t.txt", "# from the county book\nAsh\nBone\n# these came from Ma\nClay", "lines 1, 4 "),
        ("t.txt", "Free to share.\nhttps://example.com\n\n1\tAsh\n2\tBone\n3\tClay", "lines 1-2 "),
        ("t.md", "**Shift by 2dF each day**\n\n|1|Ash|\n|2|Bone|\n|3|Clay|", "line 1 "),
        ("t.md", "|1|Ash|\n|2|Bone|\n|3|Clay|\n\nAt dusk\nAt dawn", "lines 5-6 "),
        ("t.md", "---\ntags: a\n---\n- Ash\n- Bone\n- Clay\n\nOr not.", "lines 2, 8 "),
        ("t.csv", "Copied by Ma.,\nRoll,Result\n1,Ash\n2,Bone\n3,Clay", 'line 1 ("Copied by'),
    ],
)
def test_a_line_that_is_no_row_title_or_header_is_reported(file, text, passed):
    batch = gather(text, file)
    assert {each.name: summary(each.table) for each in batch.candidates} == {"t": ABC}
    [note] = batch.notes
    assert note.startswith(f"{file}: passed over {passed}")


@pytest.mark.parametrize(
    ("file", "text", "reading", "tables"),
    [
        ("t.csv", "Mule,7\nTent,2", "weights", {"t": ("d9", "1-7 Mule; 8-9 Tent")}),
        ("t.csv", "Mule,7\nTent,2", "text", {"t": ("d2", "1 Mule: 7; 2 Tent: 2")}),
        ("t.csv", "d1,Foe,Type\n1,Rat,Beast", "joined", {"t": ("d1", "1 Rat (Type: Beast)")}),
        (
            "t.csv",
            "d1,Foe,Type\n1,Rat,Beast",
            "tables",
            {"t-foe": ("d1", "1 Rat"), "t-type": ("d1", "1 Beast")},
        ),
        ("t.csv", "3,Mule\n1,Tent", "weights", {"t": ("d4", "1-3 Mule; 4 Tent")}),
        ("t.txt", "A\nb\n\nC\nd", "paragraphs", {"t": ("d2", "1 A b; 2 C d")}),
        ("t.txt", "A\nb\n\nC\nd", "lines", {"t": ("d4", "1 A; 2 b; 3 C; 4 d")}),
        (
            "t.txt",
            "Up\nb\nc\n\nIn\nd\ne",
            "groups",
            {"up": ("d2", "1 b; 2 c"), "in": ("d2", "1 d; 2 e")},
        ),
    ],
)
def test_a_doubt_is_asked_or_else_refused_with_its_option(file, text, reading, tables):
    assert f"--read-as {reading} if" in refusal(text, file)
    assert read(text, file, read_as=(reading,)) == tables
    offered = {}
    batch = gathered(Path(file), lambda cause, readings: offered.update(readings) or reading)
    for found in (batch.candidates, offered[reading]):
        assert {each.name: summary(each.table) for each in found} == tables


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("|X|Chance|\n|-|-|\n|Sun|61%|\n|Rain|39%|", "1-61 Sun; 62-100 Rain"),
        ("|Sun|87.5%|\n|Rain|12.5%|", "1-175 Sun; 176-200 Rain"),
        (
            "1 A wire about\n40 feet long\n2 Bone\n3 Clay",
            "1 A wire about 40 feet long; 2 Bone; 3 Clay",
        ),
    ],
)
def test_numbers_that_are_not_rolls(text, rows):
    assert read(text)["t"][1] == rows


def test_different_tables_side_by_side_keep_their_titles():
    text = "Dirt         Sky\n1  Ash       1  Sun\n2  Bone      2  Rain\n3  Clay"
    assert read(text, "t.txt") == {"dirt": ABC, "sky": ("d2", "1 Sun; 2 Rain")}


def test_a_folder_gives_the_tables_of_its_files_under_names_that_mean_something():
    files = {"Dawn.md": "table", "late/Dusk.md": "4fa07c", ".trash/Old.md": "old"}
    for name, id in files.items():
        (path := Path("vault", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"|1|Ash|\n|2|Bone|\n^{id}")
    Path("vault/map.png").write_bytes(b"\x89PNG\0\x81")
    batch = gathered(Path("vault"))
    assert ([each.name for each in batch.candidates], batch.problems) == (["dawn", "dusk"], [])
    assert batch.notes == [f"{Path('vault/map.png')}: passed over, as it has no table."]


@pytest.mark.parametrize(
    "text",
    [
        "Result,Weight\nAsh,1\nBone,1\nClay,1\nTotal,3",
        "Result,Weight\n,-\nAsh,1\nBone,1\nClay,1",
        "Details,Values\nResult,Weight\nAsh,1\nBone,1\nClay,1",
    ],
)
def test_a_spreadsheets_sums_and_further_headers_are_not_rows(text):
    assert read(text, "t.csv") == {"t": ABC}


def test_the_column_under_a_die_has_the_rolls_wherever_it_is():
    rows = "1 Ash (Cost: 5); 2 Bone (Cost: 30)"
    assert read("Cost,Find,d2\n5,Ash,1\n30,Bone,2", "t.csv") == {"t": ("d2", rows)}


def test_a_weight_among_other_columns_is_in_doubt():
    text = "Find,Weight,Notes\nAsh,3,warm\nBone,1,dry"
    assert "how likely a row is, or how heavy" in refusal(text, "t.csv")
    assert read(text, "t.csv", read_as=("weights",))["t"][1] == "1-3 Ash: warm; 4 Bone: dry"
    assert read(text, "t.csv", read_as=("text",))["t"][1].startswith("1 Ash (Weight: 3): warm; 2")


def test_a_slip_among_weights_is_refused():
    assert 'line 3: "n/a" is not a weight' in refusal("X,Weight\na,3\nb,n/a\nc,2", "t.csv")


def test_a_title_may_lead_into_its_rows():
    assert read("**d3 The inn has...**\n\n1. Ash\n2. Bone\n3. Clay") == {"the-inn-has": ABC}


def test_a_notes_paragraphs_are_not_taken_for_a_table_unasked():
    text = "We rode all day.\n\nIt rained."
    assert "--read-as prose" in refusal(text)
    assert "has no table" in refusal(text, read_as=("prose",))
    assert read(text, read_as=("paragraphs",))["t"][1] == "1 We rode all day.; 2 It rained."


def test_commas_in_a_text_file_part_only_its_table():
    rows = "1,Ash\n2,Bone\n3,Clay"
    assert read(f"Ours, with love.\nShare it, please.\n\n{rows}", "t.txt") == {"t": ABC}
    quoted = rows.replace("Ash", '"Ash\n\nhot"')
    assert read(quoted, "t.txt")["t"][1] == "1 Ash hot; 2 Bone; 3 Clay"


def test_a_figure_that_happens_to_count_up_stays_with_its_row():
    assert (
        read("Name,Level\nAsh,1\nBone,2", "t.csv")["t"][1] == "1 Ash (Level: 1); 2 Bone (Level: 2)"
    )


def test_namesakes_in_files_that_are_added_together_are_named_for_their_files():
    for name in ("hills/Camp.md", "hills/Inn.md", "marsh/Camp.md"):
        (path := Path("vault", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("- Ash\n- Bone" + ("" if "marsh" in name else "\n## Loot\n- a\n- b"))
    names = [each.name for each in gathered(Path("vault")).candidates]
    assert names == ["hills-camp", "camp-loot", "inn", "inn-loot", "marsh-camp"]


def test_a_row_with_a_dash_for_its_roll_is_reported():
    [candidate] = gather("d3,X\n1,Ash\n-,Dust\n2,Bone\n3,Clay", "t.csv").candidates
    assert summary(candidate.table) == ABC
    assert candidate.notes == ["Passed over, as no roll gives them: line 3."]


@pytest.mark.parametrize(
    "chart",
    [
        "# Arms\n|Arm|Harm|\n|-|-|\n|Knife|d4|\n|Sabre|d8|",
        "# Ranks\n|Rank|Pay|\n|-|-|\n|1|Beans|\n|2|Beef|\n|3|Gold|\n|4|Land|",
        "# Gear\n- Rope\n- Lamp\n- Salt\n- Wire",
        "# Steps\n1. Pick a name\n2. Pick a gun\n3. Ride",
    ],
)
def test_among_prose_and_tables_with_dice_a_chart_is_passed_over_unless_asked_for(chart):
    text = f"|d3|X|\n|-|-|\n|1|Ash|\n|2|Bone|\n|3|Clay|\n{chart}"
    # With no prose, only a chart that has no numbers to go by is passed over.
    assert len(read(text)) == (1 if "Arms" in chart else 2)
    text += "\n\nThis page has prose too, as any page of a rulebook does."
    assert read(text) == {"t": ABC}
    assert "line 7, as it names no dice" in gather(text, "t.md").notes[0]
    assert len(read(text, read_as=("all",))) == 2
    assert len(read(chart)) == 1


@pytest.mark.parametrize(
    "page",
    [
        "# Contents\n- [Dirt](#dirt)\n- [Sky](#sky)",
        "# Sources\n1. [Ma](https://example.com)\n2. https://example.org",
        "{: .plain }\n<details open>\n<summary>\nContents\n</summary>\n- TOC\n{:toc}\n</details>",
    ],
)
def test_a_pages_contents_and_sources_are_no_table(page):
    assert read(f"{page}\n\n# Dirt\n1. Ash\n2. Bone\n3. Clay") == {"dirt": ABC}


def test_the_remarks_above_a_table_are_not_another():
    assert read("Copied\nUnchecked\nBy Ma\n|1|Ash|\n|2|Bone|\n|3|Clay|", "t.txt") == {"t": ABC}


@pytest.mark.parametrize(
    "text",
    [
        "Table,Roll,Result\nDirt,1,Ash\nDirt,2-4,Bone\nSky,1,Sun\nSky,2,Rain",
        "Roll,Result,Table\n1,Ash,Dirt\n2-4,Bone,dirt.\n1,Sun,Sky\n2,Rain,Sky",
        "Land,Chance,Met\nDirt,1,Ash\nDirt,3,Bone\nSky,1,Sun\nSky,1,Rain",
        "Land,Chance,Met\nDirt,.25,Ash\nDirt,1,Bone\nSky,.5,Sun\nSky,.5,Rain",
    ],
)
def test_a_column_may_say_which_table_each_row_is_in(text):
    assert read(text, "t.csv") == {
        "dirt": ("d4", "1 Ash; 2-4 Bone"),
        "sky": ("d2", "1 Sun; 2 Rain"),
    }


def test_a_table_in_a_comment_is_passed_over():
    assert read("1. Ash\n2. Bone\n3. Clay\n\n<!-- Old\n\n1. Sun\n2. Rain\n-->") == {"t": ABC}


def test_a_header_may_have_one_longer_heading():
    text = "Dirt, Time of day, Sky\nAsh,Noon,Sun\nBone,Dusk,Rain\nClay,,"
    assert read(text, "t.csv")["t-dirt"] == ABC


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.md", "1. Ash\n\n1. Bone\n\n1. Clay"),
        ("t.md", "**Ash**\n**Bone**\n**Clay**"),
        ("t.txt", "Result\nAsh\nBone\nClay"),
        ("t.txt", "T\n\n\tAsh\n\tBone\n\tClay"),
        ("t.txt", "1. Ash\n   2. Bone\n   3. Clay"),
        ("t.txt", "3 Clay\n2 Bone\n\n1 Ash"),
        ("t.txt", "// Ma's\nAsh\nBone\nClay"),
        ("t.csv", "Find,Roll,Find,Roll\nAsh,1,Clay,3\nBone,2,,"),
        ("t.csv", "d3,\nAsh,\nBone,\nClay,"),
        ("t.csv", "Find name,\nAsh,\nBone,\nClay,"),
        ("t.csv", "d3,Find\n1,Ash\n2,Bone\n3,Clay\n\n3 days later"),
    ],
)
def test_a_table_is_neither_cut_short_nor_added_to(file, text):
    assert read(text, file) == {"t": ABC}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.txt", "Dirt:\nAsh\nBone\nClay\n\nd2\tSky\n1\tSun\n2\tRain"),
        ("t.txt", "Dirt:\n\t1. Ash\n\t2. Bone\n\t3. Clay\nSky:\n\t1. Sun\n\t2. Rain"),
        ("t.md", "**Dirt**\nAsh\nBone\nClay\n\n**Sky**\nSun\nRain"),
        ("t.md", "- Ash\n- Bone\n- Clay\n^dirt\n- Sun\n- Rain\n^sky"),
        ("t.md", "# Dirt\n1 Ash\n2 Bone\n3 Clay\n\n|d2|Sky|\n|-|-|\n|1|Sun|\n|2|Rain|"),
        ("t.csv", "# Dirt\n1,Ash\n2,Bone\n3,Clay\n# Sky\n1,Sun\n2,Rain"),
    ],
)
def test_a_line_is_a_row_or_a_title_and_never_both(file, text):
    assert read(text, file) == {"dirt": ABC, "sky": ("d2", "1 Sun; 2 Rain")}


@pytest.mark.parametrize("above", ["Dirt,\nRoll 2d6,", "Roll 2d6,\nDirt,", "Dirt (2d6),"])
def test_a_name_and_a_die_may_have_a_row_each(above):
    text = f"{above}\nRoll,X\n6-,Ash\n7+,Bone"
    assert read(text, "t.csv") == {"dirt": ("2d6", "2-6 Ash; 7-12 Bone")}
    assert not gather(text, "t.csv").notes


def test_a_header_that_is_printed_over_each_column_is_no_part_of_a_row():
    text = "d4  Find      d4  Find\n1   Ash       3   Clay\n2   Bone      4   Dust"
    assert read(text, "t.txt") == {"find": ("d4", "1 Ash; 2 Bone; 3 Clay; 4 Dust")}


def test_a_first_result_with_a_word_of_a_header_in_it_is_kept():
    assert read("No water,\nFlies,", "t.csv") == {"t": ("d2", "1 No water; 2 Flies")}


@pytest.mark.parametrize("file", ["t.tsv", "t.txt"])
def test_a_short_first_column_is_not_taken_for_an_indent(file):
    assert read("Sky\tDirt\nSun\tAsh\n\tBone\n\tClay\n\tDust", file) == {
        "t-sky": ("d1", "1 Sun"),
        "t-dirt": ("d4", "1 Ash; 2 Bone; 3 Clay; 4 Dust"),
    }


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Foe,Number,Weight\nRats,7,3\nBats,2,1", "1-3 Rats (Number: 7); 4 Bats (Number: 2)"),
        ("Foe,Cost,Weight\nRats,7,1\nBats,2,2", "1 Rats (Cost: 7); 2-3 Bats (Cost: 2)"),
    ],
)
def test_no_figures_that_only_look_like_rolls_settle_what_a_weight_is(text, rows):
    assert "how likely a row is, or how heavy" in refusal(text, "t.csv")
    assert read(text, "t.csv", read_as=("weights",))["t"][1] == rows


def test_an_id_does_not_outrank_the_weights():
    text = "ID,Name,Weight\n1,Ash,3\n2,Bone,1\n3,Clay,2"
    assert "--read-as weights" in refusal(text, "t.csv")
    assert read(text, "t.csv", read_as=("weights",)) == {
        "t": ("d6", "1-3 Ash (ID: 1); 4 Bone (ID: 2); 5-6 Clay (ID: 3)")
    }


def test_a_file_of_too_many_cells_is_refused():
    assert "500,000 cells" in refusal("|*a*|*b*|*c*|*d*|\n" * 125_001)


@pytest.mark.parametrize("cut", [3, 4])
def test_a_table_that_a_paragraph_cuts_in_two_is_kept_whole(cut):
    rows = [f"{number}. r{number}" for number in range(1, 7)]
    rows.insert(cut, "\nThe rest of these are for the bold, who ride by night.\n")
    text = "\n".join(rows) + "\n# Sky\n|d2|X|\n|-|-|\n|1|Sun|\n|2|Rain|"
    assert read(text)["t"] == ("d6", "; ".join(f"{n} r{n}" for n in range(1, 7)))
