"""A new gunslinger, and a new campaign to put them in."""

from collections.abc import Collection
from functools import partial
from typing import Any, TypeVar

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, sentence
from soloslinger.games.lead.gear import guns, load
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.quest import course
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, Gunslinger, State
from soloslinger.play.game import Wishes
from soloslinger.play.hero.creation import NewHero, begin

S = TypeVar("S", bound=State)
PACKED = ("armour", "melee", "gear", "tool", "trinket", "bonus")


def create(kind: type[S], w: Warden, hero: Gunslinger) -> S:
    state = begin(kind, w, hero)
    # The opening scene comes last, as its choices follow it.
    opening = w.page.lines.pop()
    course.point_the_way(state, w)
    w.tell(opening)
    return state


def tidy(tables: Library, key: str, text: str) -> str:
    if key == "gun":
        return guns.named(tables, text)
    return item(tables, text).line if key in PACKED else text


def make_gunslinger(
    w: Warden, wishes: Wishes, fixed: dict[str, str], past_quests: Collection[str] = ()
) -> Gunslinger:
    new = NewHero(w, wishes, "creation", partial(tidy, w.tables), fixed, past_quests)
    parts = new.parts
    gun = guns.loaded(w.tables, parts["gun"], parts["grip"], parts["engraving"])
    hero = Gunslinger(**particulars(w, new), gun=gun, quest=parts["quest"])
    hat = f"{parts['hat'].removesuffix(' hat')} hat (small)"
    gear = [
        hat if key == "hat" else parts[key]
        for key in ("hat", *PACKED)
        if parts[key].lower() != "none"
    ]
    outfit(w, hero, new, gear)
    w.tell(f"**Quest.** {sentence(hero.quest)}")
    return hero


def particulars(w: Warden, new: NewHero) -> dict[str, Any]:
    """What any character of this family of games starts with."""
    parts, values = new.parts, new.particulars()
    for score, part in zip(("grit", *ABILITIES), ("grit", *new.book.abilities), strict=True):
        values[score] = values[f"max_{score}"] = int(parts[part])
    values |= {"lead": int(parts["lead"]), "fatigue": 0, "pack": []}
    return values | {"rations": rules(w.tables).rations}


def outfit(w: Warden, hero: Gunslinger, new: NewHero, gear: list[str]) -> None:
    """Fill the pack, and tell who this is."""
    for line in gear:
        load.stow(hero, w.tables, item(w.tables, line))
    new.introduce()
    w.tell(new.scores(*new.book.abilities, "grit", "lead"), story=False)
    things = [thing.name.lower() for thing in load.carried(hero, w.tables)]
    w.tell(f"Gun: {guns.describe(hero.gun)}{new.shown(*new.book.groups['Gun'])}.", story=False)
    w.add(f"Pack: {listing([*things, f'{hero.rations} rations'])}.", story=False)
