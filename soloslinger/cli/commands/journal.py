"""Writing in the journal, reading it, and taking entries back."""

import json
import re
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

from msgspec import to_builtins
from typer import Argument, Option

from soloslinger.cli import writing
from soloslinger.cli.commands.flags import Chapters, Days, Entries, Kinds
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import pager, prompts, screen
from soloslinger.cli.terminal.entries import heading, told, whole
from soloslinger.cli.writing import named, report
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.words import clip
from soloslinger.journal import drafts, edits, locate, reading, searching
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.reading import Span


@with_options("campaign", "dice", "seed", "yes", "json")
def note(
    options: Options,
    text: Annotated[
        list[str] | None, words("With none: standard input or your editor.", "[TEXT]")
    ] = None,
    title: Annotated[str | None, Option(help="A heading for it.")] = None,
    long: Annotated[
        bool, Option("--editor", "-e", help="Use your editor inside play too.")
    ] = False,
) -> None:
    """Write in the journal, with no roll."""
    piped = text == ["-"] or not (text or options.interactive)
    options.note = "-" if piped else " ".join(text or [])
    runner = Runner.open(options)
    if (prose := runner.prose()) or text:
        writing.note(runner, prose, title)
        return
    from soloslinger.cli import editor

    if any(draft.purpose == drafts.NOTE for draft in writing.offer_drafts(options)):
        return
    draft = drafts.new(runner.campaign.folder)
    source: AbstractContextManager[str]
    if editor.configured() and (long or not options.sitting.looping):
        source = editor.drafting(draft)
    elif options.interactive:
        source = prompts.prose("What do you write?", draft)
    else:
        source = nullcontext("")
    with source as prose:
        if prose.strip():
            writing.note(runner, prose, title)
            return
    # An empty note is refused out here, where its draft has been cleared away.
    writing.note(runner, prose, title)


@with_options("campaign")
def read(
    options: Options,
    last: Annotated[int | None, Option("--last", "-n", min=1, help="Only the newest N.")] = None,
    chapter: Chapters = None,
    day: Days = None,
    entries: Entries = None,
    kind: Kinds = None,
) -> None:
    """Read the journal."""
    campaign, span = Campaign(locate.required(options.campaign)), Span(chapter, day, entries, kind)
    leaves = reading.leaves(campaign.journal, reading.select(campaign, span)[-(last or 0) :])
    pages = "\n".join(whole(leaf.body, leaf.link.number) for leaf in leaves)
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
    """Find the entries that hold all of those words."""
    campaign = Campaign(locate.required(options.campaign))
    hits = list(searching.search(campaign, Span(chapter, day, None, kind), text))
    if options.json:
        screen.say(json.dumps(to_builtins(hits)))
    else:
        found = "\n".join(excerpts(hit) for hit in hits)
        pager.show(found or "Nothing in the journal matches.", options.interactive)


def excerpts(hit: searching.Hit) -> str:
    lines = [heading(f"{hit.title} (day {hit.day})" if hit.day else hit.title, "", hit.number)]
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
) -> None:
    """Rewrite an entry's prose, in your editor or with -m. The old text is kept in undone/."""
    from soloslinger.cli import editor

    runner = Runner.open(options)
    campaign, given = runner.campaign, runner.prose()
    with runner.keeping_words(given):
        link = entry_meant(campaign, number, options.interactive)
    if options.note is not None:
        writing.rewrite(runner, link, edits.prose_of(campaign, link), given)
        return
    if any(draft.key == link.key for draft in writing.offer_drafts(options)):
        return
    old, draft = edits.prose_of(campaign, link), drafts.new(campaign.folder, drafts.EDIT, link)
    if editor.configured() and not options.sitting.scripted:
        source = editor.drafting(draft, old)
    elif options.interactive and screen.printable(old) == old:
        source = prompts.prose(f"Rewrite {named(campaign, link)}.", draft, old.rstrip("\n"))
    else:
        raise Unanswered("note", "What should it say? Set $EDITOR, or:", [])
    with source as prose:
        writing.rewrite(runner, link, old, prose)


def entry_meant(campaign: Campaign, name: str | None, asking: bool) -> Link:
    """The entry of that number, or number and id. After a fork, a number may fit several."""
    links = campaign.links()
    name = name or str(links[-1].number)
    wanted = re.fullmatch(r"0*([0-9]+)(?:-(\w+))?", name.strip().lower())
    fitting = {
        f"{link.number}-{link.id}": link
        for link in links
        if wanted and str(link.number) == wanted[1] and wanted[2] in (None, link.id)
    }
    if not fitting:
        raise Refused(f"There is no entry {clip(name)}. See the numbers with: soloslinger read")
    first, *others = fitting
    if not others:
        return fitting[first]
    labels = {
        key: f"{key}: {leaf.body.title}. {clip(leaf.body.prose, 40)}".strip()
        for key, leaf in zip(
            fitting, reading.leaves(campaign.journal, fitting.values()), strict=True
        )
    }
    question = f"{len(fitting)} entries are numbered {name}. Which do you mean?"
    if not asking:
        error = Unanswered("number", question, list(fitting))
        error.add_note("\n".join(labels.values()))
        raise error
    return fitting[prompts.Prompts().choose(question, labels, first)]


@with_options("campaign", "yes")
def undo(options: Options) -> None:
    """Take back the newest entry, or an edit just made. It is kept in undone/."""
    campaign = Campaign(locate.required(options.campaign))
    edit = edits.latest(campaign) if options.interactive and not options.yes else None
    if edit and means_the_edit(campaign, edit):
        with campaign.locked():
            edits.take_back(campaign, edit)
        advice = " The edited text is in undone/." if edit.new else ""
        report(campaign, f"Undid the edit of {named(campaign, edit.link)}", advice)
        return
    with campaign.locked():
        if edit and campaign.links()[-1].key != edit.newest:
            raise Refused("The journal moved on while you were deciding. Run the command again.")
        link = campaign.undo()
    report(campaign, f"Undid {named(campaign, link, undone=True)}", " Bring it back with redo.")


def means_the_edit(campaign: Campaign, edit: edits.Edit) -> bool:
    ways = {
        "edit": f"The edit of {named(campaign, edit.link)}",
        "entry": f"The whole of {named(campaign, campaign.links()[-1])}",
    }
    return prompts.Prompts().choose("Take back which?", ways, "edit") == "edit"


@with_options("campaign", "yes")
def redo(options: Options) -> None:
    """Bring back the entry last undone."""
    campaign = Campaign(locate.required(options.campaign))
    with campaign.locked():
        link = campaign.redo()
    report(campaign, f"Redid {named(campaign, link)}")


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
    options.sitting.campaign = campaign.folder
    screen.say(f"Now playing {campaign.settings.title}, in {campaign.folder}.")
