"""The character sheet, a fight's standing and the status line, drawn with rich."""

from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from soloslinger.engine.words import listing, printable
from soloslinger.play.sheet import Meter, Sheet

LONGEST_BAR = 20
PIPS = {"bar": ("█", "░"), "slots": ("■", "□"), "cylinder": ("●", "○")}


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def pips(meter: Meter, longest: int = LONGEST_BAR, *, small: bool = False) -> Text:
    length = min(meter.top, longest)
    full = min(ceil(meter.value * length / max(meter.top, 1)), length)
    usual = "green" if meter.shape == "bar" else "cyan"
    colour = "red" if meter.low else usual
    on, off = PIPS["cylinder" if small else meter.shape]
    gap = " " if not small and meter.shape == "cylinder" and length <= LONGEST_BAR // 2 else ""
    return Text.assemble(((on + gap) * full, colour), ((off + gap) * (length - full), "dim"))


def meters(rows: list[Meter]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for justify in ("left", "right", "left", "left"):
        grid.add_column(justify=justify, overflow="fold")
    for meter in rows:
        figure = f"{meter.value}/{meter.top}" if meter.top or not meter.note else ""
        grid.add_row(text(meter.label, "bold"), figure, pips(meter), text(meter.note, "dim"))
    return grid


def warnings(sheet: Sheet) -> list[Text]:
    return [text(" · ".join(sheet.warnings), "bold red")] if sheet.warnings else []


def panel(sheet: Sheet, stamp: str) -> Panel:
    half = (len(sheet.meters) + 1) // 2
    columns = Table.grid(padding=(0, 2), expand=True)
    columns.add_row(meters(sheet.meters[:half]), meters(sheet.meters[half:]))
    sections = Table.grid(padding=(0, 2))
    sections.add_column(style="bold")
    sections.add_column(overflow="fold")
    for topic, lines in sheet.sections.items():
        sections.add_row(text(topic), text("\n".join(lines)))
    parts: list[RenderableType] = [text(sheet.about), text(stamp, "dim"), "", columns, ""]
    parts += [text("   ".join(sheet.counts)), *warnings(sheet), "", sections]
    if sheet.foes:
        parts += ["", text("Fighting", "bold red"), meters(sheet.foes)]
    title = text(sheet.name, "bold not dim")
    return Panel(Group(*parts), box.HEAVY, title=title, title_align="left", border_style="dim")


def status(sheet: Sheet) -> Text:
    """The meters that move, and the counts, on one line."""
    line = Text()
    for at, meter in enumerate(sheet.meters):
        if meter.shape == "cylinder":
            line += text(f"{meter.label} ") + pips(meter) + Text(" ")
        elif at == 0 or meter.shape == "slots" or meter.value < meter.top:
            hurt = meter.shape == "bar" and meter.low
            line += text(f"{meter.label} {meter.value}/{meter.top}  ", "red" if hurt else "")
    friends = f"  With {listing(sheet.friends)}" if sheet.friends else ""
    counts = [count for count in sheet.counts[:3] if count != "Fatigue 0"]
    return line + text("  ".join(counts) + friends)
