"""Reading the journal as a story. No TOML is parsed, so a broken entry still has its say."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.journal import entry
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Body

KIND = re.compile(r"""^kind\s*=\s*["']([^"'\n]*)""", re.MULTILINE)


class Leaf(Struct):
    link: Link
    front: str
    body: Body

    @property
    def kind(self) -> str:
        found = KIND.search(self.front)
        return found[1] if found else ""


def leaves(folder: Path, links: Iterable[Link]) -> Iterator[Leaf]:
    for link in links:
        try:
            front, markdown = entry.split(entry.read(folder / link.file))
        except (Refused, OSError) as error:
            yield Leaf(link, "", Body(f"Entry {link.number} cannot be read", ["", str(error)]))
        else:
            yield Leaf(link, front or "", entry.parse_body(markdown))
