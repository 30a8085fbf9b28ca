"""What waits in a hex: a milestone, a paid job, or the one who calls in dreams."""

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.company import wages
from soloslinger.games.lead.harm import scars
from soloslinger.games.lead.quest import course, ending, milestones, plots
from soloslinger.games.lead.state import Encounter, Goal, State
from soloslinger.play.encounters import meetings, names
from soloslinger.play.people import relations
from soloslinger.play.scenes import stage
from soloslinger.play.sites import finding
from soloslinger.play.sites.kinds import titled
from soloslinger.play.state import Reaction, Scene

# Those in the way take more winning over with each milestone.
GUARDS: tuple[Reaction, ...] = ("unsure", "unsure", "unfriendly", "unfriendly", "hostile")


class JobRow(Struct):
    title: str
    scene: str
    pay: str
    foes: str = ""
    done: str = ""
    site: str = ""


def job_table(w: Warden, title: str) -> str:
    return "jobs" if titled(w.tables, "jobs", title) else "site-jobs"


def job_row(w: Warden, title: str) -> Row | None:
    return titled(w.tables, job_table(w, title), title)


def job_called(w: Warden, title: str) -> JobRow:
    row = job_row(w, title)
    return row.read(JobRow) if row else JobRow(title, title, "")


def live_goal(state: State) -> Goal | None:
    goal = state.goals.get(state.here)
    return goal if goal and state.waits(goal) else None


def reach(state: State, w: Warden) -> bool:
    """Come upon whatever waits here, or the site that holds it. Gives whether anything did."""
    goal = live_goal(state)
    if goal and finding.for_goal(state, w, goal.site, goal.title):
        return True
    return face(state, w)


def face(state: State, w: Warden) -> bool:
    """Come upon whatever waits here. Gives whether anything did."""
    if not (goal := live_goal(state)):
        return False
    w.head(goal.title, goal.kind, "encounter")
    if goal.kind == "caller":
        w.tell("**The one who calls** is waiting here, as solid as you are.")
        achieve(state, w)
        return True
    if goal.kind == "ending":
        ending.face(state, w)
        return True
    if goal.kind == "milestone":
        step = plots.milestone(state, w)
        text, foes = step.text, step.foes
        reaction = GUARDS[min(state.gunslinger.milestones, len(GUARDS) - 1)]
    else:
        job = job_called(w, goal.title)
        text, foes, reaction = job.scene, job.foes, GUARDS[0]
    text = w.random.expand(text)
    if goal.kind == "job" and (row := job_row(w, goal.title)):
        table = job_table(w, goal.title)
        text = stage.from_row(state, w, table, row, text, patron=goal.patron or "your patron")
        if state.scene:
            state.scene.thread = goal.title
    kinds = bestiary.group(w.tables, foes)
    blocks = [stats(w.tables, kind) for kind in kinds]
    talks = not foes or any("person" in block.traits or block.profile.speaks for block in blocks)
    met = Encounter(goal.title, kinds, reaction, talks, for_goal=True)
    w.tell(text)
    if goal.kind == "milestone":
        milestones.open_scene(state, w, goal, met)
    w.add(f"Reaction: **{reaction}**.", story=False)
    met.wary = reaction != GUARDS[0]
    if met.wary:
        wary = "{They} {are} on {their} guard: talking and sneaking have disadvantage."
        w.add(names.told(state, w, met, wary), story=False)
    meetings.present(state, w, met)
    return True


def win_by(state: State, w: Warden, scene: Scene) -> None:
    """Achieve the goal that waits here, if the scene is that milestone's or that job's."""
    goal = live_goal(state)
    if goal and (scene.purpose == goal.kind or scene.thread == goal.title):
        achieve(state, w, told=True)


def achieve(state: State, w: Warden, told: bool = False) -> None:
    """Achieve the goal that waits here. `told`: a scene has said how it was done."""
    if not (goal := live_goal(state)) or goal.kind == "ending":
        return
    del state.goals[state.here]
    if goal.kind == "milestone":
        course.advance(state, w)
    elif goal.kind == "caller":
        scars.mend_all(state, w, "found")
    else:
        state.threads[goal.title].status = "closed"
        state.gunslinger.lead += goal.pay
        how = f"It pays {goal.pay} Lead." if told else job_called(w, goal.title).done
        w.tell("**The job is done.**")
        w.add(w.random.expand(how), story=not told)
        wages.share(state, w, goal.pay)
        if goal.patron in state.cast and state.cast[goal.patron].regard >= 0:
            relations.remember(state, goal.patron, "you did the job")
            relations.move(state, w, goal.patron, relations.STRONG)
            if not any(goal.patron in later.cast.values() for later in state.later):
                relations.expect(state, w, "helped", {"person": goal.patron})
