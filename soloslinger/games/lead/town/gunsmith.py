"""Repairing, modifying and forging artefact guns."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goods
from soloslinger.games.lead.gear import guns, load, using
from soloslinger.games.lead.state import Gun, Gunslinging, State
from soloslinger.games.lead.town import hamlet
from soloslinger.play.actions import Offer, action
from soloslinger.play.map import hexes
from soloslinger.play.trade import prices


def charge(state: State, w: Warden, lead: int, what: str, price: bool | None) -> None:
    hero = state.gunslinger
    if prices.instead(state, w, price, short=hero.lead < lead):
        return
    if hero.lead < lead:
        raise Refused(
            f"{what} costs {lead} Lead, and you have {hero.lead}."
            " Or ask what else they would take, with --price."
        )
    hero.lead -= lead


@action("repair", State, "peace")
def repair(state: State, w: Warden, price: bool | None = None) -> None:
    gun, costs = state.gunslinger.gun, hamlet.rates(w.tables).repairs
    w.head("Mending the gun", theme="town")
    if gun.fault == "damaged" and (kit := load.having(state.gunslinger, w.tables, "repairs")):
        using.apply(state, w, kit)
    elif gun.fault == "jammed":
        gun.fault = ""
        w.tell("You clear the jam.")
    elif gun.fault not in costs:
        raise Refused(guns.trouble(gun) or "Your gun needs no repair.")
    else:
        hamlet.seek(state, w, "gunsmith")
        charge(state, w, costs[gun.fault], f"Mending a {gun.fault} gun", price)
        w.tell(f"The gunsmith makes it whole. Gun {gun.fault} → sound.")
        gun.fault = ""


@action("modify", Gunslinging, "peace")
def modify(state: State, w: Warden, price: bool | None = None) -> None:
    gun = state.gunslinger.gun
    mod = guns.make(w.tables, gun).mod
    if not mod:
        raise Refused("This gun has no modification.")
    if gun.modified:
        raise Refused("Your gun is modified already.")
    if gun.fault:
        raise Refused(guns.trouble(gun))
    hamlet.seek(state, w, "gunsmith")
    before = guns.figures(w.tables, gun)
    charge(state, w, hamlet.rates(w.tables).modify, mod.name, price)
    gun.modified = True
    w.head(mod.name, mod.name, "town")
    w.tell(f"The gunsmith does the work: {before} → {guns.figures(w.tables, gun)}.")
    w.confirm("It cannot be put back. Have it done?")


@action("forge", Gunslinging, "peace")
def forge(state: State, w: Warden, make: str = "", price: bool | None = None) -> None:
    hero = state.gunslinger
    hamlet.seek(state, w, "gunsmith")
    charge(state, w, hamlet.rates(w.tables).forge, "Forging a gun", price)
    makes = {name: name for name in guns.makes(w.tables)}
    usual = guns.make_name(w.tables, hero.gun)
    name = w.choose("Which gun?", makes, make, default=usual, needed="make", what="gun")
    if not (drawn := goods.draw_cost(state, w, "forging-needs")):
        raise Refused("You have nothing that the forging needs. Come back with more in your pack.")
    need, due = drawn
    w.head(f"Forged: {name}", name, "ritual")
    w.tell(f"Payment is only the start of it. {need.text}")
    w.confirm("Do you go through with it?")
    goods.pay(state, w, due)
    grip, grip_roll = w.table("Grip", "grip")
    engraving, roll = w.table("Engraving", "engraving")
    if hero.gun.fault != "lost":
        hero.lead += hero.gun.shots
    hero.gun = Gun(name, guns.makes(w.tables)[name].shots, grip.text, engraving.text)
    w.tell(f"It comes to you warm and loaded: {guns.describe(hero.gun)} ({grip_roll}; {roll}).")
    load.warn_if_full(hero, w)


def offers(state: State, w: Warden) -> list[Offer]:
    hero, gun, rates = state.gunslinger, state.gunslinger.gun, hamlet.rates(w.tables)
    smith = "gunsmith" in hexes.at(state).marks
    found = []
    if gun.fault == "damaged" and load.having(hero, w.tables, "repairs"):
        found.append(Offer("Repair the gun", repair(), "with your kit"))
    elif smith and gun.fault in rates.repairs and hero.lead >= rates.repairs[gun.fault]:
        found.append(Offer("Repair the gun", repair(), f"{rates.repairs[gun.fault]} Lead"))
    elif smith and gun.fault in rates.repairs:
        found.append(Offer("Repair the gun", repair(price=True), "for a stranger price than Lead"))
    mod = None if gun.modified or gun.fault else guns.make(w.tables, gun).mod
    if smith and mod and hero.lead >= rates.modify:
        found.append(Offer("Modify the gun", modify(), f"{mod.name}, {rates.modify} Lead"))
    if smith and hero.lead >= rates.forge:
        for name in guns.makes(w.tables):
            found.append(Offer(name, forge(name), f"{rates.forge} Lead", group="Forge a gun"))
    return found
