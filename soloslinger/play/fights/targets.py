"""Which foe an attack is aimed at."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.play.state import Foe

F = TypeVar("F", bound=Foe)


def named(name: str, in_reach: Sequence[F]) -> F:
    for foe in in_reach:
        if foe.name == name:
            return foe
    raise Refused(f"{name} is out of reach, or out of the fight. Choose another target.")


def ask(w: Warden, in_reach: Sequence[F], about: Callable[[F], str]) -> F:
    options = {foe.name: f"{foe.name} ({about(foe)})" for foe in in_reach}
    return named(w.choose("At whom?", options), in_reach)
