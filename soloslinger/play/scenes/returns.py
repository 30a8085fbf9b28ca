"""Scenes for later, when their day comes."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import lead_in, sentence
from soloslinger.play.map import hexes, land
from soloslinger.play.people.mentions import mid_sentence
from soloslinger.play.scenes import script, stage
from soloslinger.play.scenes.script import Script
from soloslinger.play.state import Adventure, Later, subject
from soloslinger.play.story import pins

# So many must come before one of them comes again.
REMEMBERED = 60
# The fewest days from one return to the next, and to the next of the same person.
APART = 2
SAME_PERSON_APART = 5
# The kinds of entry that a return may head. Any other heading is all that tells what was chosen.
PASSING_TIME = ("travel", "rest")


def come(state: Adventure, w: Warden, *, only_now: bool = False) -> None:
    """Open the first scene that is due and fits here, unless the hero is busy."""
    if state.scene or state.encounter or state.fight or state.helpless or not state.alive:
        return
    if state.site:
        return
    for later in sorted(state.later, key=lambda later: not later.now):
        if later.day > state.day or (not later.now and (only_now or must_wait(state, later))):
            continue
        scenes = candidates(state, w, later) if w.preferences.choices else {}
        here = "hamlet" if land.in_hamlet(state, w.tables) else "wild"
        fitting = [name for name, it in scenes.items() if it.where in ("", here) or later.now]
        if fitting or not scenes:
            state.later.remove(later)
        if fitting:
            name = freshest(state, w, fitting)
            open_named(state, w, name, scenes[name], later.cast, later.thread)
            recall(state, w, later)
            return


def must_wait(state: Adventure, later: Later) -> bool:
    """Whether a return is too soon to be an event, or a world away. The rival keeps to the plot."""
    name = subject(later.cast)
    if not name or name == state.adversary():
        return False
    home = state.cast[name].at if name in state.cast else None
    if home and hexes.world_of(home) != hexes.world_of(state.here):
        return True
    return any(
        known.returned
        and state.day - known.returned < (SAME_PERSON_APART if who == name else APART)
        for who, known in state.cast.items()
    )


def candidates(state: Adventure, w: Warden, later: Later) -> dict[str, Script]:
    """The scenes that could come of what was set going, unless its person is past meeting."""
    name = subject(later.cast)
    known = state.cast.get(name)
    if name and (not known or known.gone != later.gone or name in state.present()):
        return {}
    return written_for(w, later.scene)


def written_for(w: Warden, wanted: str) -> dict[str, Script]:
    """The scene of that name, or those for that cause, leaving out what the player avoids."""
    names = [
        key
        for key, (_, data) in script.written(w.tables).items()
        if key == wanted or (isinstance(data, dict) and data.get("cause") == wanted)
    ]
    scenes = {key: it for key in names if (it := script.named(w.tables, key))}
    return {key: it for key, it in scenes.items() if w.random.allows(it.tags)}


def freshest(state: Adventure, w: Warden, names: list[str]) -> str:
    name = w.random.pick([name for name in names if name not in state.come] or names)
    state.come = [*state.come, name][-REMEMBERED:]
    return name


def pick(state: Adventure, w: Warden, wanted: str, cause: str) -> tuple[str, Script] | None:
    """The scene of that name or, if it is missing or avoided, one for that cause, with its name."""
    if not w.preferences.choices:
        return None
    if not (scenes := written_for(w, wanted) or written_for(w, cause)):
        return None
    name = freshest(state, w, list(scenes))
    return name, scenes[name]


def open_named(
    state: Adventure, w: Warden, name: str, written: Script, cast: dict[str, str], thread: str
) -> None:
    cast = stage.cast_of(state, w, written, cast)
    text = stage.told(state, w, cast, written.text)
    w.tell(f"{lead_in(script.title_of(written, script.NAMED))} {text}")
    stage.begin(state, w, script.NAMED, name, written, text, cast)
    if state.scene:
        state.scene.thread = written.thread or thread


def recall(state: Adventure, w: Warden, later: Later) -> None:
    """Head the entry with the scene that has come, and say what it has come of."""
    if not (scene := state.scene):
        return
    name = subject(later.cast)
    scene.returned = bool(later.cast) and name != state.adversary()
    w.page.theme = "reunion" if scene.returned else "scene"
    if w.page.kind in PASSING_TIME:
        w.page.title = scene.title
    if not later.cast:
        return
    known = state.cast[name]
    if scene.returned:
        known.returned = state.day
    # In a scene about somebody new, a reminder would seem to be of them.
    if known.history and (subject(scene.cast) == name or name in scene.text or known.gone):
        reminder = sentence(f"You know {name}. {known.history[-1]}")
        w.tell(mid_sentence(reminder, *later.cast.values()), story=False)
    if not known.gone and subject(scene.cast) == name:
        known.at = state.here
    pins.recall(state, w, name)
