"""Outlaws with a price on them: the work that pays in dollars and XP."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import experience, goods
from soloslinger.games.shattering.bestiary import roster
from soloslinger.games.shattering.state import Bounty, Encounter, State
from soloslinger.play.encounters import meetings
from soloslinger.play.map import land
from soloslinger.play.people import portraits
from soloslinger.play.ruleset import Job
from soloslinger.play.sites import finding
from soloslinger.play.state import CastMember
from soloslinger.play.trade import town

AWAY = "d2+1"


class Outlaw(Struct):
    stats: str
    pay: int
    gang: str = ""
    site: str = ""


def post(state: State, w: Warden, *, in_the_open: bool = False) -> Job:
    name, row = portraits.name(state, w), w.random.draw("outlaws", state.seen)
    outlaw, crime = row.read(Outlaw), w.random.text("crimes", state.seen)
    foes = [f"{name}: {outlaw.stats}, prominent", *roster(w.tables).muster([outlaw.gang])]
    spot = land.rumoured(state, w, w.random.number(AWAY))
    site = "" if in_the_open else outlaw.site
    bounty = state.bounty = Bounty(name, spot, foes, outlaw.pay, site=site)
    state.cast[name] = CastMember("person", f"wanted for {crime}", spot)
    w.tell(f"A poster offers {outlaw.pay} dollars for **{name}**, dead or alive, for {crime}.")
    w.add(f"{row.text} Last seen at {land.directions(state, w.tables, spot)}.")
    return Job(bounty.thread, f"{outlaw.pay} dollars", spot, foes)


def reach(state: State, w: Warden) -> bool:
    """Come upon the outlaw, or the site that they are in. Gives whether they are here."""
    bounty = state.outlaw_here()
    holed_up = bounty and finding.for_goal(state, w, bounty.site, bounty.name)
    return holed_up or confront(state, w)


def confront(state: State, w: Warden) -> bool:
    """Meet the outlaw face to face. Gives whether they are here."""
    if not (bounty := state.outlaw_here()):
        return False
    w.tell(f"You have found **{bounty.name}**. {w.random.text('hideouts', state.seen)}")
    w.head(f"Finding {bounty.name}", "encounter", "encounter")
    met = Encounter(bounty.name, bounty.foes, "unfriendly", True, named=True, for_bounty=True)
    meetings.present(state, w, met)
    return True


def take(state: State, w: Warden, *, dead: bool = False) -> None:
    if not (bounty := state.hunted()):
        return
    bounty.taken = True
    state.threads[bounty.thread].at = None
    if bounty.name in state.cast:
        state.cast[bounty.name].gone = dead
    w.tell(f"{bounty.name} is worth {bounty.pay} dollars in any hamlet.")
    collect(state, w)


def collect(state: State, w: Warden) -> None:
    hero, bounty = state.gunslinger, state.hunted()
    if bounty and bounty.taken and land.in_hamlet(state, w.tables) and not hero.out:
        state.threads[bounty.thread].status = "closed"
        state.bounty = None
        hero.dollars += bounty.pay
        hero.deeds.bounties += 1
        w.tell(f"You hand over {bounty.name}. {w.random.text('rewards', state.seen)}")
        experience.earn(state, w, "being paid")
        if hero.debt:
            town.settle(goods.CURRENCY, state, w)


def bolt(state: State, w: Warden) -> None:
    if bounty := state.hunted():
        bounty.at = state.threads[bounty.thread].at = land.rumoured(state, w, 1)
        bounty.site = ""
        w.tell(f"{bounty.name}'s tracks lead to {land.directions(state, w.tables, bounty.at)}.")
