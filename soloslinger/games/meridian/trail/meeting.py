"""How an encounter begins: who it is, whether you can bear it, and what they want."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import flight, harm
from soloslinger.games.meridian.bestiary import STAT, roster, stranger_line, terror
from soloslinger.games.meridian.goods import CURRENCY
from soloslinger.games.meridian.state import Bounty, State
from soloslinger.play.encounters import meetings
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.state import Encounter
from soloslinger.play.trade import goods


def living(state: State, w: Warden) -> None:
    begin(state, w, meetings.roll_who(state, w, "living-encounters"))


def unquiet(state: State, w: Warden) -> None:
    begin(state, w, meetings.roll_who(state, w, "unquiet-encounters"))


def stranger(w: Warden, title: str, name: str = "Stranger") -> Encounter:
    """Someone with no stat line of their own."""
    # A name that reads as a stat would spoil the line.
    if STAT.search(f"{name}: 0"):
        name = "Stranger"
    return Encounter(title, [f"{name}: {stranger_line(w.tables)}"], "talkative", talks=True)


def begin(state: State, w: Warden, who: Who) -> None:
    met = stranger(w, who.title)
    met.foes = roster(w.tables).muster([who.foes]) or met.foes
    met.talks, met.pronoun = who.talks, who.pronoun
    meetings.react(state, w, met, who.ambush)
    if who.takes:
        met.takes, met.gives = goods.priced(CURRENCY, w, who.takes), who.gives
    confront(state, w, met)


def quarry(state: State, w: Warden, bounty: Bounty) -> None:
    w.head(bounty.title, "bounty", "encounter")
    w.tell(f"**The bounty.** {bounty.scene} You are expected.")
    confront(state, w, Encounter(bounty.title, bounty.foes, "hostile"))


def confront(state: State, w: Warden, met: Encounter) -> None:
    meetings.present(state, w, met)
    if target := terror(w.tables, met.foes):
        harm.fear(state, w, target)
        flight.bolt(state, w)
