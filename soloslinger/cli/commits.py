"""A commit for each entry, in a campaign that asks for them."""

from soloslinger.cli.terminal import screen
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.story import UNTITLED

LONGEST = 72


def subject(text: str) -> str:
    return screen.printable(clip(text, LONGEST))


def commit(campaign: Campaign, links: list[Link], otherwise: str = "") -> None:
    """The entries are safe on disk whatever git says, so a failure is only reported."""
    if not campaign.settings.git:
        return
    from soloslinger.journal import git

    subjects = {}
    for leaf in reading.leaves(campaign.journal, links):
        title = leaf.body.prose if leaf.body.title == UNTITLED else leaf.body.title
        subjects[f"journal/{leaf.link.file}"] = subject(f"Day {leaf.day}: {title}")
    try:
        with campaign.locked():
            git.Repository(campaign.folder).commit(subjects, subject(otherwise))
    except (Refused, OSError) as error:
        screen.complain(Refused(f"Saved, but not committed. {error}"))
