"""Asking which ability a roll is made with."""

from collections.abc import Mapping

from soloslinger.engine.warden import Warden


def choose_ability(
    w: Warden, abilities: Mapping[str, str], given: str, default: str = "", needed: str = ""
) -> str:
    return w.choose(
        "Which ability?",
        list(abilities),
        given,
        default=default,
        needed=needed,
        what="ability",
        aliases={full: name for name, full in abilities.items()},
    )
