"""Rites: slow workings that anyone may try, for a day, an offering and the risk of Doom."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find, listing
from soloslinger.games.meridian import checks, flight, harm, hexcraft, traits
from soloslinger.games.meridian.hexcraft import Spell
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.play.actions import Offer, action, labels


def known(tables: Library) -> dict[str, Spell]:
    return tables.record("rites", dict[str, Spell])


def offering(tables: Library) -> list[str]:
    return [counted(n, key.removesuffix("s")) for key, n in rules(tables).offering.items()]


def why_not(state: State, tables: Library) -> str:
    if state.phase == "night":
        return "A rite takes the day, and this one is over. Rest first."
    if any(getattr(state.gunslinger, key) < n for key, n in rules(tables).offering.items()):
        return f"A rite needs an offering of {listing(offering(tables))}."
    return ""


def offer(state: State, w: Warden, name: str) -> Offer:
    spell = known(w.tables)[name]
    stakes = f"{spell.about}, for {listing(['the day', *offering(w.tables)])}"
    chance = hexcraft.terms(state, w, spell).chance
    return Offer(name, rite(name), stakes, chance, group="Hold a rite")


def offers(state: State, w: Warden) -> list[Offer]:
    """The rites that can be held now, and would do some good."""
    hero = state.gunslinger
    if why_not(state, w.tables):
        return []
    shaken = hero.nerve <= traits.max_nerve(hero, w.tables) // 2
    return [
        offer(state, w, name)
        for name, it in known(w.tables).items()
        if (it.absolves and hero.doom) or (it.mends and hero.wounds) or (it.steadies and shaken)
    ]


def choose(state: State, w: Warden, what: str) -> tuple[str, Spell]:
    """A rite from the tables, or else the player's own, whose effect they narrate."""
    book = known(w.tables)
    if not what:
        options = labels({name: offer(state, w, name) for name in book})
        what = w.choose("Which rite?", options | {"other": "One of your own"}, needed="what")
    typed = w.write("What is the rite for?", "" if what.lower() == "other" else what, needed="what")
    if name := find(typed, book):
        return name, book[name]
    working, name = checks.choose_grade(w, rules(w.tables).workings, "How great a working?", typed)
    return name or "A rite", Spell(working, text=w.random.text("hex-signs", state.seen))


@action("rite", State, "peace")
def rite(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    if why := why_not(state, w.tables):
        raise Refused(why)
    name, spell = choose(state, w, what)
    for key, count in rules(w.tables).offering.items():
        setattr(hero, key, getattr(hero, key) - count)
    state.phase = "night"
    result = checks.roll(hero, w, hexcraft.terms(state, w, spell))
    w.head(name, "success" if result else "failure", "hex")
    w.tell("You lay out your offering, and keep at the rite until dark.")
    w.add(f"{result.told('It takes', 'It fails')}.")
    if result:
        w.add(spell.text)
        hexcraft.benefit(state, w, spell)
    elif not result.snake_eyes:
        harm.take_toll(state, w, "rite")
    hexcraft.side_effects(state, w, spell, result, "of a rite gone wrong")
    flight.bolt(state, w)
