"""Editing the journal, and taking entries back."""

from typing import Annotated

from typer import Argument, Option

from soloslinger.cli.dialogue import Dialogue, open_runner
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.terminal import printing, prompts
from soloslinger.cli.writing import recovery, revising
from soloslinger.cli.writing.revising import entry_meant, named, report
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.words import printable
from soloslinger.journal import drafts, edits, locate
from soloslinger.journal.campaign import Campaign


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
    from soloslinger.cli.writing import editor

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
        revising.revise(dialogue, link, was, edits.Version(title or was.title, text, hidden))
        return
    if any(draft.key == link.key for draft in recovery.offer_drafts(options)):
        return
    old, draft = edits.prose_of(campaign, link), drafts.new(campaign.folder, drafts.EDIT, link)
    if editor.configured() and not options.session.scripted:
        source = editor.drafting(draft, old)
    elif options.interactive and printable(old) == old:
        source = prompts.prose(f"Rewrite {named(campaign, link)}.", draft, old.rstrip("\n"))
    else:
        raise Unanswered("note", "What should it say? Set $EDITOR, or:", [])
    with source as prose:
        revising.rewrite(dialogue, link, old, prose)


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
    printing.say(f"Now playing {campaign.settings.title}, in {campaign.folder}.")
