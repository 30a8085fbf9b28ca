"""Paid work: a hamlet wants one of the unquiet laid to rest."""

from typing import Literal

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import levels
from soloslinger.games.meridian.bestiary import roster, stats
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Bounty, State
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.map import land
from soloslinger.play.ruleset import Job


def take(state: State, w: Warden) -> Job:
    row = w.random.draw("unquiet-encounters", state.seen)
    who, foes = row.read(Who), roster(w.tables)
    if not (kinds := foes.muster([who.foes])):
        raise Refused(f"{row.place} names no foes, so there can be no bounty on them.")
    dollars = sum(stats(w.tables, k).blood * stats(w.tables, k).wounds for k in kinds)
    dollars += rules(w.tables).bounty
    spot = land.rumoured(state, w, rules(w.tables).bounty_away)
    w.head(f"A bounty on {foes.group_name(kinds)}", theme="town")
    w.tell(w.random.text("bounty-givers", state.seen))
    w.add(f"They would be rid of {foes.group_name(kinds)}.")
    w.add(stats(w.tables, kinds[0]).described.look)
    w.add(f"It is **${dollars}**, at {land.directions(state, w.tables, spot)}.", story=False)
    if other := state.open_bounty:
        w.tell(f"You let the other go: {other.title}.")
        end(state, other, "abandoned")
    state.bounty = Bounty(who.title, spot, row.text, kinds, dollars)
    return Job(
        state.bounty.thread, f"${dollars} to be rid of {foes.group_name(kinds)}", spot, kinds
    )


def end(state: State, bounty: Bounty, status: Literal["closed", "abandoned"]) -> None:
    state.bounty = None
    if thread := state.threads.get(bounty.thread):
        thread.status = status


def collect(state: State, w: Warden) -> None:
    if bounty := state.open_bounty:
        state.gunslinger.dollars += bounty.dollars
        end(state, bounty, "closed")
        w.tell(f"The bounty is yours: **${bounty.dollars}**.")
        w.add(w.random.text("bounty-paid", state.seen))
        levels.earn(state.gunslinger, w)
