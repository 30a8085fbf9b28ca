"""XP, and the levels that it buys."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.games.meridian import hexcraft, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, Drifter, State


def due(hero: Drifter, tables: Library) -> bool:
    book = rules(tables)
    return hero.level <= len(book.levels) and hero.xp >= hero.level * book.xp


def earn(hero: Drifter, w: Warden) -> None:
    before = due(hero, w.tables)
    hero.xp += 1
    if due(hero, w.tables) and not before:
        w.tell(f"You have earned **level {hero.level + 1}**.")


def level(state: State, w: Warden) -> None:
    hero, book = state.gunslinger, rules(w.tables)
    if hero.level > len(book.levels):
        raise Refused("There is no higher level. Ride on, or: soloslinger do retire")
    if not due(hero, w.tables):
        raise Refused(f"The next level takes {hero.level * book.xp} XP, and you have {hero.xp}.")
    blood, nerve = traits.max_blood(hero, w.tables), traits.max_nerve(hero, w.tables)
    gain = choose(hero, w, book.levels[hero.level - 1])
    hero.level += 1
    w.head(f"Level {hero.level}", gain, "level")
    if gain in ATTRIBUTES:
        setattr(hero, gain, getattr(hero, gain) + 1)
        w.tell(f"The road has left you with more {gain.title()}.")
        hexcraft.learn(hero, w, gain == "weird")
    else:
        hero.features.append(gain)
        w.tell(sentence(f"You gain: {gain}"))
    hero.blood = max(hero.blood + traits.max_blood(hero, w.tables) - blood, 1)
    hero.nerve = max(hero.nerve + traits.max_nerve(hero, w.tables) - nerve, 0)
    if hero.level > len(book.levels):
        w.add("There is no higher to go. It is time to think how this ends.")


def choose(hero: Drifter, w: Warden, kind: str) -> str:
    """An attribute to raise, or a talent or feature: one of ours, or in the player's words."""
    highest = rules(w.tables).highest
    raises = {a: f"{a.title()} +1" for a in ATTRIBUTES if getattr(hero, a) < highest}
    raises = {} if kind == "feature" else raises
    knacks = [row.text for row in w.tables.table("knacks").rows if row.text not in hero.features]
    if kind == "attribute" and raises:
        return w.choose("what", "Raise which?", raises, needed=True, what="attribute to raise")
    if not w.said("what"):
        options = raises | {k: k for k in knacks} | {"other": "A talent or feature that you type"}
        if (picked := w.choose("what", "What do you gain?", options, needed=True)) != "other":
            return picked
    typed = w.write("what", "What is it? (such as Tough (+2 Blood))")
    if attribute := find(typed, ATTRIBUTES, partly=False):
        if attribute not in raises:
            why = "This level brings a feature" if kind == "feature" else f"+{highest} is the most"
            raise Refused(f"{why}, so {attribute.title()} cannot rise. Choose something else.")
        return attribute
    named = {knack.partition(" (")[0]: knack for knack in knacks}
    return named.get(find(typed, named, partly=False) or "", typed)
