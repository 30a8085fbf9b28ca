"""The Quest's part in every turn: what it adds to `choose`, and what follows each action."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.quest import ending, lessons, rival
from soloslinger.games.lead.state import State
from soloslinger.play.ruleset import Answer
from soloslinger.play.state import Scene

ATTEMPTS = ("choose", "try", "encounter")


def move_rival(state: State, w: Warden, days: int) -> None:
    rival.move(state, w, days)


def choices(state: State, w: Warden) -> list[Answer]:
    if found := ending.choices(state, w):
        return found
    if state.scene or state.encounter or state.fight:
        return []
    if state.lessons and (found := lessons.choices(state, w)):
        return found
    return [] if state.gunslinger.quest or state.site else ending.afterwards(state, w)


def scene_over(state: State, scene: Scene, *, done: bool) -> None:
    if scene.purpose == ending.PURPOSE:
        ending.beat_over(state, won=done)


def follow_up(state: State, w: Warden) -> None:
    goal = state.goals.get(state.here)
    failed = w.page.outcome == "failure" and w.page.kind in ATTEMPTS
    if failed and goal and goal.kind == "milestone" and (state.encounter or state.fight):
        rival.move(state, w, 1, "from your failed roll")
    if state.ending:
        ending.go_on(state, w)
    elif state.opposed:
        rival.keep_up(state, w)
