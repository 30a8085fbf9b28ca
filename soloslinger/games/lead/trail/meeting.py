"""How an encounter begins: who it is, how they take to you, and what they want."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import bestiary, goods, worlds
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Encounter, State
from soloslinger.play.encounters import meetings, wants
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.map import hexes, rumours

# The book's own encounters are the first rows of each terrain's table.
BOOK_DIE = "d6"
DWELLER = 2


def roll_encounter(state: State, w: Warden) -> None:
    world = worlds.current(state, w.tables)
    if world and (roll := w.roll("Dweller", "d6")).total <= DWELLER:
        w.add(f"{w.random.expand(world.dweller)} ({roll})")
        who = Who(f"Met in {world.title}", world.foes)
        w.page.title, w.page.theme = who.title, "encounter"
    else:
        table = rules(w.tables).encounters.replace("{terrain}", hexes.at(state).terrain)
        book = w.preferences.encounters == "book"
        who = meetings.roll_who(state, w, table, BOOK_DIE if book else "")
    rumours.mark(state, w, who.holds)
    if who.foes or who.talks:
        met = begin(state, w, who)
        if met.talks and met.reaction != "hostile":
            wants.roll(goods.CURRENCY, state, w, met)


def begin(state: State, w: Warden, who: Who) -> Encounter:
    met = Encounter(who.title, bestiary.group(w.tables, who.foes), "hostile", who.talks)
    met.pronoun = who.pronoun
    mindless = all("mindless" in stats(w.tables, kind).traits for kind in met.foes)
    if mindless and not who.talks and not who.ambush:
        it_is, it = ("They are", "them") if met.foes[1:] else ("It is", "it")
        w.tell(f"{it_is} **hostile**, and there is no mind in {it} to change.")
        met.deaf = True
    else:
        meetings.react(state, w, met, who.ambush)
    meetings.present(state, w, met)
    return met
