"""How a meeting begins: the encounter die, a stranger, or whoever keeps a hidden place."""

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering.bestiary import pages, roster, stats
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Encounter, State
from soloslinger.games.shattering.trail import goods
from soloslinger.story.country import tidings
from soloslinger.story.country.events import Holds
from soloslinger.story.folk import meetings
from soloslinger.story.folk.meetings import Scene
from soloslinger.story.tale import Goods


class Guns(Struct):
    table: str


def roll_encounter(state: State, w: Warden) -> None:
    row, roll = w.table("Encounter die", "encounter-die")
    w.add(f"{row.text} ({roll}).")
    state.met_on = state.day
    scene = meetings.roll_scene(state, w, row.read(Guns).table)
    met = begin(state, w, scene)
    if scene.takes:
        met.takes, met.gives = goods.COINAGE.priced(w, scene.takes), scene.gives


def begin(state: State, w: Warden, scene: Scene) -> Encounter:
    kinds = roster(w.tables).muster([scene.foes or rules(w.tables).stranger])
    met = Encounter(scene.title, kinds, "hostile", scene.talks)
    if not scene.ambush and "hostile" in stats(w.tables, kinds[0]).traits:
        w.tell("They are **hostile**." if scene.talks else "It means you harm: **hostile**.")
    else:
        meetings.react(state, w, met, scene.ambush)
    meetings.present(state, w, met)
    return met


def meet(state: State, w: Warden) -> None:
    name = meetings.stranger(state, w)
    met = begin(state, w, Scene(name, talks=True))
    figures = pages(w.tables)[met.foes[0]].stats
    met.foes, met.named = [f"{name}: {figures}"], True
    goods.COINAGE.want(state, w, met)
    w.head(f"Meeting {name}", met.reaction, "stranger")


def feature(state: State, w: Warden, row: Row) -> None:
    found, title = row.read(Holds), w.page.title
    if found.takes:
        met = Encounter(title, roster(w.tables).muster(["settler"]), "talkative", True)
        # A memory costs a point of CHA, since a stat here has few to lose.
        takes = replace(found.takes, heart="1" if found.takes.heart else "")
        goods.COINAGE.propose(state, w, met, replace(found, takes=takes))
    elif found.holds == "gunslinger":
        begin(state, w, Scene(title, talks=True))
    elif found.holds == "relic":
        goods.receive(state, w, Goods(relic=True))
    else:
        tidings.mark(state, w, found.holds)
