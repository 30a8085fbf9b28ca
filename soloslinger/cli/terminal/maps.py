"""The hex map with its legend or, in a site, the plan."""

import shutil

from soloslinger.cli.terminal import printing
from soloslinger.cli.terminal.printing import painted, styled
from soloslinger.drawing import maps
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import printable
from soloslinger.play.sites import plan
from soloslinger.play.state import Adventure


def draw_plan(tale: Adventure, w: Warden) -> None:
    heading, *rest = map(printable, plan.lines(tale, w, printing.width()))
    print(styled(heading, bold=True), *rest, sep="\n")
    printing.say("\nFor the country round about: map --hexes", dim=True)


def draw(tale: Adventure, tables: Library, centre: str) -> None:
    height = max(shutil.get_terminal_size().lines - maps.MOST_PLACES - 6, 16)
    spots = maps.window(tale, centre, (printing.width() - maps.ACROSS - 2, height))
    labels = maps.lettered(tale, tables, spots)
    for row in maps.rows(maps.paint(tale, tables, spots, labels)):
        print(" " + painted(row).rstrip())
    print("\n" + "  ".join(map(painted, maps.terrain_key(tale, tables, spots))))
    hidden = len(maps.world(tale, centre)) - len(spots)
    more = f"  {hidden} more hexes: map PLACE" if hidden else ""
    print(f"{painted(maps.MARKS)}{more}\n")
    beyond = {spot: "→" for spot in tale.landmarks() if spot not in labels}
    for spot, label in (labels | beyond).items():
        print(printing.wrapped(f"{label} {maps.entry(tale, tables, spot)}", hanging="  "))
