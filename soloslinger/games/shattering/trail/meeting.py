"""How a meeting begins: the encounter die, or whoever keeps a hidden place."""

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import goods
from soloslinger.games.shattering.bestiary import roster, stats
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Encounter, State
from soloslinger.play.encounters import meetings
from soloslinger.play.encounters.meetings import Holds, Who
from soloslinger.play.map import rumours
from soloslinger.play.scenes.stage import to_win
from soloslinger.play.state import Goods
from soloslinger.play.trade.goods import priced


class Guns(Struct):
    table: str


def roll_encounter(state: State, w: Warden) -> None:
    row, roll = w.table("Encounter die", "encounter-die")
    w.add(f"{row.text} ({roll}).", story=False)
    state.met_on = state.day
    who = meetings.roll_who(state, w, row.read(Guns).table)
    met = begin(state, w, who)
    if who.takes:
        met.takes, met.gives = priced(goods.CURRENCY, w, who.takes), who.gives


def begin(state: State, w: Warden, who: Who) -> Encounter:
    kinds = roster(w.tables).muster([who.foes or rules(w.tables).stranger])
    met = Encounter(who.title, kinds, "hostile", who.talks, pronoun=who.pronoun)
    if not who.ambush and "hostile" in stats(w.tables, kinds[0]).traits:
        w.tell("They are **hostile**." if who.talks else "It means you harm: **hostile**.")
    else:
        meetings.react(state, w, met, who.ambush)
    meetings.present(state, w, met)
    return met


def feature(state: State, w: Warden, row: Row) -> None:
    found, title = row.read(Holds), w.page.title
    if found.takes:
        met = Encounter(title, roster(w.tables).muster(["settler"]), "talkative", True)
        # A memory costs a point of CHA, since a stat here has few to lose.
        takes = replace(found.takes, heart="1" if found.takes.heart else "")
        meetings.propose(goods.CURRENCY, state, w, met, replace(found, takes=takes))
    elif found.holds == "gunslinger":
        begin(state, w, Who(title, talks=True))
    elif found.holds == "relic" and not to_win(state, row):
        goods.gain(state, w, Goods(relic=True))
    else:
        rumours.mark(state, w, found.holds)
