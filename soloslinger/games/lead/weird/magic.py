"""Lost magic, the chaos slips that it tears, and the Die of Fate."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import Gunslinging, State
from soloslinger.play.actions import action
from soloslinger.play.map import hexes


class Casting(Struct):
    works: bool = False
    stray: bool = False
    chaos: bool = False


@action("spell", Gunslinging, "peace")
def spell(state: State, w: Warden, intent: str = "") -> None:
    intent = w.write("What do you cast?", intent, needed="intent")
    w.head(f"Lost magic: {intent}", theme="ritual")
    cast(state, w)


def cast(state: State, w: Warden) -> bool:
    row, roll = w.table("Lost magic", "lost-magic")
    result, w.page.outcome = row.read(Casting), row.text.lower()
    w.tell(f"**{row.text}** ({roll}).")
    if result.stray:
        w.add(w.random.text("unintended-magic", state.seen))
    if result.chaos:
        hexes.mark(state, "chaos")
        hear_chaos(state, w)
    return result.works


def hear_chaos(state: State, w: Warden) -> None:
    hero = state.gunslinger
    ears = roll_save(w, "STR", hero.STR)
    w.tell(f"The chaos slip shrieks: {ears}.")
    if not ears:
        w.add("You are deaf for hours.")
        hardship.tire(state, w)
    will = roll_save(w, "HRT", hero.HRT)
    w.add(f"It calls you nearer: {will}.")
    if not will:
        # Nobody chose this risk, so it may cost Grit but never a life.
        roll = w.roll("Tentacles", rules(w.tables).tentacles)
        w.add(f"Black arms close on you, for {roll.total} ({roll}), and you tear free.")
        hero.grit = max(hero.grit - roll.total, 0)


@action("fate", State)
def fate(state: State, w: Warden, question: str = "") -> None:
    question = w.write("What is left to chance?", question) or "The Die of Fate"
    roll = w.roll("Die of Fate", "d6")
    kind = roll.total >= rules(w.tables).survives
    w.head(question, "good luck" if kind else "bad luck", "favour" if kind else "sorrow")
    w.tell(f"The Die of Fate ({roll}): **{w.page.outcome}**.")
