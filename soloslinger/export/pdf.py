"""PDF: a paperback, set by typst. The tale reaches templates/book.typ as JSON, never as markup."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.export.appendix import appendix
from soloslinger.export.blocks import Block, setting
from soloslinger.export.book import Book
from soloslinger.export.passages import Passage
from soloslinger.export.pictures import Picture
from soloslinger.export.templating import FOLDER, fill
from soloslinger.export.typography import typeset

# Up to here, typst's own font has every letter.
LAST_LATIN = "\u017f"
# About 4,000 pages, for which typst wants over 3 GB of memory.
LONGEST = 6_000_000


def render(book: Book) -> bytes:
    try:
        import typst
    except ImportError:
        raise Refused(f"A PDF needs typst. Install it with: {install_command()}") from None
    chapters = book.chapters(limited(book))
    back = appendix(book, chapters)
    data = {
        "emblem": fill("emblem.svg"),
        "back": back,
        "headings": back.headings,
        "chapters": [
            {"label": it.label, "title": typeset(it.title), "when": it.when}
            | {"blocks": [block for passage in it.passages for block in passage]}
            for it in chapters
        ],
    }
    text = json.dumps(to_builtins(data), ensure_ascii=False)
    book.progress("Setting the pages", None)
    made = pages(typst, text, book.reader.pictures)
    if lacking := missing_letter(typst, {letter for letter in set(text) if letter > LAST_LATIN}):
        book.notices.append(
            f"No font here has {lacking}, so the PDF shows a box for it and for any like it."
            " Install a font that has it (Noto has nearly all) and export again, or use --to epub."
        )
    return made


def install_command() -> str:
    """The command that installs typst for this Python, which a bare `pip` may not. uv has none."""
    python = shlex.quote(sys.executable) if os.name == "posix" else sys.executable
    if find_spec("pip"):
        return f"{python} -m pip install typst"
    return f"uv pip install --python {python} typst"


def limited(book: Book) -> Callable[[Passage], list[Block]]:
    room = LONGEST

    def set_passage(passage: Passage) -> list[Block]:
        nonlocal room
        for beat in passage.beats:
            room -= len(beat.prose) + sum(len(text) for told in beat.told for text in told.lines)
        if room < 0:
            raise Refused(
                f"A PDF holds up to {LONGEST:,} characters, and this is more."
                " Make volumes with --chapter or --entries, or use --to epub."
            )
        return list(setting(passage, book.dice, book.reader))

    return set_passage


def pages(typst: Any, text: str, pictures: list[Picture]) -> bytes:
    """The PDF. typst works in a thread that can be abandoned, as it would not notice Ctrl-C."""
    with TemporaryDirectory() as scratch, ThreadPool(1) as pool:
        # typst can read nothing but what is beside its template.
        template = shutil.copy(FOLDER / "book.typ", scratch)
        for picture in pictures:
            Path(scratch, picture.name).write_bytes(picture.data)
        try:
            work = pool.apply_async(typst.compile, [template], {"sys_inputs": {"book": text}})
            return bytes(work.get())
        except RuntimeError as error:
            raise Refused(f"typst could not set the book: {error}. Try --to epub.") from None


def missing_letter(typst: Any, letters: set[str]) -> str:
    """A letter that no font has. typst tells of one only in an archival PDF, so one is tried."""
    # A letter makes a better example than a punctuation mark.
    suspects = sorted(letters, key=lambda letter: (not letter.isalpha(), letter))
    fonts = typst.Compiler(str(FOLDER / "letters.typ"))

    def drawn(some: list[str]) -> bool:
        try:
            fonts.compile(sys_inputs={"letters": " ".join(some)}, pdf_standards="a-2b")
        except RuntimeError as error:
            return "could not be displayed" not in str(error)
        return True

    if drawn(suspects):
        return ""
    while half := len(suspects) // 2:
        suspects = suspects[half:] if drawn(suspects[:half]) else suspects[:half]
    return f"{suspects[0]} (U+{ord(suspects[0]):04X})"
