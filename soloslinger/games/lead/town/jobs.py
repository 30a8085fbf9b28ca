"""Paid work, which opens a thread and puts a place on the map."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.goals import Job
from soloslinger.games.lead.state import Goal, State
from soloslinger.games.lead.town import hamlet
from soloslinger.story import memory
from soloslinger.story.country import hexes, land
from soloslinger.story.folk import people
from soloslinger.story.tale import Known, Thread

AWAY = "d2+1"
# The mark of a hamlet that has given out its job.
ASKED = "asked"


def job(state: State, w: Warden) -> None:
    hamlet.enter(state, w)
    if ASKED in hexes.at(state).marks:
        raise Refused("There is no more work here. Try another hamlet.")
    patron, spot = people.name(w), land.rumoured(state, w, w.colour.number(AWAY))
    for _ in w.tables.table("jobs").rows:
        row = w.colour.draw("jobs", state.seen, person=patron, place=hexes.at(state, spot).name)
        work = row.read(Job)
        if work.title not in memory.open_threads(state):
            break
    else:
        raise Refused("You have taken on all the work there is. Finish some first.")
    pay = w.roll("Pay", work.pay)
    w.head(work.title, work.title, "town")
    w.tell(row.text)
    w.tell(f"It pays {pay.total} Lead ({pay}), at {land.directions(state, w.tables, spot)}.")
    w.confirm("Do you take the job?")
    hexes.mark(state, ASKED)
    state.goals = {at: goal for at, goal in state.goals.items() if goal.title != work.title}
    state.goals[spot] = Goal("job", work.title, pay.total)
    state.threads[work.title] = Thread("open", f"for {patron}, {pay.total} Lead", spot)
    state.cast[patron] = Known("person", f"hired you: {work.title}", state.here)
