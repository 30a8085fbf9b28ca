"""Paid work, which opens a thread and puts a place on the map."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.goals import JobRow
from soloslinger.games.lead.state import Goal, State
from soloslinger.play.actions import Offer
from soloslinger.play.map import hexes, land
from soloslinger.play.people import portraits, relations
from soloslinger.play.ruleset import Job
from soloslinger.play.story import threads
from soloslinger.play.trade import town

AWAY = "d2+1"
# The mark of a hamlet that has given out its job.
ASKED = "asked"
# One job in so many is in a site.
SITE_JOBS = "d5"
ALL_TAKEN = "You have taken on all the work there is. Finish some first."


def no_work(state: State, w: Warden) -> str:
    if ASKED in hexes.at(state).marks:
        return "There is no more work here. Try another hamlet."
    return "" if untaken(state, w, "jobs") else ALL_TAKEN


def untaken(state: State, w: Warden, table: str) -> set[str]:
    rows = [row for row in w.tables.table(table).rows if w.random.allows(row.tags)]
    return {row.read(JobRow).title for row in rows} - threads.still_open(state).keys()


def offers(state: State, w: Warden) -> list[Offer]:
    hiring = land.in_hamlet(state, w.tables) and not no_work(state, w)
    return [Offer("Find work", town.job())] if hiring else []


def table_of_work(state: State, w: Warden) -> str:
    """The table to draw a job from. A player who has replaced our jobs gets only their own."""
    own = w.tables.own_names()
    if not w.preferences.choices or ("jobs" in own and "site-jobs" not in own):
        return "jobs"
    in_site = untaken(state, w, "site-jobs") and w.random.number(SITE_JOBS) == 1
    return "site-jobs" if in_site else "jobs"


def job(state: State, w: Warden) -> Job:
    if why := no_work(state, w):
        raise Refused(why)
    patron = portraits.name(state, w)
    spot = land.rumoured(state, w, w.random.number(AWAY))
    table = table_of_work(state, w)
    # Rows do not repeat until all have come up, so twice round meets each of them.
    for _ in range(2 * len(w.tables.table(table).rows)):
        row = w.random.draw(table, state.seen, person=patron, place=hexes.at(state, spot).name)
        work = row.read(JobRow)
        if work.title not in threads.still_open(state):
            break
    else:
        raise Refused(ALL_TAKEN)
    pay = w.roll("Pay", work.pay)
    w.head(work.title, work.title, "town")
    w.tell(row.text)
    w.tell(
        f"It pays {pay.total} Lead ({pay}), at {land.directions(state, w.tables, spot)}.",
        story=False,
    )
    hexes.mark(state, ASKED)
    state.goals = {at: goal for at, goal in state.goals.items() if goal.title != work.title}
    state.goals[spot] = Goal("job", work.title, pay.total, patron, site=work.site)
    relations.enter(state, patron, f"who hired you to {work.title[:1].lower()}{work.title[1:]}")
    foes = bestiary.group(w.tables, work.foes) if work.foes else []
    return Job(work.title, f"for {patron}, {pay.total} Lead", spot, foes)
