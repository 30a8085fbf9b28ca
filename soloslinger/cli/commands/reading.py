"""Reading the journal, and searching it."""

import json
from typing import Annotated

from msgspec import to_builtins
from msgspec.structs import replace

from soloslinger.cli.commands.flags import Chapters, Days, Entries, Kinds, Last
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.terminal import pager, printing
from soloslinger.cli.terminal.entries import heading, told, whole
from soloslinger.journal import locate, reading, searching
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.reading import Span


@with_options("campaign")
def read(
    options: Options,
    last: Last = None,
    chapter: Chapters = None,
    day: Days = None,
    entries: Entries = None,
    kind: Kinds = None,
) -> None:
    """Read the journal."""
    campaign = Campaign(locate.required(options.campaign))
    span = Span(chapter, day, entries, kind, last)
    if last and not span.bounded:
        shown = reading.entries(campaign.journal, reading.played(campaign)[-last:])
    else:
        outline = reading.Outline(campaign)
        links = outline.select(span)
        shown = outline.read(links[-last:] if last else links)
    pages = "\n".join(
        whole(replace(it.body, title=marked(it.body.title, it.hidden)), it.link.number)
        for it in shown
    )
    pager.show(pages or "No entry matches.", options.interactive)


@with_options("campaign", "json")
def search(
    options: Options,
    text: Annotated[
        list[str], words("Words to find, in any case, with or without accents.", "WORDS")
    ],
    chapter: Chapters = None,
    day: Days = None,
    kind: Kinds = None,
) -> None:
    """Find the entries that hold all the words that you give."""
    campaign = Campaign(locate.required(options.campaign))
    hits = list(searching.search(campaign, Span(chapter, day, None, kind), text))
    if options.json:
        printing.say(json.dumps(to_builtins(hits)))
    else:
        found = "\n".join(excerpts(hit) for hit in hits)
        pager.show(found or "Nothing in the journal matches.", options.interactive)


def marked(title: str, hidden: bool) -> str:
    return f"{title} [hidden]" if hidden else title


def excerpts(hit: searching.Hit) -> str:
    title = f"{hit.title} (day {hit.day})" if hit.day else hit.title
    lines = [heading(marked(title, hit.hidden), "", hit.number)]
    return "\n".join(lines + [told(f"{e.before}**{e.match}**{e.after}") for e in hit.excerpts])
