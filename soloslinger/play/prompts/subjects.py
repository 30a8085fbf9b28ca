"""The people, places and open threads of a campaign, as subjects for `muse`."""

import re

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.words import clip, stems
from soloslinger.play.state import CastMember, Story
from soloslinger.play.story import threads

# The slots that not every subject can fill.
OPTIONAL = ("wants", "deed", "thread")


class Subject(Struct):
    name: str
    table: str
    slots: dict[str, str]

    def fits(self, row: Row) -> bool:
        return all(self.slots.get(slot) for slot in OPTIONAL if f"{{{slot}}}" in row.text.lower())


def member(name: str, known: CastMember, thread: str) -> Subject:
    about = known.about.strip().rstrip(".")
    slots = {
        "name": name,
        "who": f"{name} ({about})" if about else name,
        "wants": known.wants,
        "deed": re.sub(r"^Day \d+[^:]*: ", "", known.history[-1]) if known.history else "",
        "thread": thread,
    }
    if known.kind == "place":
        return Subject(name, "muse-known-places", slots)
    return Subject(name, "muse-departed" if known.gone else "muse-people", slots)


def everything(state: Story) -> list[Subject]:
    titles = list(threads.still_open(state))
    cast = [
        member(name, known, titles[at % len(titles)] if titles else "")
        for at, (name, known) in enumerate(state.cast.items())
    ]
    return cast + [Subject(title, "muse-threads", {"thread": title}) for title in titles]


def unfinished(state: Story) -> list[Subject]:
    """The people and the open threads."""
    return [subject for subject in everything(state) if subject.table != "muse-known-places"]


def named(state: Story, word: str) -> list[Subject]:
    known = everything(state)
    exact = [subject for subject in known if stems(subject.name) == stems(word)]
    return exact or [subject for subject in known if set(stems(word)) <= set(stems(subject.name))]


def nothing_known(word: str) -> str:
    if word:
        return f'No person, place or open thread is called "{clip(word)}". See: soloslinger recap'
    return "That needs a campaign with a person or an open thread. See: soloslinger cast add"
