"""A new character and a new campaign."""

from functools import partial

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, listing, sentence
from soloslinger.games.shattering import bounties, gear
from soloslinger.games.shattering.rules import loaded, rules
from soloslinger.games.shattering.state import STATS, Gunslinger, State
from soloslinger.play.game import Wishes
from soloslinger.play.hero.creation import NewHero
from soloslinger.play.map import hexes, land
from soloslinger.play.people import portraits
from soloslinger.play.trade import town
from soloslinger.play.trail import phases


def create(w: Warden, wishes: Wishes) -> State:
    hero = make_gunslinger(w, wishes)
    state = State(
        day=1, phase="morning", here=hexes.ORIGIN, hexes=land.first_hex(w), gunslinger=hero
    )
    phases.open_tale(state, w, hero.name)
    town.take_on(state, bounties.post(state, w))
    return state


def tidy(tables: Library, key: str, text: str) -> str:
    return loaded(tables, text).name if key == "gun" else text


def make_gunslinger(w: Warden, wishes: Wishes) -> Gunslinger:
    made = NewHero(w, wishes, "creation", partial(tidy, w.tables))
    parts, groups = made.parts, made.book.groups
    some = {key: "" if text.lower() == "none" else text for key, text in parts.items()}
    numbers = {stat: int(parts[stat.lower()]) for stat in STATS} | rules(w.tables).supplies
    hero = Gunslinger(
        **numbers,  # type: ignore[arg-type]
        name=parts["name"],
        pronouns=parts["pronouns"],
        background=parts["background"],
        age=int(parts["age"]),
        drive=parts["drive"],
        gun=loaded(w.tables, parts["gun"]),
        horse=some["horse"],
        dollars=int(parts["dollars"]),
        pack=[],
        traits={key: parts[key] for key in groups["Looks"] + groups["Nature"]},
    )
    for line in filter(None, (some["weapon"], some["keepsake"])):
        gear.acquire(hero, w, *gear.listed(line))
    who = f"{article(hero.background.lower())}, aged {hero.age}"
    w.tell(f"**{hero.name}** ({hero.pronouns}), {who}{made.shown('name', 'background', 'age')}.")
    w.add(portraits.portrait(w.tables, hero.traits))
    w.tell(made.scores(*made.book.abilities))
    owned = [thing.lower() for thing in (hero.gun.name, hero.horse, *hero.pack) if thing]
    owned += [gear.amount(key, getattr(hero, key)) for key in gear.SUPPLIES]
    w.tell(f"You have: {listing(owned)}.")
    w.tell(f"**Drive.** {sentence(hero.drive)}")
    return hero
