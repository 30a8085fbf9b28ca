"""Hexes: 2d6 plus Weird, at a cost in Nerve, with a backlash on Snake Eyes."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.meridian import checks, flight, harm, traits
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State
from soloslinger.story.country import hexes, scenery


class Charm(Struct):
    working: str
    about: str = ""
    text: str = ""
    heals: str = ""
    harms: str = ""
    trait: str = ""
    scouts: bool = False
    routs: bool = False
    mends: bool = False

    @property
    def hostile(self) -> bool:
        return bool(self.harms or self.routs)


def grimoire(tables: Library) -> dict[str, Charm]:
    return tables.record("hexes", dict[str, Charm])


def learn(hero: Drifter, w: Warden, count: int) -> None:
    for _ in range(count):
        if unknown := [name for name in grimoire(w.tables) if name not in hero.known_hexes]:
            hero.known_hexes.append(name := w.colour.pick(unknown))
            w.add(f"Hex known: **{name}** ({grimoire(w.tables)[name].about}).")


def known(hero: Drifter, tables: Library) -> dict[str, Charm]:
    return {name: it for name, it in grimoire(tables).items() if name in hero.known_hexes}


def terms(state: State, w: Warden, charm: Charm) -> Terms:
    if (target := rules(w.tables).workings.get(charm.working)) is None:
        raise Refused(f'A hex is small, dangerous or major, not "{charm.working}". Mend its table.')
    edge = ("site" in hexes.at(state).marks) + checks.edge_given(w)
    return checks.terms(state.gunslinger, w, "weird", target, "hex", edge)


def labels(state: State, w: Warden, charms: dict[str, Charm]) -> dict[str, str]:
    return {n: f"{n} ({it.about}; {terms(state, w, it).chance:.0%})" for n, it in charms.items()}


def too_spent(hero: Drifter, tables: Library) -> str:
    cost = rules(tables).hex_cost
    return f"A hex costs {cost} Nerve, and you have {hero.nerve}." if hero.nerve < cost else ""


def cast(state: State, w: Warden, name: str, charm: Charm) -> bool:
    """Gives whether it took. What it does to foes is for the fight to apply."""
    hero = state.gunslinger
    result = checks.roll(hero, w, terms(state, w, charm))
    w.tell(f"{name}: Weird {result.told('it takes', 'it fizzles')}.")
    if result:
        w.add(charm.text)
        benefit(state, w, charm)
    if result.grin:
        w.add("It costs you nothing.")
    else:
        harm.lose_nerve(state, w, rules(w.tables).hex_cost)
    if result.snake_eyes:
        harm.exact(state, w, "backlash")
        harm.consult(state, w, "Backlash", "backlashes", "of a hex gone wrong")
    elif result and charm.working == "major":
        harm.exact(state, w, "major")
    return bool(result)


def benefit(state: State, w: Warden, charm: Charm) -> None:
    hero = state.gunslinger
    if charm.heals:
        harm.recover(hero, w, "blood", charm.heals)
    if charm.heals or charm.mends:
        harm.stop_bleeding(hero, w)
    if charm.mends:
        hero.wounds = max(hero.wounds - 1, 0)
    if charm.trait:
        traits.gain(hero, charm.trait)
    if charm.scouts:
        state.omens = sorted({*state.omens, "danger"})
        scenery.look_ahead(state, w)


def hex_(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if why := too_spent(hero, w.tables):
        raise Refused(why)
    own = {name: it for name, it in known(hero, w.tables).items() if not it.hostile}
    if not w.said("what") and own:
        options = labels(state, w, own) | {"other": "One of your own devising"}
        w.answers["what"] = w.choose("what", "Which hex?", options, needed=True)
    if w.said("what").lower() == "other":
        del w.answers["what"]
    w.answers["what"] = typed = w.write("what", "What should the hex do?")
    name = find(typed, grimoire(w.tables), partly=False) or find(typed, known(hero, w.tables))
    if not name:
        working, name = checks.graded(w, rules(w.tables).workings, "How great a working?")
        charm = Charm(working, text=w.colour.text("hex-signs", state.seen))
    elif name not in hero.known_hexes:
        raise Refused(f"You do not know {name}. Each point of Weird teaches one hex.")
    elif (charm := grimoire(w.tables)[name]).hostile:
        raise Refused(f'{name} needs a foe: soloslinger fight --do hex --with "{name}"')
    w.head(name or "A hex", theme="hex")
    took = cast(state, w, name if name in own else f"A {charm.working} hex", charm)
    w.page.outcome = w.page.outcome or ("success" if took else "failure")
    flight.bolt(state, w)
