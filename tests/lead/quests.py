"""A gunslinger at a given point of a Quest."""

from harness import AVERAGE, Table, library

WRITTEN = [row.text for row in library("lead").table("quests").rows if "plot" in row.data]
PARDON = "Carry a pardon to the woman still running from the rope"
OWN = "Find the man who sold my horse"


def questing(quest=OWN, milestones=0, seed=0):
    table = Table(set=AVERAGE, quest=quest, seed=seed)
    table.state.scene = None
    return table.set(f"milestones={milestones}") if milestones else table


def own(table):
    return {offer.label: offer for offer in table.offers() if offer.kind == "choice"}


def arrive(table):
    [(table.state.here, goal)] = table.state.goals.items()
    goal.site, table.state.phase = "", "morning"
    table.do("travel", way="explore")
    return table


def pass_days(table, days):
    table.state.day += days
    table.do("set", changes=[f"lead={table.hero.lead + 1}"])


def at_the_sacrifice(table, lost=0):
    arrive(table)
    table.state.scene, table.state.ending.beat, table.state.ending.lost = None, 2, lost
    table.do("travel", way="explore")
    return table


STAG = "Hunt down the white stag that leads whole villages away"
