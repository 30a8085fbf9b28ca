"""Going into a site, from room to room, and out again. Each is a choice."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.play.ruleset import Answer, Ruleset, S
from soloslinger.play.sites import alarm, layout, rooms
from soloslinger.play.state import Adventure, Site, Visit


def choices(game: Ruleset[S], state: S, w: Warden) -> list[Answer]:
    site, visit = state.sites.get(state.here), state.visit
    if not (site and w.preferences.choices) or state.encounter:
        return []
    if not (visit and state.site):
        go_in = partial(enter, game, state, w, site)
        return [Answer(f"Go into {site.name}", go_in, progress(site))]
    if site.alarm == alarm.FULL:
        return [
            Answer("Run for the way out", partial(leave, state, w, site), "they will be waiting")
        ]
    found = []
    if rooms.holds_goal(site, visit.room) and waits(state) and not (state.scene or state.faced()):
        found.append(Answer("Face what waits here", partial(go, game, state, w, site, visit.room)))
    ways = layout.ways(site, visit.room)
    for way, cell in sorted(ways.items(), key=lambda it: site.rooms[it[1]].seen):
        room = site.rooms[cell]
        take = partial(step, game, state, w, site, cell)
        if room.seen:
            noisy = "noisy" if visit.retraced and not site.cleared else ""
            found.append(Answer(f"{capital(way)}, back to: {room.title}", take, noisy))
        else:
            found.append(Answer(f"{capital(way)}: {rooms.clue(w, site, cell)}", take))
    return [*found, Answer(f"Leave {site.name}", partial(leave, state, w, site))]


def waits(state: Adventure) -> bool:
    """Whether a goal waits in this hex, at the heart of its site."""
    site = state.sites.get(state.here)
    return bool(site and site.goal and site.goal in state.landmarks().get(state.here, ""))


def progress(site: Site) -> str:
    """How a site stands, to one who has been in it."""
    seen = sum(room.seen for room in site.rooms.values())
    if not seen:
        return ""
    rest = "all seen" if seen == len(site.rooms) else "more to see"
    return f"{rest}, {alarm.describe(site).lower()}"


def enter(game: Ruleset[S], state: S, w: Warden, site: Site) -> None:
    state.visit = Visit(state.here, site.door, outside=state.scene)
    if not site.rooms[site.door].seen and (sign := alarm.trouble(w, site).sign):
        w.tell(w.random.expand(sign))
    go(game, state, w, site, site.door)
    w.page.title = f"Into {site.name}"


def step(game: Ruleset[S], state: S, w: Warden, site: Site, cell: str) -> None:
    """Go to the next room. Every second step into one that has been seen is heard."""
    visit = state.visit
    assert visit
    again = site.rooms[cell].seen
    go(game, state, w, site, cell)
    if again:
        if visit.retraced:
            alarm.move(state, w, 1)
        visit.retraced = not visit.retraced


def go(game: Ruleset[S], state: S, w: Warden, site: Site, cell: str) -> None:
    assert state.visit
    room = site.rooms[cell]
    room.seen = True
    state.visit.room = cell
    state.scene = None
    w.head(room.title)
    if rooms.holds_goal(site, cell):
        room.done = True
        if not game.face_goal(state, w):
            w.tell("Nothing waits here now.")
    elif room.done:
        w.tell("It is as you left it.")
    else:
        w.tell(rooms.open_room(state, w, site, room))


def leave(state: Adventure, w: Warden, site: Site) -> None:
    assert state.visit
    state.scene, state.visit = state.visit.outside, None
    w.head(f"Out of {site.name}")
    fleeing = site.alarm == alarm.FULL
    w.tell("You run, and are not followed far." if fleeing else "You go out the way you came.")
