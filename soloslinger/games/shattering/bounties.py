"""Outlaws with a price on them: the work that pays in dollars and XP."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import experience, town
from soloslinger.games.shattering.bestiary import roster
from soloslinger.games.shattering.state import Bounty, Encounter, State
from soloslinger.story.country import land
from soloslinger.story.folk import meetings, people
from soloslinger.story.tale import Known, Thread

AWAY = "d2+1"


class Outlaw(Struct):
    stats: str
    pay: int
    gang: str = ""


def job(state: State, w: Warden) -> None:
    town.must_be_in(state, w)
    if bounty := state.hunted():
        raise Refused(
            f"One poster at a time. To give up on {bounty.name}, close that thread:"
            f' soloslinger thread close "{bounty.thread}"'
        )
    w.head(f"Wanted: {post(state, w).name}", "bounty", "town")


def post(state: State, w: Warden) -> Bounty:
    name, row = people.name(w), w.colour.draw("outlaws", state.seen)
    outlaw, crime = row.read(Outlaw), w.colour.text("crimes", state.seen)
    foes = [f"{name}: {outlaw.stats}, prominent", *roster(w.tables).muster([outlaw.gang])]
    spot = land.rumoured(state, w, w.colour.number(AWAY))
    bounty = state.bounty = Bounty(name, spot, foes, outlaw.pay)
    state.threads[bounty.thread] = Thread("open", f"{outlaw.pay} dollars", spot)
    state.cast[name] = Known("person", f"wanted for {crime}", spot)
    w.tell(f"A poster offers {outlaw.pay} dollars for **{name}**, dead or alive, for {crime}.")
    w.add(f"{row.text} Last seen at {land.directions(state, w.tables, spot)}.")
    return bounty


def confront(state: State, w: Warden) -> bool:
    """Whether the outlaw is here."""
    bounty = state.hunted()
    if not bounty or bounty.taken or bounty.at != state.here:
        return False
    w.tell(f"You have found **{bounty.name}**. {w.colour.text('hideouts', state.seen)}")
    w.head(f"Finding {bounty.name}", "encounter", "encounter")
    met = Encounter(bounty.name, bounty.foes, "unfriendly", True, named=True, for_bounty=True)
    meetings.present(state, w, met)
    return True


def take(state: State, w: Warden, *, dead: bool = False) -> None:
    if not (bounty := state.hunted()):
        return
    bounty.taken, state.threads[bounty.thread].at = True, None
    if bounty.name in state.cast:
        state.cast[bounty.name].gone = dead
    w.tell(f"{bounty.name} is worth {bounty.pay} dollars in any hamlet.")
    collect(state, w)


def collect(state: State, w: Warden) -> None:
    hero, bounty = state.gunslinger, state.hunted()
    if bounty and bounty.taken and town.is_in(state, w) and not hero.out:
        state.threads[bounty.thread].status, state.bounty = "closed", None
        hero.dollars += bounty.pay
        hero.deeds.bounties += 1
        w.tell(f"You hand over {bounty.name}. {w.colour.text('rewards', state.seen)}")
        experience.earn(state, w, "being paid")
        if hero.debt:
            town.settle(hero, w)


def bolt(state: State, w: Warden) -> None:
    if bounty := state.hunted():
        bounty.at = state.threads[bounty.thread].at = land.rumoured(state, w, 1)
        w.tell(f"{bounty.name}'s tracks lead to {land.directions(state, w.tables, bounty.at)}.")
