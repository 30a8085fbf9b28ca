"""Reading a file of tables, in a test."""

from pathlib import Path

from harness import library

from soloslinger import games
from soloslinger.engine.tables import span_text
from soloslinger.table_import import adding
from soloslinger.table_import.candidates import AddOptions

ABC = ("d3", "1 Ash; 2 Bone; 3 Clay")
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def gather(text, file, **options):
    Path(file).write_bytes(text.encode())
    check = games.load("lead").check_tables
    return adding.gather([Path(file)], AddOptions(**options), library("lead"), check)


def summary(table):
    return table.dice, "; ".join(f"{span_text(r.low, r.high)} {r.text}" for r in table.rows)


def read(text, file="t.md", **options):
    batch = gather(text, file, **options)
    assert not batch.problems
    return {candidate.name: summary(candidate.table) for candidate in batch.candidates}


def refusal(text, file="t.md", **options):
    [problem] = gather(text, file, **options).problems
    return str(problem)


def column(*rolls, label="Roll"):
    return f"{label}\tResult\n" + "".join(f"{roll}\tx\n" for roll in rolls)
