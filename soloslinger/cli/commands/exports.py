"""The tale as a manuscript, a page or a book."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from soloslinger.cli.commands.flags import Chapters, Days, Entries, Last
from soloslinger.cli.options import Options, with_options
from soloslinger.cli.terminal import printing
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.words import counted
from soloslinger.export import comments, destination, formats
from soloslinger.export.book import READING, Book, Progress
from soloslinger.journal import disk, locate
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.reading import Span

# A journal of this many entries shows progress.
LONG = 500


@with_options("campaign", "yes")
def export(
    options: Options,
    to: Annotated[
        str | None,
        Option(
            metavar="FORMAT",
            help="md, html, epub, pdf, docx, lonelog or vault. With none, -o decides.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="Where to write; - is standard output."),
    ] = None,
    prose: Annotated[bool, Option("--prose", help="Your words alone, without the dice.")] = False,
    appendix: Annotated[
        bool, Option("--appendix", help="With --prose, keep the Quest, the map and the cast.")
    ] = False,
    rolls: Annotated[
        bool, Option("--rolls/--no-rolls", help="Keep the dice, or leave them out for a story.")
    ] = True,
    author: Annotated[str, Option(metavar="NAME", help="Your name, for the title page.")] = "",
    chapter: Chapters = None,
    day: Days = None,
    entries: Entries = None,
    last: Last = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Make a book of the tale: a web page, e-book, PDF or manuscript."""
    campaign = Campaign(locate.required(options.campaign))
    output = output and Path(os.path.expanduser(output))
    span = Span(chapter, day, entries, last=last)
    book = Book(campaign, span, not prose, rolls, author, lambda doing, done: None, appendix)
    if to and formats.named(to) == formats.VAULT:
        write_vault(book, output)
    else:
        write_file(book, formats.chosen(to, output), output, force, options)
    for notice in book.notices:
        printing.complain(Refused(notice))


def write_file(
    book: Book, form: formats.Format, output: Path | None, force: bool, options: Options
) -> None:
    piped = output == Path("-") or (not output and form.text and not printing.is_terminal())
    path = output or Path()
    if piped and not form.text and printing.is_terminal():
        raise Refused("That format is not text, so it cannot be shown. Name a file with -o.")
    if not piped:
        if path.is_dir():
            path /= file_name(book) + form.endings[0]
        force = force or (destination.checked(path).exists() and may_replace(path, options))
        check_free(path, force)
    book.beside = Path() if piped else path.parent
    with progress(book.campaign) as book.progress:
        made = form.render(book)
    if piped:
        sys.stdout.flush()
        sys.stdout.buffer.write(made)
        sys.stdout.flush()
    else:
        # A book can take long enough for something else to have taken its name.
        disk.write(check_free(path, force), made)
        printing.say(f"Wrote {path}.")


def write_vault(book: Book, output: Path | None) -> None:
    from soloslinger.export.vault import folder, notes

    path = output or Path(f"{file_name(book)}-vault")
    destination.folder(path)
    with progress(book.campaign) as book.progress:
        vault = notes.Vault(book)
    done = folder.update(path, vault.campaign, vault.files)
    printing.say(
        f"The vault is in {path}: {counted(done.written, 'file')} written,"
        f" {done.unchanged} unchanged, {done.removed} removed."
    )
    for file in done.kept:
        book.notices.append(
            f"{file} is yours or has your edits, so it is not updated, and may hold words that you"
            " have since hidden. To have it afresh, move it away and export again."
        )
    for file in done.left_over:
        book.notices.append(
            f"{file} is no part of this export, but you have edited, copied or renamed it, so it"
            " stays. It may hold words that you have since hidden."
        )


def file_name(book: Book) -> str:
    return locate.for_title(comments.strip(book.campaign.settings.title)).name


def may_replace(path: Path, options: Options) -> bool:
    if not options.interactive or options.yes:
        return False
    from soloslinger.cli.terminal.prompts import Prompts

    ways = {"no": "No, keep it", "yes": "Yes, replace it"}
    if Prompts().choose(f"{path} exists. Replace it?", ways, "no") == "no":
        raise BackedOut
    return True


def check_free(path: Path, force: bool) -> Path:
    if (whole := destination.checked(path)).exists() and not force:
        raise Refused(f"{path} already exists. Replace it with --force, or choose another -o.")
    return whole


@contextmanager
def progress(campaign: Campaign) -> Iterator[Progress]:
    if not (sys.stderr and sys.stderr.isatty()) or (count := len(campaign.links())) < LONG:
        yield lambda doing, done: None
        return
    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True) as bars:
        with_total = bars.add_task(READING, total=count, visible=False)
        spinner = bars.add_task(READING, total=None)

        def show(doing: str, done: int | None) -> None:
            bars.update(with_total, description=doing, completed=done, visible=done is not None)
            bars.update(spinner, description=doing, visible=done is None)

        yield show
