"""`pack` and `gun reload`: taking, dropping, using and wearing things."""

import re
from collections.abc import Iterable

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.play.actions import procedure
from soloslinger.play.ruleset import Ruleset, S

MOST_AT_ONCE = 999_999
DAYS = re.compile(r"(?i)^rations? \((\d+) days?\)$")
LEADING = re.compile(r"(?s)(-?[0-9]+) *x? +(.+)")
TRAILING = re.compile(r"(?s)(.*\S) +(x?)([0-9]{1,6})")


def quantity(text: str, known: Iterable[str] = ()) -> tuple[int | None, str]:
    """How many, if it says, and of what: "3 rations", "rope x2" or "rations (3 days)".

    A bare number at the end counts only after a `known` name, so that a Colt 45 is one gun.
    """
    if found := LEADING.fullmatch(DAYS.sub(r"\1 rations", text)):
        number, name = found.groups()
    elif (found := TRAILING.fullmatch(text)) and (found[2] or find(found[1], known, partly=False)):
        number, name = found[3], found[1]
    else:
        return None, text
    if len(number) > len(str(MOST_AT_ONCE)) or int(number) < 1:
        raise Refused(f"The count must be from 1 to {MOST_AT_ONCE:,}.")
    return int(number), name


def common_things(game: Ruleset[S], w: Warden) -> list[str]:
    return [*game.trade.CURRENCY.names.values(), *w.tables.keys("items")]


def report(game: Ruleset[S], state: S, w: Warden, verb: str, what: str) -> None:
    w.head(f"{verb}: {what}", what)
    w.tell(f"{verb}: {what}.", story=False)
    game.pack.tell_load(state, w)


@procedure("pack")
def look(game: Ruleset[S], state: S, w: Warden) -> None:
    game.pack.look(state, w)


@procedure("take", "calm")
def take(game: Ruleset[S], state: S, w: Warden, item: str = "") -> None:
    if not item and (near := game.pack.at_hand(state, w)):
        item = w.choose("Take what?", near)
    item = w.write("Take what? (such as rope, or 3 rations)", item, needed="item")
    count, name = quantity(item, common_things(game, w))
    report(game, state, w, "Taken", game.pack.add(state, w, name, count or 1))


@procedure("drop", "life")
def drop(game: Ruleset[S], state: S, w: Warden, item: str = "") -> None:
    carried = game.pack.carried(state, w)
    if not (carried or item):
        raise Refused("Your pack is empty.")
    item = item or w.choose("Drop what?", carried, needed="item")
    count, name = quantity(item, [*common_things(game, w), *carried])
    report(game, state, w, "Dropped", game.pack.remove(state, w, name, count or 1))


@procedure("use-item", "calm")
def use(game: Ruleset[S], state: S, w: Warden, item: str = "", world: str = "") -> None:
    game.pack.use(state, w, item, world)


@procedure("wear", "calm")
def wear(game: Ruleset[S], state: S, w: Warden, item: str = "", off: bool = False) -> None:
    game.pack.wear(state, w, item, off)


@procedure("reload", "calm")
def reload(game: Ruleset[S], state: S, w: Warden) -> None:
    if why := game.pack.cannot_reload(state, w.tables):
        raise Refused(why)
    w.head("Reloading")
    game.pack.reload(state, w)
