"""Paid work: a hamlet wants one of the unquiet laid to rest."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import levels, town
from soloslinger.games.meridian.bestiary import roster, stats
from soloslinger.games.meridian.combat import odds
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Bounty, State
from soloslinger.story.country import land
from soloslinger.story.folk.meetings import Scene


def job(state: State, w: Warden) -> None:
    town.need(state, w, "hamlet")
    row = w.colour.draw("unquiet-encounters", state.seen)
    scene, foes = row.read(Scene), roster(w.tables)
    if not (kinds := foes.muster([scene.foes])):
        raise Refused(f"{row.place} names no foes, so there can be no bounty on them.")
    dollars = sum(stats(w.tables, k).blood * stats(w.tables, k).wounds for k in kinds)
    dollars += rules(w.tables).bounty
    spot = land.rumoured(state, w, rules(w.tables).bounty_away)
    w.head(f"A bounty on {foes.group_name(kinds)}", theme="town")
    w.tell(f"{w.colour.text('bounty-givers', state.seen)} It is **${dollars}** to be rid of")
    w.add(f"{foes.group_name(kinds)}, at {land.directions(state, w.tables, spot)}.")
    w.add(stats(w.tables, kinds[0]).page.look)
    if w.asking:
        w.aside(odds.danger(state, w, kinds))
    w.confirm(f"Take it, and give up {state.bounty.title}?" if state.bounty else "Take it?")
    if state.bounty:
        w.tell(f"You let the other go: {state.bounty.title}.")
    state.bounty = Bounty(scene.title, spot, row.text, kinds, dollars)


def collect(state: State, w: Warden) -> None:
    if bounty := state.bounty:
        state.gunslinger.dollars += bounty.dollars
        state.bounty = None
        w.tell(f"The bounty is yours: **${bounty.dollars}**.")
        w.add(w.colour.text("bounty-paid", state.seen))
        levels.earn(state.gunslinger, w)
