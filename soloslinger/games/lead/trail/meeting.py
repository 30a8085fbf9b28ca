"""How an encounter begins: who it is, how they take to you, and what they want."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.gear import goods
from soloslinger.games.lead.muster import muster
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Encounter, Goods, Reaction, State
from soloslinger.games.lead.weird import worlds
from soloslinger.story import hexes

# The book's own encounters are the first rows of each terrain's table.
BOOK_DIE = "d6"
DWELLER = 2


class Scene(Struct):
    title: str = "An encounter"
    foes: str = ""
    talks: bool = False
    ambush: bool = False


class Mood(Struct):
    reaction: Reaction
    wild: str = ""


class Want(Struct):
    details: str = ""
    takes: Goods | None = None
    gives: Goods | None = None
    trades: bool = False


def roll_encounter(state: State, w: Warden) -> None:
    world = worlds.current(state, w.tables)
    if world and (roll := w.roll("Dweller", "d6")).total <= DWELLER:
        w.add(f"{w.colour.expand(world.dweller)} ({roll})")
        scene = Scene(f"Met in {world.title}", world.foes)
    else:
        book = w.settings.get("encounters") == "book"
        name = f"{hexes.at(state).terrain}-encounters"
        row, roll = w.table(
            "Encounter", name, BOOK_DIE if book else "", None if book else state.seen
        )
        w.add(f"{row.text} ({roll})")
        scene = row.read(Scene)
    w.page.title, w.page.theme = scene.title, "encounter"
    if scene.foes or scene.talks:
        met = begin(state, w, scene)
        if met.talks and met.reaction != "hostile":
            roll_want(state, w, met)


def kinds(w: Warden, foes: str) -> list[str]:
    return muster(w.tables, [foes or rules(w.tables).stranger])


def begin(state: State, w: Warden, scene: Scene) -> Encounter:
    met = Encounter(scene.title, kinds(w, scene.foes), "hostile", scene.talks)
    traits = [stats(w.tables, kind).traits for kind in met.foes]
    if scene.ambush and "danger" in state.omens:
        w.tell("They are **hostile**, but you read the signs and are ready.")
    elif scene.ambush:
        met.ambush = True
        w.tell("It is an **ambush**.")
    elif all("mindless" in has for has in traits) and not scene.talks:
        w.tell("It is **hostile**, and there is no mind in it to change.")
    else:
        row, roll = w.table("Reaction", "reaction")
        mood = row.read(Mood)
        met.reaction = mood.reaction
        told = row.text.lower() if scene.talks or not mood.wild else mood.wild
        w.tell(f"Reaction: **{told}** ({roll}).")
    return present(state, w, met)


def present(state: State, w: Warden, met: Encounter) -> Encounter:
    state.encounter, w.page.then = met, "encounter"
    return met


def roll_want(state: State, w: Warden, met: Encounter) -> str:
    row, roll = w.table("Want", "want")
    want = row.read(Want)
    w.add(f"Want: **{row.text}** ({roll}).")
    if want.details:
        w.add(w.colour.text(want.details, state.seen))
    met.trades = want.trades
    if want.takes:
        met.takes, met.gives = goods.priced(w, want.takes), want.gives
    return row.text
