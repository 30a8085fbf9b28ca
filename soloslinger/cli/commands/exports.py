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
from soloslinger.cli.terminal import screen
from soloslinger.engine.errors import BackedOut, Refused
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
            metavar="FORMAT", help="md, html, epub, pdf, docx or lonelog. With none, -o decides."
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
        bool, Option("--rolls/--no-rolls", help="Or a story, without the bookkeeping.")
    ] = True,
    author: Annotated[str, Option(metavar="NAME", help="Your name, for the title page.")] = "",
    chapter: Chapters = None,
    day: Days = None,
    entries: Entries = None,
    last: Last = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Make a book of the tale."""
    campaign, form = Campaign(locate.required(options.campaign)), formats.chosen(to, output)
    piped = output == Path("-") or (not output and form.text and not screen.is_terminal())
    path = Path(os.path.expanduser(output or "."))
    if piped and not form.text and screen.is_terminal():
        raise Refused("That format is not text, so it cannot be shown. Name a file with -o.")
    if not piped:
        if path.is_dir():
            path /= locate.for_title(comments.strip(campaign.settings.title)).name + form.endings[0]
        force = force or (destination.checked(path).exists() and may_replace(path, options))
        check_free(path, force)
    with progress(campaign) as shown:
        span = Span(chapter, day, entries, last=last)
        book = Book(campaign, span, not prose, rolls, author, shown, appendix)
        book.beside = Path() if piped else path.parent
        made = form.render(book)
    if piped:
        sys.stdout.flush()
        sys.stdout.buffer.write(made)
        sys.stdout.flush()
    else:
        # A book can take long enough for something else to have taken its name.
        disk.write(check_free(path, force), made)
        screen.say(f"Wrote {path}.")
    for notice in book.notices:
        screen.complain(Refused(notice))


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
        counted = bars.add_task(READING, total=count, visible=False)
        uncounted = bars.add_task(READING, total=None)

        def show(doing: str, done: int | None) -> None:
            bars.update(counted, description=doing, completed=done, visible=done is not None)
            bars.update(uncounted, description=doing, visible=done is None)

        yield show
