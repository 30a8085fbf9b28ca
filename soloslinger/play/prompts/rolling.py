"""Any dice, or any table, on the player's say-so. Neither needs a campaign."""

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.generator import SLOT
from soloslinger.engine.tables import convert
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find, match, slug
from soloslinger.play.actions import action
from soloslinger.play.people import pronouns
from soloslinger.play.scenes import stage
from soloslinger.play.state import Adventure, Story


@action("roll", Story)
def roll(state: Story, w: Warden, notation: str = "", label: str = "") -> None:
    cups = dice.several(w.write("Roll what? (such as 2d6-1)", notation, needed="notation"))
    results = [w.roll("Roll", cup.notation) for cup in cups]
    title = f"Rolling {', '.join(result.notation for result in results)}"
    w.head(label or title, ", ".join(str(result.total) for result in results))
    for result in results:
        w.tell(f"**{result.total}** ({result}).", story=False)


def rollable(w: Warden, typed: str) -> str:
    """The table that the player means."""
    name = slug(typed)
    if name not in w.tables.index:
        # Telling the tables from the records takes a moment, so it is left until there is a miss.
        rolled = filter(w.tables.is_table, w.tables.index)
        way_out = "See them with: soloslinger table list"
        name = find(typed, w.tables.index) or match(typed, rolled, "table", way_out)
    if not w.tables.is_table(name):
        raise Refused(f"{name} is looked up, not rolled. See: soloslinger table list")
    return name


def section_die(w: Warden, name: str, section: str) -> str:
    """The dice that roll on only one of a table's equal sections."""
    if not section:
        return ""
    _, written = w.tables.sections(name)[-1]
    rows = w.tables.table(name).rows
    if not (sections := convert(written.get("sections", []), list[str], f"Table {name}")):
        raise Refused(f"{name} has no sections. Leave --section off.")
    size = (rows[-1].high - rows[0].low + 1) // len(sections)
    before = rows[0].low - 1 + size * sections.index(match(section, sections, "section"))
    return f"d{size}{before:+}" if before else f"d{size}"


@action("table", Story)
def table(
    state: Story, w: Warden, name: str = "", section: str = "", count: int = 1, mod: int = 0
) -> None:
    name = rollable(w, w.write("Which table?", name, needed="name"))
    if section and mod:
        raise Refused("A modifier could take the roll out of its section. Give --section or --mod.")
    notation = f"{w.tables.table(name).dice}{mod:+}" if mod else section_die(w, name, section)
    texts = []
    for _ in range(count):
        row, result = w.table(name, name, notation)
        text = row.text
        # Several results are a list to pick from, so none of them opens its scene.
        staged = count == 1 and "choices" in row.data
        if staged and isinstance(state, Adventure) and not state.waiting():
            text = stage.from_row(state, w, name, row)
        if "{" in text and not w.tables.has_own(name):
            text = SLOT.sub(lambda slot: stand_in(w, slot[0]), text)
        texts.append(text)
        again = ["rolled again"] if "again" in row.data else []
        w.tell(f"{text} ({'; '.join(map(str, (result, *again, *row.amounts)))})")
    w.head(capital(name.replace("-", " ")), "; ".join(texts), "table")


def stand_in(w: Warden, slot: str) -> str:
    """Something to fill a slot of ours that a rule would have filled."""
    name = slot.strip("{}")
    known = pronouns.SLOTS["they"] | w.tables.record("stand-ins", dict[str, str])
    template = known.get(name.lower(), name)
    filled = w.random.expand(template)
    return capital(filled) if name[0].isupper() else filled
