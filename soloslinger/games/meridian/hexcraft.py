"""Hexes: 2d6 plus Weird, at a cost in Nerve, with a backlash on Snake Eyes."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.meridian import checks, flight, harm, traits
from soloslinger.games.meridian.checks import Check, Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State
from soloslinger.play.actions import Offer, action, labels
from soloslinger.play.map import hexes, rumours


class Spell(Struct):
    working: str
    about: str = ""
    text: str = ""
    heals: str = ""
    harms: str = ""
    trait: str = ""
    scouts: bool = False
    routs: bool = False
    mends: bool = False
    steadies: str = ""
    absolves: int = 0

    @property
    def hostile(self) -> bool:
        return bool(self.harms or self.routs)


def grimoire(tables: Library) -> dict[str, Spell]:
    return tables.record("hexes", dict[str, Spell])


def learn(hero: Drifter, w: Warden, count: int) -> None:
    for _ in range(count):
        if unknown := [name for name in grimoire(w.tables) if name not in hero.known_hexes]:
            name = w.random.pick(unknown)
            hero.known_hexes.append(name)
            w.add(f"Hex known: **{name}** ({grimoire(w.tables)[name].about}).", story=False)


def known(hero: Drifter, tables: Library) -> dict[str, Spell]:
    return {name: it for name, it in grimoire(tables).items() if name in hero.known_hexes}


def terms(state: State, w: Warden, spell: Spell, edge: int = 0) -> Terms:
    target = rules(w.tables).workings.get(spell.working)
    if target is None:
        raise Refused(f'A hex is small, dangerous or major, not "{spell.working}". Mend its table.')
    if "site" in hexes.at(state).marks:
        edge += 1
    return checks.terms(state.gunslinger, w, "weird", target, "hex", edge)


def stakes(tables: Library, spell: Spell) -> str:
    return ", ".join(filter(None, [spell.about, f"{rules(tables).hex_cost} Nerve"]))


def offers(state: State, w: Warden) -> dict[str, Offer]:
    """The drifter's hexes that need no foe."""
    return {
        name: Offer(
            name, hex_(name), stakes(w.tables, it), terms(state, w, it).chance, group="Cast a hex"
        )
        for name, it in known(state.gunslinger, w.tables).items()
        if not it.hostile
    }


def too_spent(hero: Drifter, tables: Library) -> str:
    cost = rules(tables).hex_cost
    return f"A hex costs {cost} Nerve, and you have {hero.nerve}." if hero.nerve < cost else ""


def cast(state: State, w: Warden, name: str, spell: Spell, edge: int = 0) -> bool:
    """Cast a hex, and give whether it took. What it does to foes is for the fight to apply."""
    hero = state.gunslinger
    result = checks.roll(hero, w, terms(state, w, spell, edge))
    w.tell(f"{name}: {result.told('it takes', 'it fizzles')}.")
    if result:
        w.add(spell.text)
        benefit(state, w, spell)
    if result.grin:
        w.add("It costs you nothing.", story=False)
    else:
        harm.lose_nerve(state, w, rules(w.tables).hex_cost)
    side_effects(state, w, spell, result, "of a hex gone wrong")
    return bool(result)


def side_effects(state: State, w: Warden, spell: Spell, result: Check, cause: str) -> None:
    """The backlash of Snake Eyes, or the Doom of a major working that takes."""
    if result.snake_eyes:
        harm.take_toll(state, w, "backlash")
        harm.roll_toll(state, w, "Backlash", "backlashes", cause)
    elif result and spell.working == "major":
        harm.take_toll(state, w, "major")


def benefit(state: State, w: Warden, spell: Spell) -> None:
    hero = state.gunslinger
    if spell.heals:
        harm.recover(hero, w, "blood", spell.heals)
    if spell.heals or spell.mends:
        harm.stop_bleeding(hero, w)
    if spell.mends:
        hero.wounds = max(hero.wounds - 1, 0)
    if spell.steadies:
        harm.recover(hero, w, "nerve", spell.steadies)
    hero.doom = max(hero.doom - spell.absolves, 0)
    if spell.trait:
        traits.gain(hero, spell.trait)
    if spell.scouts:
        state.omens = sorted({*state.omens, "danger"})
        rumours.look_ahead(state, w)


@action("hex", State, "calm")
def hex_(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    if why := too_spent(hero, w.tables):
        raise Refused(why)
    own = labels(offers(state, w))
    if not what and own:
        what = w.choose("Which hex?", own | {"other": "One of your own devising"}, needed="what")
    typed = w.write(
        "What should the hex do?", "" if what.lower() == "other" else what, needed="what"
    )
    name = find(typed, grimoire(w.tables), partly=False) or find(typed, known(hero, w.tables))
    if not name:
        working, name = checks.choose_grade(
            w, rules(w.tables).workings, "How great a working?", typed
        )
        spell = Spell(working, text=w.random.text("hex-signs", state.seen))
    elif name not in hero.known_hexes:
        raise Refused(f"You do not know {name}. Each point of Weird teaches one hex.")
    else:
        spell = grimoire(w.tables)[name]
    if spell.hostile:
        raise Refused(f'{name} needs a foe: soloslinger fight --do hex --with "{name}"')
    w.head(name or "A hex", theme="hex")
    took = cast(state, w, name if name in own else f"A {spell.working} hex", spell)
    w.page.outcome = w.page.outcome or ("success" if took else "failure")
    flight.bolt(state, w)
