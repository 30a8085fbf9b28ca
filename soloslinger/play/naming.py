"""Finding what the story keeps by the name that the player gives it."""

from collections.abc import Collection

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden


def one_of(w: Warden, what: str, known: Collection[str], given: str) -> str:
    if not known:
        raise Refused(f"There is no {what} to choose. See: soloslinger {what.split()[-1]} --help")
    return w.choose(f"Which {what}?", {n: n for n in known}, given, needed="name", what=what)


def spelling(name: str, known: Collection[str]) -> str:
    """The name, as it is already kept if it differs only in case."""
    return next((old for old in known if old.casefold() == name.casefold()), name)
