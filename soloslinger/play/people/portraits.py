"""Names and sketches for the people that a tale meets."""

import re
from collections.abc import Collection

from soloslinger.engine.generator import SLOT
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.play.state import Story

FULL_NAME = "{first-name} {surname}"
TRIES = 5


def name(state: Story, w: Warden, template: str = FULL_NAME) -> str:
    """A new name. If it can, it shares no part with one that is known, lest the two be confused."""
    known = set(" ".join([*state.cast, *state.present()]).split()) - set(template.split())
    for _ in range(TRIES):
        if known.isdisjoint((drawn := w.random.expand(template)).split()):
            break
    return drawn


def set_apart(w: Warden, name: str, taken: Collection[str]) -> str:
    """The name, with more first names while it is taken, since a small table of names runs out."""
    while name in taken:
        name = f"{w.random.text('first-name')} {name}"
    return name


def sketch(w: Warden) -> str:
    """A few traits, as a phrase that can follow a name."""
    return w.random.text("sketches").lower()


def template(tables: Library) -> str:
    return tables.record("portrait", dict[str, str])["text"]


def traits(tables: Library) -> list[str]:
    return [slot[0].strip("{}").lower() for slot in SLOT.finditer(template(tables))]


def portrait(tables: Library, traits: dict[str, str]) -> str:
    """All of someone's traits, in a few sentences."""

    def trait(slot: re.Match[str]) -> str:
        name = slot[0].strip("{}")
        value = traits.get(name.lower(), "unremarkable")
        # A trait that the player typed keeps its own capitals.
        value = value.lower() if value.istitle() or value == value.capitalize() else value
        return capital(value) if name[0].isupper() else value

    return SLOT.sub(trait, template(tables))
