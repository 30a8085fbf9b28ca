"""What a gunslinger has to give up for the Quest."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.state import ABILITIES, Ability, Companion, State
from soloslinger.play.people import mentions, promises, pronouns, relations
from soloslinger.play.story import threads

# What an ability loses, for good.
TOLL = 4
MOST_OF_A_KIND = 2
GIVEN_UP = "up for the Quest"
POWERS = {"STR": "strength", "DEX": "quickness", "HRT": "heart"}


class Sacrifice(Struct):
    # It completes "Give up ...".
    what: str
    stakes: str
    give: Callable[[], None]


def at_hand(state: State, w: Warden) -> list[Sacrifice]:
    hero = state.gunslinger
    found = [
        Sacrifice(ally.name, "parted for good", partial(part, state, w, ally))
        for ally in state.company[:MOST_OF_A_KIND]
    ]
    if hero.gun.fault != "lost":
        found.append(Sacrifice("your gun", "it is lost", partial(lay_down, state, w)))
    if state.order and state.order.bond != "sundered":
        found.append(Sacrifice("your Order", "broken for good", partial(sunder, state, w)))
    owed = [(name, it.promise.to) for name, it in threads.still_open(state).items() if it.promise]
    for name, to in owed[:MOST_OF_A_KIND]:
        what = mentions.mid_sentence(f"your word to {to}", to)
        found.append(Sacrifice(what, name, partial(forswear, state, w, name, to)))
    best = max(ABILITIES, key=lambda ability: getattr(hero, f"max_{ability}"))
    if getattr(hero, f"max_{best}") > TOLL:
        toll = f"-{TOLL} {best} for good"
        found.append(Sacrifice(f"your {POWERS[best]}", toll, partial(spend, state, w, best)))
    return found


def part(state: State, w: Warden, ally: Companion) -> None:
    w.tell(mentions.line(state, w, "sacrifice-companion", ally.name))
    losses.leave(state, ally)
    deed = pronouns.told(state, ally.name, "you gave {them} " + GIVEN_UP)
    relations.remember(state, ally.name, deed)
    state.cast[ally.name].gone = True


def lay_down(state: State, w: Warden) -> None:
    w.tell(w.random.text("sacrifice-gun"))
    gun = state.gunslinger.gun
    gun.fault, gun.shots, gun.sacrificed = "lost", 0, True


def sunder(state: State, w: Warden) -> None:
    assert state.order
    w.tell(w.random.text("sacrifice-order"))
    state.order.bond = "sundered"


def forswear(state: State, w: Warden, thread: str, to: str) -> None:
    w.tell(mentions.line(state, w, "sacrifice-promise", to))
    promises.settle(state, w, thread, kept=False)


def spend(state: State, w: Warden, ability: Ability) -> None:
    w.tell(w.random.text(f"sacrifice-{ability.lower()}"))
    for key in (ability, f"max_{ability}"):
        setattr(state.gunslinger, key, max(getattr(state.gunslinger, key) - TOLL, 1))
