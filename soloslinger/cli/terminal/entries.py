"""Entries as the terminal shows them."""

import re

from soloslinger.cli.terminal import fullscreen, printing
from soloslinger.cli.terminal.printing import styled, wrapped
from soloslinger.drawing.told import BOLD
from soloslinger.engine import faces
from soloslinger.engine.warden import Page
from soloslinger.engine.words import printable
from soloslinger.journal.entry import Body

BARE_ROLLS = ("roll", "table")
# Wrapping counts characters, so bold is marked by one private character rather than four stars.
MARK = "\ue000"


def heading(title: str, stamp: str, number: int | None = None) -> str:
    lines = ["", styled(wrapped(printable(f"{number}. {title}" if number else title)), bold=True)]
    return "\n".join(lines + ([styled(wrapped(printable(stamp)), dim=True)] if stamp else []))


def told(line: str) -> str:
    """One of the Warden's paragraphs, with results in bold and the dice set back."""
    if not printing.coloured():
        return "  " + wrapped(BOLD.sub(r"\1", printable(line)), 2, "  ").replace("\n", "\n  ")
    text = wrapped(BOLD.sub(rf"{MARK}\1{MARK}", printable(line)), 2, "  ")
    text = faces.DICE.sub(lambda dice: each_line(dice[0], dim=True), text)
    parts = [
        each_line(part, bold=True) if at % 2 else part for at, part in enumerate(text.split(MARK))
    ]
    bar = styled("│ ", fg="red")
    return bar + "".join(parts).replace("\n", "\n" + bar)


def each_line(text: str, **style: bool) -> str:
    return "\n".join(styled(line, **style) for line in text.split("\n"))


def prose(text: str) -> str:
    return "\n" + wrapped(printable(text).rstrip("\n"))


def whole(body: Body, number: int | None = None) -> str:
    stamp, *lines = body.told or [""]
    parts = [heading(body.title, stamp, number), *map(told, lines)]
    return "\n".join(parts + ([prose(body.prose)] if body.prose.strip() else []))


def offered(key: str, label: str) -> str:
    """One line of a menu, with its terms set back."""
    text = wrapped(printable(label), indent=2).replace("\n", "\n  ")
    name, *terms = re.split(r"(?<=\s)(?=\()", text, maxsplit=1)
    quiet = "".join(each_line(it, dim=True) for it in terms)
    return f"{styled(key, fg='red', bold=True)} {name}{quiet}"


def keyed(labels: dict[str, str]) -> str:
    """A menu, flowed across as few lines as will hold it."""
    lines, used = [""], 0
    for key, label in zip(labels, map(printable, labels.values()), strict=True):
        length = len(f"{key} {label}  ")
        if used and used + length - 2 >= printing.width():
            lines, used = [*lines, ""], 0
        lines[-1] += f"{styled(key, fg='red', bold=True)} {label}  "
        used += length
    return "\n".join(line.rstrip() for line in lines)


class Scroll:
    """Shows pages as they grow, so that a question comes after what led to it."""

    def __init__(self, *, quiet: bool = False) -> None:
        """A `quiet` scroll shows the faces only of a roll that was asked for by itself."""
        self.quiet = quiet
        self.pages: list[Page] = []
        self.shown: list[str] | None = None
        self.stamp = ""

    def watch(self, page: Page) -> None:
        self.pages.append(page)

    def catch_up(self, words: str = "") -> None:
        if fullscreen.window:
            # The play screen reads saved entries from the journal.
            fullscreen.window.show(self.pages)
            return
        out = []
        for page in self.pages:
            out += self.unshown(page)
            if page.stamp:
                self.shown = None
        self.pages = [page for page in self.pages if not page.stamp]
        if out := out + ([prose(words)] if words.strip() else []):
            print("\n".join(out), flush=True)

    def unshown(self, page: Page) -> list[str]:
        out = []
        if self.shown is None:
            if not (page.lines or page.stamp):
                return []
            if not page.joined:
                out.append(heading(page.title, "" if page.stamp == self.stamp else page.stamp))
            self.shown, self.stamp = [], page.stamp or self.stamp
        if page.cards and page.stamp and printing.is_terminal():
            from soloslinger.drawing import cards

            out += map(printing.painted, cards.side_by_side(page.cards))
        for at, line in enumerate(page.lines):
            if fresh := (line[len(self.shown[at]) :] if at < len(self.shown) else line).strip():
                shown = faces.quiet(fresh) if self.quiet and page.kind not in BARE_ROLLS else fresh
                out += [told(shown)] if shown else []
        self.shown = list(page.lines)
        return out
