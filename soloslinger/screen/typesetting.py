"""An entry, set as the lines of a book."""

from msgspec import Struct
from rich.text import Text

from soloslinger.drawing import cards, told
from soloslinger.engine import faces
from soloslinger.engine.warden import DrawnCard
from soloslinger.engine.words import UNTITLED
from soloslinger.screen import lines


class Passage(Struct):
    """What is shown of an entry, or of a page that is not saved yet."""

    title: str
    # When and where, unless that is as it was in the passage before.
    stamp: str
    told: list[str]
    prose: str = ""
    cards: list[DrawnCard] = []
    chapter: bool = False
    # It came with the latest turn.
    fresh: bool = True


def typeset(passage: Passage, width: int, *, dice: bool) -> list[Text]:
    found = heading(passage, width)
    across = max(width // cards.WIDTH, 1)
    for at in range(0, len(passage.cards), across):
        found += map(lines.text, cards.side_by_side(passage.cards[at : at + across]))
    for paragraph in passage.told:
        found += quoted(paragraph, width, dice=dice, fresh=passage.fresh)
    if passage.prose.strip():
        found += [Text()] if passage.told or not found else []
        found += lines.wrap(lines.text([(passage.prose.rstrip().lstrip("\r\n"), "")]), width)
    return found


def heading(passage: Passage, width: int) -> list[Text]:
    title = "" if passage.title == UNTITLED and passage.prose.strip() else passage.title
    stamp = lines.text([(passage.stamp, "dim italic")])
    if passage.chapter:
        found = [Text("───  ✦  ───", "red"), *lines.wrap(lines.text([(title, "bold")]), width)]
        found += lines.wrap(stamp, width) if stamp else []
        for line in found:
            line.pad_left((width - line.cell_len) // 2)
        return [Text(), *found, Text()]
    parts = [part for part in (lines.text([(title, "bold")]), stamp) if part]
    return [Text(), *lines.flow(parts, width, "   ")] if parts else []


def quoted(paragraph: str, width: int, *, dice: bool, fresh: bool) -> list[Text]:
    """One of the Warden's paragraphs. It fades once the story has moved on."""
    words = lines.text(told.spans(paragraph if dice else faces.quiet(paragraph)))
    if not fresh:
        words.stylize("dim not bold")
    rule = ("│ ", "red" if fresh else "dim")
    return [Text.assemble(rule, line) for line in lines.hang(words, width - 2)] if words else []
