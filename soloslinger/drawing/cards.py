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
    foot = "reversed" if face.reversed else ""
    inner = [(printable(face.mark), "dim"), *((line, "red") for line in EMBLEM), ("", "")]
    inner += [*((line, "bold") for line in name), (foot, "dim")]
    if face.reversed:
        inner = [inner[-1], *inner[-3:-1], inner[-4], *inner[1:4], inner[0]]
    lines = [[("│", ""), (text.center(INSIDE), style), ("│", "")] for text, style in inner]
    return [[(f"╭{'─' * INSIDE}╮", "")], *lines, [(f"╰{'─' * INSIDE}╯", "")]]


def side_by_side(faces: Sequence[DrawnCard]) -> list[Line]:
    return [
        [span for part in row for span in [(GAP, ""), *part]]
        for row in zip(*map(rows, faces), strict=True)
    ]
