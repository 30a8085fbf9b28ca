"""A new character and a new campaign."""

from functools import partial
from typing import Any

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, sentence
from soloslinger.games.shattering import bounties, gear
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import STATS, Gunslinger, State
from soloslinger.games.shattering.weapons import loaded
from soloslinger.play.game import Wishes
from soloslinger.play.hero.creation import NewHero, begin
from soloslinger.play.trade import town


def create(w: Warden, wishes: Wishes) -> State:
    state = begin(State, w, make_gunslinger(w, wishes))
    town.take_on(state, bounties.post(state, w, in_the_open=True))
    return state


def tidy(tables: Library, key: str, text: str) -> str:
    return loaded(tables, text).name if key == "gun" else text


def make_gunslinger(w: Warden, wishes: Wishes) -> Gunslinger:
    made = NewHero(w, wishes, "creation", partial(tidy, w.tables))
    parts = made.parts
    some = {key: "" if text.lower() == "none" else text for key, text in parts.items()}
    numbers: dict[str, Any] = {stat: int(parts[stat.lower()]) for stat in STATS}
    numbers |= rules(w.tables).supplies
    hero = Gunslinger(
        **made.particulars(),
        **numbers,
        drive=parts["drive"],
        gun=loaded(w.tables, parts["gun"]),
        horse=some["horse"],
        dollars=int(parts["dollars"]),
        pack=[],
    )
    for line in filter(None, (some["weapon"], some["keepsake"])):
        gear.acquire(hero, w, *gear.name_and_count(line))
    made.introduce()
    w.tell(made.scores(*made.book.abilities), story=False)
    owned = [thing.lower() for thing in (hero.gun.name, hero.horse, *hero.pack) if thing]
    owned += [gear.amount(key, getattr(hero, key)) for key in gear.SUPPLIES]
    w.tell(f"You have: {listing(owned)}.", story=False)
    w.tell(f"**Drive.** {sentence(hero.drive)}")
    return hero
