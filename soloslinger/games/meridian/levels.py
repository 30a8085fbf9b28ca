"""XP, and the levels that it buys."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.games.meridian import hexcraft, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, Drifter, State
from soloslinger.play.actions import Offer, action, labels


def due(hero: Drifter, tables: Library) -> bool:
    book = rules(tables)
    return hero.level <= len(book.levels) and hero.xp >= hero.level * book.xp


def earn(hero: Drifter, w: Warden) -> None:
    before = due(hero, w.tables)
    hero.xp += 1
    if due(hero, w.tables) and not before:
        w.tell(f"You have earned **level {hero.level + 1}**.")


@action("level", State, "calm")
def level(state: State, w: Warden, what: str = "") -> None:
    hero, book = state.gunslinger, rules(w.tables)
    if hero.level > len(book.levels):
        raise Refused("There is no higher level. Ride on, or: soloslinger do retire")
    if not due(hero, w.tables):
        raise Refused(f"The next level takes {hero.level * book.xp} XP, and you have {hero.xp}.")
    blood, nerve = traits.max_blood(hero, w.tables), traits.max_nerve(hero, w.tables)
    gain = choose(hero, w, what)
    hero.level += 1
    w.head(f"Level {hero.level}", gain, "level")
    if gain in ATTRIBUTES:
        setattr(hero, gain, getattr(hero, gain) + 1)
        w.tell(f"The road has left you with more {gain.title()}.")
        if gain == "weird":
            hexcraft.learn(hero, w, 1)
    else:
        hero.features.append(gain)
        w.tell(sentence(f"You gain: {gain}"))
    hero.blood = max(hero.blood + traits.max_blood(hero, w.tables) - blood, 1)
    hero.nerve = max(hero.nerve + traits.max_nerve(hero, w.tables) - nerve, 0)
    if hero.level > len(book.levels):
        w.add("There is no higher to go. It is time to think how this ends.")


def raisable(hero: Drifter, tables: Library) -> list[str]:
    """The attributes that the next level could raise."""
    book = rules(tables)
    if book.levels[hero.level - 1] == "feature":
        return []
    return [a for a in ATTRIBUTES if getattr(hero, a) < book.highest]


def must_raise(hero: Drifter, tables: Library) -> bool:
    return rules(tables).levels[hero.level - 1] == "attribute" and bool(raisable(hero, tables))


def knacks(hero: Drifter, tables: Library) -> list[str]:
    return [row.text for row in tables.table("knacks").rows if row.text not in hero.features]


def offers(hero: Drifter, tables: Library) -> dict[str, Offer]:
    """What the next level could bring, short of a talent in the player's words."""
    gains = {attribute: f"{attribute.title()} +1" for attribute in raisable(hero, tables)}
    if not must_raise(hero, tables):
        gains |= {knack: knack for knack in knacks(hero, tables)}
    group = f"Take level {hero.level + 1}"
    return {gain: Offer(label, level(gain), group=group) for gain, label in gains.items()}


def choose(hero: Drifter, w: Warden, what: str) -> str:
    """An attribute to raise, or a talent or feature: one of ours, or in the player's words."""
    book, options = rules(w.tables), labels(offers(hero, w.tables))
    if must_raise(hero, w.tables):
        return w.choose("Raise which?", options, what, needed="what", what="attribute to raise")
    if not what:
        options["other"] = "A talent or feature that you type"
        picked = w.choose("What do you gain?", options, needed="what")
        if picked != "other":
            return picked
    typed = w.write("What is it? (such as Tough (+2 Blood))", what, needed="what")
    if attribute := find(typed, ATTRIBUTES, partly=False):
        if attribute not in options:
            feature = book.levels[hero.level - 1] == "feature"
            why = "This level brings a feature" if feature else f"+{book.highest} is the most"
            raise Refused(f"{why}, so {attribute.title()} cannot rise. Choose something else.")
        return attribute
    named = {knack.partition(" (")[0]: knack for knack in knacks(hero, w.tables)}
    return named.get(find(typed, named, partly=False) or "", typed)
