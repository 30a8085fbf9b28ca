"""File names that every system and both kinds of link can hold."""

import posixpath
import sys
from collections import Counter
from unicodedata import category, normalize

from soloslinger.engine.words import fold
from soloslinger.journal.locate import WINDOWS_DEVICE

MOST_BYTES = 80


def safe(title: str) -> str:
    """The title's letters, digits, hyphens and apostrophes, with single spaces between words."""
    system = sys.getfilesystemencoding()
    text = normalize("NFC", title.replace("’", "'")).encode(system, "ignore").decode(system)
    kept = "".join(char if category(char)[0] in "LMN" or char in "-'" else " " for char in text)
    whole = " ".join(kept.split())
    cut = whole.encode()[:MOST_BYTES].decode(errors="ignore")
    name = (cut if cut == whole else cut.rpartition(" ")[0] or cut).strip("-' ") or "Untitled"
    return f"{name}_" if WINDOWS_DEVICE.fullmatch(fold(name)) else name


def key(path: str) -> str:
    """What two paths share if some file system would take them for one."""
    return fold(path.upper())


class Names:
    """Gives each note a path of its own."""

    def __init__(self) -> None:
        self.used = Counter[str]()

    def new(self, folder: str, title: str, ending: str = ".md") -> str:
        path = posixpath.join(folder, safe(title))
        self.used[key(path)] += 1
        # No safe name has brackets, so a numbered one is never another's.
        count = self.used[key(path)]
        return f"{path} ({count}){ending}" if count > 1 else path + ending
