"""Repairing, modifying and forging artefact guns."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.gear import goods, guns, pack, using
from soloslinger.games.lead.state import Gun, State
from soloslinger.games.lead.town import hamlet
from soloslinger.story.country.events import Holds
from soloslinger.story.folk import prices
from soloslinger.story.tale import Goods


def charge(state: State, w: Warden, lead: int, what: str) -> None:
    if not prices.instead(state, w, short=state.gunslinger.lead < lead):
        hamlet.charge(state, lead, what, " Or ask what else they would take, with --price.")


def repair(state: State, w: Warden) -> None:
    gun, costs = state.gunslinger.gun, hamlet.town(w.tables).repairs
    w.head("Mending the gun", theme="town")
    if gun.fault == "damaged" and (kit := pack.having(state.gunslinger, w.tables, "repairs")):
        using.apply(state, w, kit)
    elif gun.fault == "jammed":
        gun.fault = ""
        w.tell("You clear the jam.")
    elif gun.fault not in costs:
        raise Refused(guns.trouble(gun) or "Your gun needs no repair.")
    else:
        hamlet.seek(state, w, "gunsmith")
        charge(state, w, costs[gun.fault], f"Mending a {gun.fault} gun")
        w.tell(f"The gunsmith makes it whole. Gun {gun.fault} → sound.")
        gun.fault = ""


def modify(state: State, w: Warden) -> None:
    gun, price = state.gunslinger.gun, hamlet.town(w.tables).modify
    if not (mod := guns.make(w.tables, gun).mod) or gun.modified:
        raise Refused("Your gun is modified already." if mod else "This gun has no modification.")
    if gun.fault:
        raise Refused(guns.trouble(gun))
    hamlet.seek(state, w, "gunsmith")
    before = guns.figures(w.tables, gun)
    charge(state, w, price, mod.name)
    gun.modified = True
    w.head(mod.name, mod.name, "town")
    w.tell(f"The gunsmith does the work: {before} → {guns.figures(w.tables, gun)}.")
    w.confirm("It cannot be put back. Have it done?")


def forge(state: State, w: Warden) -> None:
    hero, price = state.gunslinger, hamlet.town(w.tables).forge
    hamlet.seek(state, w, "gunsmith")
    charge(state, w, price, "Forging a gun")
    makes = {name: name for name in guns.makes(w.tables)}
    name = w.choose("make", "Which gun?", makes, hero.gun.name, needed=True, what="gun")
    need = w.colour.draw("forging-needs", state.seen)
    w.head(f"Forged: {name}", name, "ritual")
    w.tell(f"Payment is only the start of it. {need.text}")
    w.confirm("Do you go through with it?")
    goods.pay(state, w, goods.fixed(w, need.read(Holds).takes or Goods()))
    (grip, grip_roll), (engraving, roll) = (
        w.table("Grip", "grip"),
        w.table("Engraving", "engraving"),
    )
    hero.lead += 0 if hero.gun.fault == "lost" else hero.gun.shots
    hero.gun = Gun(name, guns.makes(w.tables)[name].shots, grip.text, engraving.text)
    w.tell(f"It comes to you warm and loaded: {guns.describe(hero.gun)} ({grip_roll}; {roll}).")
    pack.warn_if_full(hero, w)
