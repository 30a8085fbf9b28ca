"""How an encounter begins: who it is, how they take to you, and what they want."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.gear import goods
from soloslinger.games.lead.muster import muster
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Encounter, State
from soloslinger.games.lead.weird import worlds
from soloslinger.story.country import hexes
from soloslinger.story.folk import meetings
from soloslinger.story.folk.meetings import Scene

# The book's own encounters are the first rows of each terrain's table.
BOOK_DIE = "d6"
DWELLER = 2


def roll_encounter(state: State, w: Warden) -> None:
    world = worlds.current(state, w.tables)
    if world and (roll := w.roll("Dweller", "d6")).total <= DWELLER:
        w.add(f"{w.colour.expand(world.dweller)} ({roll})")
        scene = Scene(f"Met in {world.title}", world.foes)
        w.page.title, w.page.theme = scene.title, "encounter"
    else:
        table = rules(w.tables).encounters.replace("{terrain}", hexes.at(state).terrain)
        book = w.settings.get("encounters") == "book"
        scene = meetings.roll_scene(state, w, table, BOOK_DIE if book else "")
    if scene.foes or scene.talks:
        met = begin(state, w, scene)
        if met.talks and met.reaction != "hostile":
            roll_want(state, w, met)


def kinds(w: Warden, foes: str) -> list[str]:
    return muster(w.tables, [foes or rules(w.tables).stranger])


def begin(state: State, w: Warden, scene: Scene) -> Encounter:
    met = Encounter(scene.title, kinds(w, scene.foes), "hostile", scene.talks)
    mindless = all("mindless" in stats(w.tables, kind).traits for kind in met.foes)
    if mindless and not scene.talks and not scene.ambush:
        w.tell("It is **hostile**, and there is no mind in it to change.")
        met.deaf = True
    else:
        meetings.react(state, w, met, scene.ambush)
    meetings.present(state, w, met)
    return met


def roll_want(state: State, w: Warden, met: Encounter) -> None:
    met.trades = goods.COINAGE.want(state, w, met).trades
