"""Writing in the journal, reading it, and taking entries back."""

import json
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

from msgspec import to_builtins
from msgspec.structs import replace
from typer import Argument, Option

from soloslinger.cli import unsaved, writing
from soloslinger.cli.commands.flags import Chapters, Days, Entries, Kinds, Last
from soloslinger.cli.dialogue import Dialogue, open_runner
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.terminal import pager, prompts, screen
from soloslinger.cli.terminal.entries import heading, told, whole
from soloslinger.cli.writing import entry_meant, named, report
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.words import printable
from soloslinger.journal import drafts, edits, locate, reading, searching
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.reading import Span


@with_options("campaign", "dice", "seed", "yes", "json")
def note(
    options: Options,
    text: Annotated[
        list[str] | None, words("With none: standard input or your editor.", "[TEXT]")
    ] = None,
    title: Annotated[str, Option(help="A heading for it.")] = "",
    long: Annotated[
        bool, Option("--editor", "-e", help="Use your editor inside play too.")
    ] = False,
) -> None:
    """Write in the journal, with no roll."""
    piped = text == ["-"] or not (text or options.interactive)
    options.note = "-" if piped else " ".join(text or [])
    try:
        dialogue = Dialogue.open(options)
    except (Refused, OSError):
        if piped:
            unsaved.empty_the_pipe(options.session)
        raise
    if (prose := dialogue.prose()) or text:
        writing.note(dialogue, prose, title)
        return
    from soloslinger.cli import editor

    if any(draft.purpose == drafts.NOTE for draft in writing.offer_drafts(options)):
        return
    draft = drafts.new(dialogue.runner.campaign.folder)
    source: AbstractContextManager[str]
    if editor.configured() and (long or not options.session.looping):
        source = editor.drafting(draft)
    elif options.interactive:
        source = prompts.prose("What do you write?", draft)
    else:
        source = nullcontext("")
    with source as prose:
        if prose.strip():
            writing.note(dialogue, prose, title)
            return
    # An empty note is refused out here, where its draft has been cleared away.
    writing.note(dialogue, prose, title)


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
    if last and span.whole:
        shown = reading.entries(campaign.journal, reading.played(campaign)[-last:])
    else:
        outline = reading.Outline(campaign)
        shown = outline.read(outline.select(span)[-(last or 0) :])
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
        screen.say(json.dumps(to_builtins(hits)))
    else:
        found = "\n".join(excerpts(hit) for hit in hits)
        pager.show(found or "Nothing in the journal matches.", options.interactive)


def marked(title: str, hidden: bool) -> str:
    return f"{title} [hidden]" if hidden else title


def excerpts(hit: searching.Hit) -> str:
    title = f"{hit.title} (day {hit.day})" if hit.day else hit.title
    lines = [heading(marked(title, hit.hidden), "", hit.number)]
    return "\n".join(lines + [told(f"{e.before}**{e.match}**{e.after}") for e in hit.excerpts])


@with_options("campaign", "note")
def edit(
    options: Options,
    number: Annotated[
        str | None,
        Argument(
            help="The entry; with none, the newest. After a fork, add its id: 12-k3x9.",
            show_default=False,
        ),
    ] = None,
    title: Annotated[str | None, Option(help="Give it a new heading.")] = None,
    hide: Annotated[bool, Option("--hide", help="Keep it out of every export.")] = False,
    show: Annotated[bool, Option("--show", help="Let it back in.")] = False,
) -> None:
    """Rewrite an entry's prose, retitle it or hide it. The old text is kept in undone/."""
    from soloslinger.cli import editor

    dialogue = Dialogue.open(options)
    campaign, given = dialogue.runner.campaign, dialogue.prose()
    with dialogue.keeping_words(given):
        if hide and show:
            raise Refused("Give --hide or --show, not both.")
        if title is not None and not title.strip():
            raise Refused("The title is empty, so nothing was changed.")
        link = entry_meant(campaign, number, options.interactive)
    if options.note is not None or title or hide or show:
        was = edits.version(campaign, link)
        text = was.prose if options.note is None else given
        hidden = hide or (was.hidden and not show)
        writing.revise(dialogue, link, was, edits.Version(title or was.title, text, hidden))
        return
    if any(draft.key == link.key for draft in writing.offer_drafts(options)):
        return
    old, draft = edits.prose_of(campaign, link), drafts.new(campaign.folder, drafts.EDIT, link)
    if editor.configured() and not options.session.scripted:
        source = editor.drafting(draft, old)
    elif options.interactive and printable(old) == old:
        source = prompts.prose(f"Rewrite {named(campaign, link)}.", draft, old.rstrip("\n"))
    else:
        raise Unanswered("note", "What should it say? Set $EDITOR, or:", [])
    with source as prose:
        writing.rewrite(dialogue, link, old, prose)


@with_options("campaign", "yes")
def undo(options: Options) -> None:
    """Take back the newest entry, or an edit just made. It is kept in undone/."""
    runner = open_runner(options)
    campaign = runner.campaign
    edit = edits.latest(campaign) if options.interactive and not options.yes else None
    if edit and means_the_edit(campaign, edit):
        with campaign.locked():
            edits.take_back(campaign, edit)
        advice = " The edited text is in undone/." if edit.new.words_lost(edit.old) else ""
        report(runner, f"Undid the edit of {named(campaign, edit.link)}", advice)
        return
    link = runner.undo(edit.newest if edit else "")
    report(runner, f"Undid {named(campaign, link, undone=True)}", " Bring it back with redo.")


def means_the_edit(campaign: Campaign, edit: edits.Edit) -> bool:
    ways = {
        "edit": f"The edit of {named(campaign, edit.link)}",
        "entry": f"The whole of {named(campaign, campaign.links()[-1])}",
    }
    return prompts.Prompts().choose("Take back which?", ways, "edit") == "edit"


@with_options("campaign", "yes")
def redo(options: Options) -> None:
    """Bring back the entry last undone."""
    runner = open_runner(options)
    report(runner, f"Redid {named(runner.campaign, runner.redo())}")


@with_options("campaign")
def use(
    options: Options,
    name: Annotated[list[str] | None, words("A campaign's name or folder.", "[NAME]")] = None,
) -> None:
    """Choose which campaign to play."""
    if not (chosen := " ".join(name or []) or str(options.campaign or "")):
        if not (known := locate.known()):
            raise Refused("There are no campaigns in ./campaigns. Start one with: soloslinger new")
        if not options.interactive:
            raise Unanswered("name", "Which campaign?", known)
        chosen = prompts.Prompts().choose("Which campaign?", {each: each for each in known}, "")
    campaign = Campaign(locate.by_name(chosen))
    locate.remember(campaign.folder)
    options.session.campaign = campaign.folder
    screen.say(f"Now playing {campaign.settings.title}, in {campaign.folder}.")
