"""Reading a file of tables, in a test."""

from pathlib import Path

from harness import library

from soloslinger import games
from soloslinger.engine.own import adding
from soloslinger.engine.own.offers import Wishes
from soloslinger.engine.tables import span_text

ABC = ("d3", "1 Ash; 2 Bone; 3 Clay")
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def gather(text, file, **wishes):
    Path(file).write_bytes(text.encode())
    check = games.load("lead").check_tables
    return adding.gather([Path(file)], Wishes(**wishes), library("lead"), check)


def summary(table):
    return table.dice, "; ".join(f"{span_text(r.low, r.high)} {r.text}" for r in table.rows)


def read(text, file="t.md", **wishes):
    batch = gather(text, file, **wishes)
    assert not batch.problems
    return {offer.name: summary(offer.table) for offer in batch.offers}


def refusal(text, file="t.md", **wishes):
    [problem] = gather(text, file, **wishes).problems
    return str(problem)


def column(*rolls, label="Roll"):
    return f"{label}\tResult\n" + "".join(f"{roll}\tx\n" for roll in rolls)
