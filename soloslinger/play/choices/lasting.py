"""What an outcome leaves behind when its scene is over: with people, in the story, on the map."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.people import promises, relations
from soloslinger.play.scenes import stage
from soloslinger.play.scenes.script import Outcome
from soloslinger.play.state import Adventure, Clock, Promise, Scene, Thread, subject
from soloslinger.play.story import clocks

CLOCK_SIZE = 4
REVEALED_AWAY = "d2"
MOST_TRACES = 2
IN_FULL = {"site": "ritual site", "door": "slip door"}


def change_people(state: Adventure, w: Warden, scene: Scene, outcome: Outcome, label: str) -> None:
    """Apply what an outcome does to the scene's people. `label` is that of the choice."""
    first = next(iter(scene.cast), "")
    regards = outcome.regard if isinstance(outcome.regard, dict) else {first: outcome.regard}
    regards = {role: by for role, by in regards.items() if by and role in scene.cast}
    dead = role_gone(outcome, first)
    goes_on = outcome.later or outcome.promise
    touched = [*regards, dead, first if outcome.memory or goes_on else ""]
    for role in dict.fromkeys(role for role in touched if role in scene.cast):
        stage.enter(state, w, scene.cast[role])
        deed = w.random.expand(outcome.memory, **stage.slots(state, scene.cast))
        relations.remember(state, scene.cast[role], deed or f'you chose "{label}"')
    if goes_on:
        for name in scene.cast.values():
            stage.enter(state, w, name)
    if dead in scene.cast:
        state.cast[scene.cast[dead]].gone = True
    for role, by in regards.items():
        relations.move(state, w, scene.cast[role], by)
        # Strong feeling brings people back, though not time and again.
        if abs(by) >= relations.STRONG and not (goes_on or scene.returned or role == dead):
            cause = "helped" if by > 0 else "wronged"
            relations.expect(state, w, cause, {"person": scene.cast[role]})
    if outcome.later:
        cast = cast_for(state, outcome.later, scene)
        relations.expect(state, w, outcome.later, cast, scene.thread)
    if (oath := outcome.promise) and first:
        text = w.random.expand(oath.text, **stage.slots(state, scene.cast))
        due = state.day + oath.days
        to = scene.cast.get(oath.to, scene.cast[first])
        promise = Promise(to, due, oath.kept, oath.broken, dict(scene.cast))
        promises.make(state, w, text, promise, oath.where)


def lose_fight(state: Adventure, w: Warden, scene: Scene, label: str) -> None:
    """Tell of whoever a scene was about, when its fight is lost and nothing is written for that."""
    name = subject(scene.cast)
    if name in relations.at_large(state) and not scene.theirs:
        told = "It goes on without you. What it has cost {person}, you have yet to hear."
        w.tell(stage.named(state, scene.cast, told))
        deed = f'you chose "{stage.named(state, scene.cast, label)}", and lost the fight'
        relations.remember(state, name, deed)


def role_gone(outcome: Outcome, first: str) -> str:
    """The role that dies or departs, if any. A plain `gone = true` means the first."""
    if isinstance(outcome.gone, str):
        return outcome.gone
    return first if outcome.gone else ""


def cast_for(state: Adventure, later: str, scene: Scene) -> dict[str, str]:
    """The cast of a later scene. One for the bereaved is about the dead, whatever their role."""
    dead = [name for name in scene.cast.values() if name in state.cast and state.cast[name].gone]
    return {"dead": dead[-1]} if later == "bereaved" and dead else scene.cast


def change_world(
    state: Adventure, w: Warden, scene: Scene, outcome: Outcome, fill: dict[str, str]
) -> None:
    if outcome.fact and outcome.fact not in state.facts:
        state.facts.append(outcome.fact)
        told = w.tables.record("facts", dict[str, str]).get(outcome.fact, outcome.fact)
        w.add(f"Worth knowing: {sentence(told)}", story=False)
    if outcome.thread:
        name = w.random.expand(outcome.thread, **fill)
        state.threads[name] = Thread("open")
        w.add(sentence(f"A thread is open: **{name}**"), story=False)
    if outcome.clock:
        name = w.random.expand(outcome.clock, **fill)
        clocks.advance(w, name, state.clocks.setdefault(name, Clock(0, CLOCK_SIZE)))
    if outcome.reveal:
        reveal(state, w, outcome.reveal)
    if outcome.trace:
        trace = w.random.expand(outcome.trace, **fill)
        state.traces[scene.at] = [*state.traces.get(scene.at, []), trace][-MOST_TRACES:]


def reveal(state: Adventure, w: Warden, what: str) -> None:
    """Put a place on the map: of that terrain, or with that mark, where the game has it."""
    terrain = what if what in land.trail(w.tables).terrains else ""
    spot = land.rumoured(state, w, w.random.number(REVEALED_AWAY), terrain)
    held = ""
    if rumours.mark_notes(w).get(what):
        hexes.mark(state, what, spot=spot)
        held = f", with its {IN_FULL.get(what, what)}"
    w.add(f"It goes on your map{held}: {land.directions(state, w.tables, spot)}.", story=False)
