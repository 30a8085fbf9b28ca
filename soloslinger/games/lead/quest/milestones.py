"""A milestone's scene, which is played against whoever holds the place."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.quest import plots, rival
from soloslinger.games.lead.state import Encounter, Goal, State
from soloslinger.play.choices import tried
from soloslinger.play.scenes import returns

PURPOSE = "milestone"
# After so many days away, those on guard have forgotten what was tried on them.
FORGOTTEN = 3


def open_scene(state: State, w: Warden, goal: Goal, met: Encounter) -> None:
    """Open the milestone's scene: the same, with the same people, on every visit."""
    if state.day - goal.visited >= FORGOTTEN:
        tried.forget(state)
    goal.visited = state.day
    obstacle = plots.obstacle(state, w)
    held = "guard" if met.talks else "lair"
    general = held if obstacle.kind in ("guard", "site") else obstacle.kind
    if not (found := returns.pick(state, w, goal.scene or obstacle.scene, general)):
        return
    state.scene = None
    name, written = found
    cast = goal.cast | rival.cast(state)
    # Only a friend can betray you.
    known = [key for key, role in written.roles.items() if role.name.lower() == "known"]
    if obstacle.kind == "betrayal" and known and known[0] not in cast:
        cast[known[0]] = rival.best_friend(state, w)
    returns.open_named(state, w, name, written, cast, "")
    if (scene := state.scene) is not None:
        goal.scene, goal.cast = scene.row, scene.cast
        scene.purpose, scene.foes, scene.theirs = PURPOSE, met.foes, True
