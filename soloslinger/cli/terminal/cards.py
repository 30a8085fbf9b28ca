"""Drawn cards, side by side."""

import textwrap

from soloslinger.cli.terminal.screen import styled
from soloslinger.engine.warden import DrawnCard
from soloslinger.engine.words import printable

INSIDE = 15
EMBLEM = ("╲ │ ╱", "── ✦ ──", "╱ │ ╲")


def rows(face: DrawnCard) -> list[str]:
    name = [*textwrap.wrap(printable(face.name).upper(), INSIDE - 2), ""][:2]
    foot = "reversed" if face.reversed else ""
    inner = [(printable(face.mark), "dim"), *((line, "red") for line in EMBLEM), ("", "")]
    inner += [*((line, "bold") for line in name), (foot, "dim")]
    styles = {"dim": {"dim": True}, "red": {"fg": "red"}, "bold": {"bold": True}, "": {}}
    if face.reversed:
        inner = [inner[-1], *inner[-3:-1], inner[-4], *inner[1:4], inner[0]]
    lines = [f"│{styled(text.center(INSIDE), **styles[style])}│" for text, style in inner]  # type: ignore[arg-type]
    return [f"╭{'─' * INSIDE}╮", *lines, f"╰{'─' * INSIDE}╯"]


def draw(faces: list[DrawnCard]) -> str:
    return "\n".join("  " + "  ".join(line) for line in zip(*map(rows, faces), strict=True))
