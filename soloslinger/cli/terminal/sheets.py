"""Printing the character sheet, a fight's standing and the status line."""

from rich.console import Console, Group

from soloslinger.cli.terminal import printing
from soloslinger.drawing.sheets import meters, panel, status, text, warnings
from soloslinger.play.sheet import Sheet


class Screen(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console() -> Console:
    width = min(printing.width(), 80)
    return Screen(
        width=width, color_system="standard" if printing.coloured() else None, highlight=False
    )


def draw(sheet: Sheet, stamp: str) -> None:
    console().print(panel(sheet, stamp))


def draw_status(sheet: Sheet | None, stamp: str = "") -> None:
    printing.say()
    if stamp:
        console().rule(text(stamp, "not dim"), style="dim", align="left")
    if sheet:
        foes = [meters(sheet.foes)] if sheet.foes else []
        console().print(Group(*foes, status(sheet), *warnings(sheet)))
