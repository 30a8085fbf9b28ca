"""The scenes of a site: each room's own, and the trouble's."""

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import lead_in
from soloslinger.play.scenes import script, stage
from soloslinger.play.sites import alarm, kinds
from soloslinger.play.sites.kinds import RoomRow
from soloslinger.play.state import OWN_IDEA, Adventure, Room, Scene, Site

# The purposes of those scenes.
ROOM, TROUBLE = "site room", "site trouble"


def holds_goal(site: Site, cell: str) -> bool:
    return bool(site.goal) and cell == site.heart


def row_of(w: Warden, site: Site, room: Room) -> Row | None:
    return kinds.titled(w.tables, kinds.rooms_table(site.kind), room.title)


def clue(w: Warden, site: Site, cell: str) -> str:
    if holds_goal(site, cell):
        return "signs of what you came for"
    row = row_of(w, site, site.rooms[cell])
    return (row.read(RoomRow) if row else RoomRow(site.rooms[cell].title)).clue


def open_room(state: Adventure, w: Warden, site: Site, room: Room) -> str:
    """Open the room's scene as it was left. Gives its text."""
    text = ""
    if row := row_of(w, site, room):
        text = w.random.expand(row.text, **room.cast)
        text = stage.from_row(state, w, kinds.rooms_table(site.kind), row, text, **room.cast)
    if scene := state.scene:
        scene.purpose, scene.spent, scene.answer = ROOM, list(room.spent), room.answer
        room.cast = dict(scene.cast)
    else:
        room.done = True
    return text


def open_trouble(state: Adventure, w: Warden, site: Site) -> None:
    state.scene = None
    if row := kinds.titled(w.tables, kinds.TROUBLES, site.trouble):
        text = stage.from_row(state, w, kinds.TROUBLES, row, w.random.expand(row.text))
        w.tell(f"{lead_in(site.trouble)} {text}")
    if state.scene:
        state.scene.purpose, state.scene.spent = TROUBLE, list(site.spent)
    else:
        site.alarm = alarm.LULL


def scene_over(state: Adventure, w: Warden, scene: Scene, *, done: bool) -> None:
    """End a site's scene. A room is done with; the trouble draws off, for a while or for good."""
    visit = state.visit
    if not (visit and (site := state.sites.get(visit.at))):
        return
    if scene.purpose == ROOM:
        finish(site, visit.room)
        return
    if scene.table == kinds.TROUBLES:
        site.spent = rewarding(w, scene)
    # An idea of the player's own only gets them past it.
    if done and scene.spent[-1:] != [OWN_IDEA]:
        site.cleared, site.alarm = True, 0
        w.tell(f"Nothing more will trouble you in {site.name}.")
    else:
        site.alarm = alarm.LULL
        if state.site and state.alive:
            w.tell(f"It is quiet again, for now. (Alarm {site.alarm} of {alarm.FULL}.)")


def rewarding(w: Warden, scene: Scene) -> list[int]:
    """The spent choices that have something to give, and so stay spent when it comes again."""
    written = script.of_scene(scene, w.tables)
    return [
        number
        for number, choice in enumerate(written.choices if written else [], 1)
        if number in scene.spent and any(it.gain for it in choice.outcomes())
    ]


def finish(site: Site, cell: str) -> None:
    site.rooms[cell] = Room(site.rooms[cell].title, seen=True, done=True)


def settle(state: Adventure, w: Warden) -> None:
    """After any action in a site: note how the room stands, and open whichever scene is due."""
    visit, site, scene = state.visit, state.site, state.scene
    if not (visit and site and state.alive and w.preferences.choices):
        state.visit = None
        return
    room = site.rooms[visit.room]
    its_own = scene and scene.purpose == ROOM and scene.table == kinds.rooms_table(site.kind)
    if scene and its_own:
        room.spent, room.answer = list(scene.spent), scene.answer
    elif scene and scene.purpose == ROOM:
        # It has led on to another scene.
        finish(site, visit.room)
    elif scene and scene.purpose == TROUBLE and scene.table == kinds.TROUBLES:
        site.spent = list(scene.spent)
    if state.fight or state.encounter or state.helpless or (scene and not its_own):
        return
    if site.alarm == alarm.FULL:
        open_trouble(state, w, site)
    if not (state.scene or room.done or holds_goal(site, visit.room)):
        open_room(state, w, site, room)
