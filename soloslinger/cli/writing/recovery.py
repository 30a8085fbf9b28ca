"""Offering back drafts that never reached the journal."""

from contextlib import suppress

from soloslinger.cli.dialogue import Dialogue, open_runner
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import fullscreen, printing, prompts
from soloslinger.cli.writing.revising import named, note, report, rewrite
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.words import clip
from soloslinger.journal import drafts, edits
from soloslinger.journal.chain import Link
from soloslinger.journal.drafts import Draft


def offer_drafts(options: Options) -> list[Draft]:
    """Ask about each draft that was cut short. Gives those that the player took up."""
    # The play screen offers them once, as it opens. After that, they are its own.
    return [] if fullscreen.window else offer_waiting(options)


def offer_waiting(options: Options) -> list[Draft]:
    if not options.interactive or options.yes:
        return []
    # Options of its own, so that a draft uses up none of the command's dice.
    plain = Options(options.session, options.campaign)
    try:
        waiting = drafts.waiting(open_runner(plain).campaign.folder)
        return [draft for draft in waiting if offer(Dialogue.open(plain), draft)]
    except (Refused, OSError) as error:
        # The draft stays where it is, and must not keep the player from the game.
        printing.complain(error)
        return []


def offer(dialogue: Dialogue, draft: Draft) -> bool:
    campaign, text = dialogue.runner.campaign, draft.read()
    link = next((link for link in campaign.links() if link.key == draft.key), None)
    if link:
        doing = "rewriting" if draft.purpose == drafts.EDIT else "writing in"
        doing += f" {named(campaign, link)}"
    else:
        doing = "writing in an entry that has left the journal" if draft.key else "writing a note"
    printing.say("\n" + printing.wrapped(f"You were {doing}:\n{clip(text, 200)}"))
    ways = {
        "resume": "Go on with it" if link else "Go on with it, as a note",
        "later": "Ask me next time",
        "aside": "Set it aside in drafts/",
    }
    way = prompts.Prompts().choose("That was never saved.", ways, "resume")
    if way == "aside":
        printing.say(f"Kept in {draft.set_aside()}")
    elif way == "resume":
        with suppress(BackedOut):
            resume(dialogue, draft, link)
    return way == "resume"


def resume(dialogue: Dialogue, draft: Draft, link: Link | None) -> None:
    campaign = dialogue.runner.campaign
    old = edits.prose_of(campaign, link) if link else ""
    with prompts.prose("Enter saves it.", draft, draft.read()) as prose:
        if not prose.strip():
            return
        if not link:
            note(dialogue, prose)
        elif draft.purpose == drafts.EDIT:
            rewrite(dialogue, link, old, prose)
        else:
            with dialogue.keeping_words(prose), campaign.locked():
                campaign.add_prose(link, prose)
            report(dialogue.runner, f"Added to {named(campaign, link)}")
