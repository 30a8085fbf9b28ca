"""Wounds outside a fight: taking one, stopping it, and finding someone to sew it."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, match
from soloslinger.games.shattering import death, gear, wounds
from soloslinger.games.shattering.checks import check
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import DOCTORS, State
from soloslinger.play.actions import action
from soloslinger.play.map import hexes, land
from soloslinger.play.trade import prices
from soloslinger.play.trail.phases import next_day


@action("wound", State, "calm")
def wound(state: State, w: Warden, what: str = "") -> None:
    where = match(what, wounds.places(w), "place to be hit") if what else ""
    w.head("Shot", "wounded", "scar")
    wounds.hit(w, state.gunslinger, where)
    state.gunslinger.down, state.gunslinger.skips = "", False
    survive_wound(state, w, "of a bullet")


@action("aid", State, "calm")
def aid(state: State, w: Warden, what: str = "") -> None:
    if not state.gunslinger.bleeding:
        raise Refused("You are not bleeding.")
    w.head("First aid", "wounded", "scar")
    state.gunslinger.wounded = True
    survive_wound(state, w, "of bleeding")


def survive_wound(state: State, w: Warden, cause: str) -> None:
    wounds.staunch(w, state.gunslinger)
    if not death.check_dead(state, w, cause):
        point_to_doctor(state, w)


def point_to_doctor(state: State, w: Warden) -> None:
    if not state.gunslinger.wounded:
        return
    spot, within = state.doctor(), rules(w.tables).doctor_within
    if not spot or hexes.distance(state.here, spot) > within:
        spot = land.rumoured(state, w, within, DOCTORS[0])
    where = "here" if spot == state.here else f"at {land.directions(state, w.tables, spot)}"
    w.tell(f"You are **deeply wounded**, and any dawn may kill you. There is a doctor {where}.")


@action("tend", State, "peace")
def tend(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    if not hero.wounded:
        raise Refused("You have no wound to treat.")
    against = rules(w.tables).untrained
    w.confirm(f"It takes CHA against {against}, and failing means a roll against death. Go on?")
    tried = check(w, hero, "CHA", against)
    w.head("Your own surgeon", "success" if tried else "failure", "scar")
    w.tell(w.random.text("surgery", state.seen))
    w.add(f"{tried}.", story=False)
    if tried:
        wounds.heal(hero)
        w.add("It is ugly work, and **it will hold**.")
    else:
        wounds.against_death(w, hero)
        death.check_dead(state, w, "by their own surgery")


def no_doctor(state: State, w: Warden) -> str:
    if not state.gunslinger.wounded:
        return "You have no wound that needs a doctor."
    spot = state.doctor()
    if spot == state.here:
        return ""
    way = f" The nearest is at {land.directions(state, w.tables, spot)}." if spot else ""
    return f"There is no doctor here, though every hamlet has one.{way}"


def see_doctor(state: State, w: Warden, price: bool | None) -> None:
    hero, book = state.gunslinger, rules(w.tables)
    fee, days = w.roll("Doctor's fee", book.doctor_fee), w.roll("Days", book.doctor_days)
    w.head(f"The doctor at {hexes.at(state).name}", "doctor", "week")
    w.tell(w.random.text("doctors", state.seen))
    if hero.lost:
        w.add(f"You will go on without your {listing(hero.lost)}.")
    w.add(f"You mend in {days.total} days ({days}), and the fee is {fee.total} dollars ({fee}).")
    if not prices.instead(state, w, price, short=hero.dollars < fee.total):
        paid = min(hero.dollars, fee.total)
        hero.dollars -= paid
        hero.debt += fee.total - paid
        if paid < fee.total:
            w.add("What you cannot pay goes on the slate.")
    wounds.heal(hero)
    hero.hunger, hero.thirst, hero.blown = 0, 0, False
    hero.water = gear.canteen(hero, w.tables)
    state.day += days.total - 1
    next_day(state)
    w.tell(f"Day {state.day} dawns.", story=False)
