"""Entries' file names, which say what follows what."""

import os
import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from operator import lt
from pathlib import Path
from random import Random, SystemRandom
from unicodedata import normalize

from msgspec import Struct

from soloslinger.engine.files import inside
from soloslinger.engine.words import slug

# A slash cannot be in a file name, so one search can run over them all, joined by it.
NAME = re.compile(r"/(([0-9]{5,9})-[^/]*+)(?<=-([a-z0-9]{4})-([a-z0-9]{4})\.md)")
START = "0000"
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
SLUG_BYTES = 48


class Link(Struct, frozen=True, order=True, gc=False):
    number: int
    id: str
    after: str
    file: str
    # Other files that hold a version of this entry.
    copies: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.number:05}-{self.id}"

    @property
    def parent(self) -> str:
        return f"{self.number - 1:05}-{self.after}"

    @property
    def well_named(self) -> bool:
        return named([self.file]) == [Link(self.number, self.id, self.after, self.file)]

    @property
    def proper_file(self) -> str:
        """The entry's file name or, if that does not give its place, one like it that does."""
        if self.well_named:
            return self.file
        ids = f"-{self.id}-{self.after}"
        title = Path(self.file).stem.removeprefix(f"{self.number:05}-").partition(ids)[0]
        return file_name(self.number, title, self.id, self.after)


ROOT = Link(0, START, "", "")


def links(folder: Path) -> list[Link]:
    """The well-named entries in a folder, in order."""
    return named(os.listdir(folder) if inside(folder).is_dir() else [])


def named(names: list[str]) -> list[Link]:
    found = NAME.findall("/" + "/".join(sorted(names)))
    links = [Link(int(number), id, after, file) for file, number, id, after in found]
    # Sorting the names is quicker, and is enough unless a number is long or is there twice.
    numbers = [link.number for link in links]
    return links if all(map(lt, numbers, numbers[1:])) else sorted(links)


def following(last: Link | None, title: str, random: Random | None = None) -> Link:
    number, after = (last.number + 1, last.id) if last else (1, START)
    id = "".join((random or SystemRandom()).choices(LETTERS, k=4))
    return Link(number, id, after, file_name(number, title, id, after))


def file_name(number: int, title: str, id: str, after: str) -> str:
    return f"{number:05}-{file_slug(title) or 'entry'}-{id}-{after}.md"


def file_slug(title: str) -> str:
    """Letters, digits and hyphens only, and short enough for any file system."""
    system = sys.getfilesystemencoding()
    whole = normalize("NFC", slug(title)).encode(system, "ignore").decode(system).strip("-")
    cut = whole.encode()[:SLUG_BYTES].decode(errors="ignore")
    return cut if cut == whole else cut.rpartition("-")[0] or cut


def line(chain: list[Link]) -> Iterator[Link]:
    """The newest entry, then the one that it follows, and so on as far as they can be traced."""
    number, id = chain[-1].number, chain[-1].id
    for link in reversed(chain):
        if link.number == number and link.id == id:
            yield link
            number, id = number - 1, link.after


def breaks(chain: list[Link]) -> list[tuple[Link, Link]]:
    """The neighbours that do not join up. Only there can anything be loose."""
    return [
        (one, other)
        for one, other in pairwise([ROOT, *chain])
        if other.after != one.id or other.number != one.number + 1
    ]


def loose_ends(chain: list[Link]) -> tuple[list[Link], list[Link]]:
    """Entries that nothing follows, the newest apart, and entries that follow nothing."""
    found = breaks(chain)
    followed = {ROOT.key, chain[-1].key}
    followed |= {child.parent for one, _ in found for child in numbered(chain, one.number + 1)}
    return (
        [one for one, _ in found if one.key not in followed],
        [other for _, other in found if not has_parent(chain, other)],
    )


def has_parent(chain: list[Link], link: Link) -> bool:
    return any(link.parent == up.key for up in (ROOT, *numbered(chain, link.number - 1)))


def bridge(chain: list[Link], ends: set[Link], orphan: Link) -> Link | None:
    """The likeliest entry on the far side of a gap: the nearest that nothing follows."""
    if not (earlier := bisect_left(chain, orphan.number - 1, key=lambda link: link.number)):
        return None
    return max(numbered(chain, chain[earlier - 1].number), key=lambda link: link in ends)


def numbered(chain: list[Link], number: int) -> list[Link]:
    start, end = (bisect_left(chain, n, key=lambda link: link.number) for n in (number, number + 1))
    return chain[start:end]


def problems(chain: list[Link]) -> dict[str, str]:
    """Each fork and gap, by the key that `mend` records once it is settled."""
    ends, orphans = loose_ends(chain)
    cure = "Join it up with: soloslinger mend"
    gaps = {f"gap {o.key}": f"The entry before {o.file} is missing. {cure}" for o in orphans}
    return gaps | {
        end.key: f"The journal forks, or breaks off: nothing follows {end.file}. {cure}"
        for end in ends
    }


def story_order(chain: list[Link]) -> list[Link]:
    """The entries with each line of a fork kept together, and the newest entry's line last."""
    if loose_ends(chain) == ([], []):
        return chain
    last = {link.key: at for at, link in enumerate(chain)}
    for link in reversed(chain):
        if link.parent in last:
            last[link.parent] = max(last[link.parent], last[link.key])
    known, children, roots = set(last), dict[str, list[Link]](), list[Link]()
    for link in chain:
        (children.setdefault(link.parent, []) if link.parent in known else roots).append(link)
    ordered, waiting = [], roots[::-1]
    while waiting:
        ordered.append(link := waiting.pop())
        waiting += sorted(children.pop(link.key, []), key=lambda child: -last[child.key])
    return ordered
