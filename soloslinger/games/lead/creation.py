"""A new gunslinger, and a new campaign to put them in."""

from functools import partial
from typing import Any

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, listing, sentence
from soloslinger.games.lead import quest
from soloslinger.games.lead.gear import guns, pack
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, Gunslinger, State
from soloslinger.story.country import hexes, land, trail
from soloslinger.story.folk import people
from soloslinger.story.hero.draft import Draft

PACKED = ("armour", "melee", "gear", "tool", "trinket", "bonus")


def create(w: Warden) -> State:
    hero = make_gunslinger(w)
    state = State(
        day=1, phase="morning", here=hexes.ORIGIN, hexes=land.first_hex(w), gunslinger=hero
    )
    trail.open_tale(state, w, hero.name)
    quest.point_the_way(state, w)
    return state


def tidy(tables: Library, key: str, text: str) -> str:
    if key == "gun":
        return guns.named(tables, text)
    return item(tables, text).line if key in PACKED else text


def make_gunslinger(w: Warden, fixed: dict[str, str] | None = None) -> Gunslinger:
    draft = Draft(w, "creation", partial(tidy, w.tables), fixed)
    parts = draft.parts
    gun = guns.loaded(w.tables, parts["gun"], parts["grip"], parts["engraving"])
    hero = Gunslinger(**particulars(w, draft), gun=gun, quest=parts["quest"])
    hat = f"{parts['hat'].removesuffix(' hat')} hat (small)"
    gear = [
        hat if key == "hat" else parts[key]
        for key in ("hat", *PACKED)
        if parts[key].lower() != "none"
    ]
    outfit(w, hero, draft, gear)
    w.tell(f"**Quest.** {sentence(hero.quest)}")
    return hero


def particulars(w: Warden, draft: Draft) -> dict[str, Any]:
    """What any character of this family of games starts with."""
    parts, groups = draft.parts, draft.book.groups
    values: dict[str, Any] = {key: parts[key] for key in ("name", "pronouns", "background")}
    for score, part in zip(("grit", *ABILITIES), ("grit", *draft.book.abilities), strict=True):
        values[score] = values[f"max_{score}"] = int(parts[part])
    values |= {"age": int(parts["age"]), "lead": int(parts["lead"]), "fatigue": 0, "pack": []}
    values["traits"] = {key: parts[key] for key in groups["Looks"] + groups["Nature"]}
    return values | {"rations": rules(w.tables).rations}


def outfit(w: Warden, hero: Gunslinger, draft: Draft, gear: list[str]) -> None:
    """Fill the pack, and tell who this is."""
    for line in gear:
        pack.stow(hero, w.tables, item(w.tables, line))
    who = f"{article(hero.background.lower())}, aged {hero.age}"
    w.tell(f"**{hero.name}** ({hero.pronouns}), {who}{draft.shown('name', 'background', 'age')}.")
    w.add(people.portrait(w.tables, hero.traits))
    w.tell(draft.scores(*draft.book.abilities, "grit", "lead"))
    things = [thing.name.lower() for thing in pack.carried(hero, w.tables)]
    w.tell(f"Gun: {guns.describe(hero.gun)}{draft.shown(*draft.book.groups['Gun'])}.")
    w.add(f"Pack: {listing([*things, f'{hero.rations} rations'])}.")
