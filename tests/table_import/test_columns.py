"""No column vanishes, and only rolls are taken for rolls."""

from random import Random

import pytest
from table_import.imported import gather, read, refusal

NAMES = ["Ash", "Bone", "Clay", "Dust", "Elk", "Fern", "Gum", "Hemp"]
# What a column under each heading has in its eight rows.
COLUMNS = {
    "Cost": lambda random: [f"{random.randint(1, 500)} gp" for _ in NAMES],
    "XP": lambda random: [str(random.randint(101, 900)) for _ in NAMES],
    "Number": lambda random: [f"{random.randint(1, 4)}d6" for _ in NAMES],
    "Herd": lambda random: [f"{random.randint(1, 3)}-{random.randint(5, 12)}" for _ in NAMES],
    "Morale": lambda random: [f"{5 * random.randint(4, 19)}%" for _ in NAMES],
    "Group": lambda random: sorted(random.choices(["Odd", "Plain", "Rare"], k=8)),
    "Twist": lambda random: [random.choice(["", "Mad"]) for _ in NAMES[1:]] + ["Lost"],
    "Hook": lambda random: [f"It has lain by the {name} road for a long time." for name in NAMES],
}


@pytest.mark.parametrize("numbered", [True, False])
def test_every_cell_of_a_random_spreadsheet_is_in_its_own_row(numbered):
    for seed in range(150):
        random = Random(seed)
        columns = {"d8": list("12345678")} if numbered else {}
        columns["Foe"] = NAMES
        for label in random.sample(list(COLUMNS), random.randint(1, 3)):
            columns[label] = COLUMNS[label](random)
        rows = list(zip(*columns.values(), strict=True))
        text = "\n".join(map(",".join, [columns, *rows]))
        [candidate] = gather(text, "t.csv", read_as=("joined",)).candidates
        assert candidate.table.dice == "d8", text
        for row, cells in zip(candidate.table.rows, rows, strict=True):
            assert all(cell in row.text for cell in cells[numbered:]), text


@pytest.mark.parametrize(
    "text", ["Foe,AC\nAsh,3\nElk,5\nGum,4\nHog,5", "XP,Foe\n9,Ash\n4,Elk\n7,Gum\n1,Hog"]
)
def test_scores_in_no_order_are_not_rolls(text):
    [(die, rows)] = read(text, "t.csv").values()
    assert die == "d4"
    assert rows.startswith("1 Ash (")


@pytest.mark.parametrize(
    "text",
    [
        "Ash,1d8\nElk,4d8\nGum,3d4",
        "Ash,Rare\nElk,Rare\nGum,Odd",
        "Ash,It is not cold.\nElk,A\nGum,B",
    ],
)
def test_a_first_row_like_those_below_it_is_no_header(text):
    [(die, rows)] = read(text, "t.csv").values()
    assert die == "d3"
    assert rows.startswith("1 Ash: ")


def test_a_column_with_gaps_is_asked_about():
    assert '"Twist" may belong to its row' in refusal(
        "d3,Foe,Twist\n1,Ash,\n2,Elk,Mad\n3,Gum,", "t.csv"
    )


def test_columns_of_figures_and_dashes_make_one_result_with_their_headings():
    text = "d3,cp,gp\n1,5d6,-\n2,-,3d6\n3,1d6,2d6"
    assert '"gp" may belong to its row' in refusal(text, "t.csv")
    rows = "1 cp: 5d6; 2 gp: 3d6; 3 cp: 1d6 (gp: 2d6)"
    assert read(text, "t.csv", read_as=("joined",)) == {"t": ("d3", rows)}


def test_a_first_column_that_sorts_the_rows_is_asked_about():
    text = "Mood,Sign\nShy,Ash\nShy,Bone\nBold,Clay\nBold,Dust"
    assert '"Shy" may name a group of the rows' in refusal(text, "t.csv")
    groups = {"shy": ("d2", "1 Ash; 2 Bone"), "bold": ("d2", "1 Clay; 2 Dust")}
    assert read(text, "t.csv", read_as=("groups",)) == groups
    assert read(text, "t.csv", read_as=("joined",))["t"][1].startswith("1 Shy (Sign: Ash)")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Home\nAda,Ash\nBo,Elk",
        "d6,Foe,Home\n1-6,Elk,Ash",
        "Mood,Sign\nShy,A\nBold,B\nShy,C\nShy,D\nBold,E",
    ],
)
def test_columns_that_may_be_one_record_are_asked_about(text):
    assert "may belong to its row" in refusal(text, "t.csv")


def test_a_group_of_one_row_is_kept():
    text = "|Mood|Sign|\n|-|-|\n|Shy|Ash|\n|Bold|Bone|\n|Bold|Clay|\n|Bold|Dust|"
    assert read(text, read_as=("groups",))["shy"] == ("d1", "1 Ash")


def test_joined_columns_all_belong_to_the_result_and_none_to_its_neighbour():
    text = "Name,Type,Cost,Notes\nMule,Beast,$9,Bites\nRope,Gear,$1,[[2d4]] yards\n"
    [(_, rows)] = read(text, "t.csv", read_as=("joined",)).values()
    assert (
        rows == "1 Mule (Type: Beast) (Cost: $9): Bites; 2 Rope (Type: Gear) (Cost: $1): 2d4 yards"
    )
