"""Revising an entry so that it can be taken back. Hold the campaign's lock to change anything."""

import json
from contextlib import suppress

from msgspec import Struct, convert, to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import read_entry
from soloslinger.journal import copies, disk, entry, reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link

# Named so that every campaign's .gitignore covers it: edits are taken back where they were made.
FILE = ".edits.tmp"


class Version(Struct):
    """All of an entry that `edit` can change."""

    title: str
    prose: str
    hidden: bool

    def words_lost(self, to: "Version") -> bool:
        return self.title not in ("", to.title) or self.prose not in ("", to.prose)


class Edit(Struct):
    link: Link
    # The key of the newest entry at the time.
    newest: str
    old: Version
    new: Version


def version(campaign: Campaign, link: Link) -> Version:
    [saved] = reading.entries(campaign.journal, [link])
    return Version(saved.body.title, saved.body.prose, saved.hidden)


def prose_of(campaign: Campaign, link: Link) -> str:
    return version(campaign, link).prose


def revise(campaign: Campaign, link: Link, old: Version, new: Version) -> None:
    swap(campaign, link, old, new)
    link = campaign.now(link)
    edit = Edit(link, campaign.links()[-1].key, old, version(campaign, link))
    record(campaign, [*recent(campaign), edit])


def take_back(campaign: Campaign, edit: Edit) -> None:
    swap(campaign, edit.link, edit.new, edit.old)
    record(campaign, recent(campaign)[:-1])


def swap(campaign: Campaign, link: Link, old: Version, new: Version) -> None:
    """Change the parts that differ, in one write. The words that go are left in undone/."""
    text, gone = copies.read(campaign.journal, link := campaign.now(link)), []
    front, markdown = entry.split(text)
    body = entry.parse_body(markdown)
    if new.hidden != old.hidden:
        if front is None:
            raise Refused(f"Entry {link.number} is damaged. Find the cure with: soloslinger check")
        text = entry.with_hidden(text, new.hidden)
    if new.title != old.title:
        disk.encoded(new.title)
        text = entry.with_title(text, new.title)
        gone.append(f"## {body.title}\n" if body.title else "")
    if new.prose != old.prose:
        if body.prose != old.prose:
            raise Refused(f"Entry {link.number} changed while you were editing it.")
        disk.encoded(new.prose)
        text = entry.with_prose(text, new.prose)
        gone.append(old.prose)
    campaign.overwrite(link, text, "\n".join(filter(None, gone)))


def latest(campaign: Campaign) -> Edit | None:
    """The last edit, unless an entry has been written since, or its own has changed again."""
    made = recent(campaign)
    return made[-1] if made and version(campaign, made[-1].link) == made[-1].new else None


def recent(campaign: Campaign) -> list[Edit]:
    """The edits made since the newest entry was written."""
    try:
        made = convert(json.loads(read_entry(campaign.folder / FILE)), list[Edit])
    except (OSError, ValueError):
        return []
    newest = campaign.links()[-1].key
    return [edit for edit in made if edit.newest == newest]


def record(campaign: Campaign, made: list[Edit]) -> None:
    # The entry is saved by now, and the old text is in undone/ whatever happens here.
    with suppress(OSError):
        disk.write(campaign.folder / FILE, json.dumps(to_builtins(made)).encode())
