"""Rewriting prose so that it can be taken back. Hold the campaign's lock to change anything."""

import json
from contextlib import suppress

from msgspec import Struct, convert, to_builtins

from soloslinger.engine.files import read_entry
from soloslinger.journal import disk, reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link

# Named so that every campaign's .gitignore covers it: edits are taken back where they were made.
FILE = ".edits.tmp"


class Edit(Struct):
    link: Link
    # The key of the newest entry at the time.
    newest: str
    old: str
    new: str


def prose_of(campaign: Campaign, link: Link) -> str:
    [saved] = reading.entries(campaign.journal, [link])
    return saved.body.prose


def rewrite(campaign: Campaign, link: Link, old: str, new: str) -> None:
    campaign.replace_prose(link, old, new)
    edit = Edit(link, campaign.links()[-1].key, old, prose_of(campaign, link))
    record(campaign, [*recent(campaign), edit])


def take_back(campaign: Campaign, edit: Edit) -> None:
    campaign.replace_prose(edit.link, edit.new, edit.old)
    record(campaign, recent(campaign)[:-1])


def latest(campaign: Campaign) -> Edit | None:
    """The last edit, unless an entry has been written since, or its prose has changed again."""
    made = recent(campaign)
    return made[-1] if made and prose_of(campaign, made[-1].link) == made[-1].new else None


def recent(campaign: Campaign) -> list[Edit]:
    """The edits made since the newest entry was written."""
    try:
        made = convert(json.loads(read_entry(campaign.folder / FILE)), list[Edit])
    except (OSError, ValueError):
        return []
    newest = campaign.links()[-1].key
    return [edit for edit in made if edit.newest == newest]


def record(campaign: Campaign, made: list[Edit]) -> None:
    # The prose is saved by now, and the old text is in undone/ whatever happens here.
    with suppress(OSError):
        disk.write(campaign.folder / FILE, json.dumps(to_builtins(made)).encode())
