"""Writing in the journal, reading it, and taking entries back."""

import json
from typing import Annotated

from msgspec import to_builtins
from typer import Argument, Option

from soloslinger.cli import commits
from soloslinger.cli.commands.flags import Chapters, Days, Entries, Kinds
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import pager, screen
from soloslinger.cli.terminal.entries import heading, told, whole
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.journal import locate, reading, searching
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
    runner, prose = Runner.open(options), " ".join(text or [])
    if prose == "-" or not (text or options.interactive):
        runner.unsaved.append(prose := options.piped_text())
    if prose or text:
        write_note(runner, prose, title)
        return
    from soloslinger.cli import editor
    from soloslinger.cli.terminal import prompts

    if editor.configured() and (long or not options.sitting.looping):
        with editor.drafting(runner.campaign.folder) as prose:
            if prose.strip():
                write_note(runner, prose, title)
                return
    elif options.interactive:
        runner.unsaved.append(prose := prompts.prose("What do you write?", runner.campaign.folder))
    write_note(runner, prose, title)


def write_note(runner: Runner, prose: str, title: str | None) -> None:
    if not prose.strip():
        raise Refused(
            'The note is empty, so nothing was written. Try: soloslinger note "Your words"'
        )
    runner.act("note", {"title": title}, prose)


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
        int | None, Argument(help="The entry; with none, the newest.", show_default=False)
    ] = None,
) -> None:
    """Rewrite an entry's prose, in your editor or with -m. The old text is kept in undone/."""
    from soloslinger.cli import editor

    runner = Runner.open(options)
    campaign = runner.campaign
    if not (links := [link for link in campaign.links() if number in (None, link.number)]):
        raise Refused(f"There is no entry {number}. See the numbers with: soloslinger read")
    [leaf] = reading.leaves(campaign.journal, links[-1:])
    old = leaf.body.prose

    def save(prose: str) -> None:
        if prose.rstrip("\r\n") == old.rstrip("\r\n"):
            screen.say("Nothing was changed.")
            return
        with runner.keeping_words(prose), campaign.locked():
            campaign.replace_prose(leaf.link, old, prose)
        report(
            campaign,
            f"Rewrote {named(campaign, leaf.link)}",
            " The old text is in undone/." * bool(old),
        )

    if options.note is not None:
        save(runner.prose())
    elif editor.configured() and not options.sitting.scripted:
        with editor.drafting(campaign.folder, old) as prose:
            save(prose)
    elif options.interactive and screen.printable(old) == old:
        from soloslinger.cli.terminal import prompts

        runner.unsaved.append(prose := prompts.ask("text", "", qmark="✎", default=old.rstrip("\n")))
        save(prose)
    else:
        raise Unanswered("note", "What should it say? Set $EDITOR, or:", [])


@with_options("campaign", "yes")
def undo(options: Options) -> None:
    """Take back the newest entry. It is kept in undone/."""
    campaign = Campaign(locate.required(options.campaign))
    with campaign.locked():
        link = campaign.undo()
    report(campaign, f"Undid {named(campaign, link, undone=True)}", " Bring it back with redo.")


@with_options("campaign", "yes")
def redo(options: Options) -> None:
    """Bring back the entry last undone."""
    campaign = Campaign(locate.required(options.campaign))
    with campaign.locked():
        link = campaign.redo()
    report(campaign, f"Redid {named(campaign, link)}")


def report(campaign: Campaign, done: str, advice: str = "") -> None:
    commits.commit(campaign, [], done.rstrip("."))
    screen.say(done + advice)


def named(campaign: Campaign, link: Link, undone: bool = False) -> str:
    [leaf] = reading.leaves(campaign.undone if undone else campaign.journal, [link])
    return f'entry {link.number}, "{leaf.body.title}".'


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
        from soloslinger.cli.terminal.prompts import Prompts

        chosen = Prompts().choose("Which campaign?", {each: each for each in known}, "")
    campaign = Campaign(locate.by_name(chosen))
    locate.remember(campaign.folder)
    options.sitting.campaign = campaign.folder
    screen.say(f"Now playing {campaign.settings.title}, in {campaign.folder}.")
