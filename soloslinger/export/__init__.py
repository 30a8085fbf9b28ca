"""The tale as a manuscript, a page or a book. Every format sets the scenes of one `Book`."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from soloslinger.engine.words import match
from soloslinger.export.book import Book


class Format(NamedTuple):
    # The module of this package whose `render` makes it, imported only when it is wanted.
    module: str
    # The first is the one that a new file is given.
    endings: tuple[str, ...]
    text: bool = True

    def render(self, book: Book) -> bytes:
        made: str | bytes = import_module(f"{__name__}.{self.module}").render(book)
        return made.encode() if isinstance(made, str) else made


FORMATS = {
    "lonelog": Format("lonelog", (".lonelog.md", ".lonelog")),
    "md": Format("manuscript", (".md",)),
    "html": Format("page", (".html", ".htm")),
    "epub": Format("epub", (".epub",), text=False),
    "pdf": Format("pdf", (".pdf",), text=False),
}
OTHER_NAMES = {"markdown": "md", "htm": "html"}


def chosen(name: str | None, file: Path | None) -> Format:
    """The format that is named, or else the one that the file's name implies, or else Markdown."""
    if name:
        return FORMATS[match(OTHER_NAMES.get(name.lower(), name), FORMATS, "format")]
    ending = file.name.lower() if file else ""
    return next((it for it in FORMATS.values() if ending.endswith(it.endings)), FORMATS["md"])
