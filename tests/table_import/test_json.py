"""Foundry and Datasworn files, and any text at all."""

import json
import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st
from table_import.imported import gather, read, summary

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import from_toml
from soloslinger.table_import import toml_text


def roll_table(name, *results, **more):
    return {"_id": f"id{name}", "name": name, "formula": "", "results": list(results)} | more


def test_foundry_results_old_and_new():
    results = [
        {"range": [1, 1], "text": "Cut | <b>deep</b> [[/r 1d6]] &amp; <i>wide</i>"},
        {"range": [2, 2], "name": "Ash", "description": "<p>Warm.</p><p>Grey.</p>"},
        {"range": [3, 3], "name": "", "description": "<p>A @UUID[Actor.x1]{wolf}</p>"},
        {"range": [4, 4], "name": "Old name", "documentUuid": "RollTable.idSky"},
        {"range": [5, 6], "text": "Far Off", "documentCollection": "RollTable", "documentId": "z"},
    ]
    sky = roll_table("Sky", {"text": "Sun", "weight": 3}, {"text": "Rain", "weight": 1})
    assert read(json.dumps([roll_table("Dirt", *results, formula="1d6"), sky]), "t.json") == {
        "dirt": (
            "d6",
            "1 Cut | deep 1d6 & wide; 2 Ash: Warm. Grey.; 3 A wolf; 4 {sky}; 5-6 {far-off}",
        ),
        "sky": ("d4", "1-3 Sun; 4 Rain"),
    }


def test_the_last_line_of_a_nedb_file_has_the_last_word():
    lines = [
        roll_table("A", {"range": [1, 2], "text": "old"}),
        roll_table("B", {"range": [1, 2], "text": "gone"}),
        roll_table("A", {"range": [1, 2], "text": "new"}),
        {"_id": "idB", "$$deleted": True},
    ]
    assert read("\n".join(map(json.dumps, lines)), "t.db") == {"a": ("d2", "1-2 new")}


def test_datasworn_oracles_old_and_new():
    old = [{"min": 1, "max": 6, "text": "Sun"}, {"min": None, "max": None, "text": "Never"}]
    new = [
        {"roll": {"min": 1, "max": 3}, "text": "[Ash](datasworn:asset:x)", "text2": "__Warm__"},
        {"roll": None, "text": "Never"},
        {
            "roll": {"min": 4, "max": 4},
            "text": "[Up](o:a/s)",
            "oracle_rolls": [{"oracle": "o:a/s"}],
        },
        {
            "roll": {"min": 5, "max": 5},
            "text": "[Up] town",
            "template": {"text": "{{text>o:a/s}} town"},
        },
        {
            "roll": {"min": 6, "max": 6},
            "text": "Both",
            "oracle_rolls": [{"auto": True, "number_of_rolls": 2}],
        },
    ]
    oracles = {
        place: {
            "name": place,
            "contents": {"s": {"_id": id, "name": "Sign", "dice": "1d6", "rows": rows}},
        }
        for place, id, rows in (("Air", "o:a/s", old), ("Land", "o:l/s", new))
    }
    air, land = gather(json.dumps({"oracles": oracles}), "t.json").candidates
    assert (air.name, summary(air.table)) == ("air-sign", ("d6", "1-6 Sun"))
    assert summary(land.table)[1] == "1-3 Ash: Warm; 4 {air-sign}; 5 {air-sign} town; 6 Both"
    assert land.table.rows[-1].data == {"again": 2}


PIECES = [
    *("|", "|", ",", "\t", ";", "\n", "\n", "\n", "\n\n", " ", "  ", "|-|-|\n", "# ", "- ", "> "),
    *("1", "2", "3", "6", "1-6", "00", "0", "-1", "10+", "11", "66", "1. ", "2. ", "—", "-", '"'),
    *(
        "d6",
        "d66",
        "2d6",
        "d0",
        "Roll",
        "Weight",
        "Min",
        "Ash",
        "é",
        "**",
        "`",
        "{",
        "}",
        "^a",
        ":",
    ),
]
KEYS = [
    "name",
    "results",
    "rows",
    "range",
    "text",
    "roll",
    "min",
    "max",
    "weight",
    "formula",
    "_id",
]
DOCUMENTS = st.recursive(
    st.none() | st.integers(-2, 7) | st.floats() | st.sampled_from(["", "a", "d6", "{a}"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60)


@settings(max_examples=400)
@given(
    st.tuples(TEXTS, st.sampled_from(["t.md", "t.csv", "t.txt", "t.json", "t.toml"]))
    | st.tuples(DOCUMENTS.map(json.dumps), st.just("t.json"))
)
def test_any_text_gives_tables_that_load_or_our_own_error(file):
    batch = gather(*file)
    assert batch.candidates or batch.problems
    for problem in batch.problems:
        assert isinstance(problem, Refused)
        assert str(problem).startswith(file[1])
    for candidate in batch.candidates:
        [section] = tomllib.loads(toml_text.text_of({candidate.name: candidate.section})).values()
        assert summary(from_toml(candidate.name, section, "f")) == summary(candidate.table)
