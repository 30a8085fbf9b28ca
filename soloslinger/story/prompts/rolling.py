"""Any dice, or any table, on the player's say-so. Neither needs a campaign."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import convert
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, match, slug
from soloslinger.story.tale import Tale


def roll(tale: Tale | None, w: Warden) -> None:
    result = w.roll("Roll", w.write("notation", "Roll what? (such as 2d6-1)"))
    w.head(w.said("label") or f"Rolling {result.notation}", str(result.total))
    w.tell(f"**{result.total}** ({result}).")


def rollable(w: Warden, typed: str) -> str:
    """The table that the player means."""
    name = slug(typed)
    if name not in w.tables.index:
        name = match(typed, w.tables.index, "table", "See them with: soloslinger table list")
    if not w.tables.is_table(name):
        raise Refused(f"{name} is looked up, not rolled. See: soloslinger table list")
    return name


def section_die(w: Warden, name: str) -> str:
    """A table built of equal sections can be rolled on one of them alone."""
    if not w.said("section"):
        return ""
    written, rows = w.tables.sections(name)[-1][1], w.tables.table(name).rows
    if not (sections := convert(written.get("sections", []), list[str], f"Table {name}")):
        raise Refused(f"{name} has no sections. Leave --section off.")
    size = (rows[-1].high - rows[0].low + 1) // len(sections)
    before = rows[0].low - 1 + size * sections.index(match(w.said("section"), sections, "section"))
    return f"d{size}{before:+}" if before else f"d{size}"


def table(tale: Tale | None, w: Warden) -> None:
    name = rollable(w, w.write("name", "Which table?"))
    row, result = w.table(name, name, section_die(w, name))
    w.head(capital(name.replace("-", " ")), row.text, "table")
    w.tell(f"{row.text} ({result})")
