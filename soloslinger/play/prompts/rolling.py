"""Any dice, or any table, on the player's say-so. Neither needs a campaign."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import convert
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, match, slug
from soloslinger.play.actions import action
from soloslinger.play.state import Story


@action("roll", Story)
def roll(state: Story, w: Warden, notation: str = "", label: str = "") -> None:
    result = w.roll("Roll", w.write("Roll what? (such as 2d6-1)", notation, needed="notation"))
    w.head(label or f"Rolling {result.notation}", str(result.total))
    w.tell(f"**{result.total}** ({result}).")


def rollable(w: Warden, typed: str) -> str:
    """The table that the player means."""
    name = slug(typed)
    if name not in w.tables.index:
        name = match(typed, w.tables.index, "table", "See them with: soloslinger table list")
    if not w.tables.is_table(name):
        raise Refused(f"{name} is looked up, not rolled. See: soloslinger table list")
    return name


def section_die(w: Warden, name: str, section: str) -> str:
    """A table built of equal sections can be rolled on one of them alone."""
    if not section:
        return ""
    written, rows = w.tables.sections(name)[-1][1], w.tables.table(name).rows
    if not (sections := convert(written.get("sections", []), list[str], f"Table {name}")):
        raise Refused(f"{name} has no sections. Leave --section off.")
    size = (rows[-1].high - rows[0].low + 1) // len(sections)
    before = rows[0].low - 1 + size * sections.index(match(section, sections, "section"))
    return f"d{size}{before:+}" if before else f"d{size}"


@action("table", Story)
def table(state: Story, w: Warden, name: str = "", section: str = "") -> None:
    name = rollable(w, w.write("Which table?", name, needed="name"))
    row, result = w.table(name, name, section_die(w, name, section))
    w.head(capital(name.replace("-", " ")), row.text, "table")
    w.tell(f"{row.text} ({result})")
