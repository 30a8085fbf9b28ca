"""Lost magic, the chaos slips that it tears, and the Die of Fate."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship
from soloslinger.games.lead.combat import aftermath
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import State
from soloslinger.story.country import hexes


class Casting(Struct):
    works: bool = False
    stray: bool = False
    chaos: bool = False


def spell(state: State, w: Warden) -> None:
    w.head(f"Lost magic: {w.write('intent', 'What do you cast?')}", theme="ritual")
    cast(state, w)


def cast(state: State, w: Warden) -> bool:
    row, roll = w.table("Lost magic", "lost-magic")
    result, w.page.outcome = row.read(Casting), row.text.lower()
    w.tell(f"**{row.text}** ({roll}).")
    if result.stray:
        w.add(w.colour.text("unintended-magic", state.seen))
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


def face_tentacles(state: State, w: Warden) -> None:
    roll = w.roll("Tentacles", rules(w.tables).tentacles)
    w.add(f"Black arms close on you, for {roll.total} ({roll}).")
    aftermath.mishap(state, w, roll.total, "in a chaos slip")


def fate(state: State, w: Warden) -> None:
    question = w.write("question", "What is left to chance?", "") or "The Die of Fate"
    roll = w.roll("Die of Fate", "d6")
    kind = roll.total >= rules(w.tables).survives
    w.head(question, "good luck" if kind else "bad luck", "favour" if kind else "sorrow")
    w.tell(f"The Die of Fate ({roll}): **{w.page.outcome}**.")
