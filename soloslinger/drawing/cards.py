"""Drawn cards, side by side."""

import textwrap
from collections.abc import Sequence

from soloslinger.drawing.spans import Line
from soloslinger.engine.warden import DrawnCard
from soloslinger.engine.words import printable

INSIDE = 15
GAP = "  "
WIDTH = INSIDE + 2 + len(GAP)
EMBLEM = ("╲ │ ╱", "── ✦ ──", "╱ │ ╲")


def rows(face: DrawnCard) -> list[Line]:
    name = [*textwrap.wrap(printable(face.name).upper(), INSIDE - 2), "", ""][:2]
    mark = [(printable(face.mark), "dim")]
    emblem = [(line, "red") for line in EMBLEM]
    title = [(line, "bold") for line in name]
    blank = [("", "")]
    if face.reversed:
        inner = [("reversed", "dim"), *title, *blank, *emblem, *mark]
    else:
        inner = [*mark, *emblem, *blank, *title, ("", "dim")]
    lines = [[("│", ""), (text.center(INSIDE), style), ("│", "")] for text, style in inner]
    return [[(f"╭{'─' * INSIDE}╮", "")], *lines, [(f"╰{'─' * INSIDE}╯", "")]]


def side_by_side(faces: Sequence[DrawnCard]) -> list[Line]:
    return [
        [span for part in row for span in [(GAP, ""), *part]]
        for row in zip(*map(rows, faces), strict=True)
    ]
