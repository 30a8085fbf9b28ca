"""Scars: what they do at once, and what they do when they come due."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.harm import endings, hardship
from soloslinger.games.lead.saves import named, roll_save
from soloslinger.games.lead.state import Ability, Goal, Gunslinger, Scar, State
from soloslinger.play.map import hexes, land

DOOR_AWAY = 2
CALLER_AWAY = 3


class Mark(Struct):
    gloss: str = ""
    where: str = ""
    lose: dict[Ability, str] = {}
    grit: str = ""
    adds: bool = False
    save: bool = False
    spared: bool = False
    heart: str = ""
    dread: str = ""
    until: Literal["", "sleep", "healer", "found", "ritual", "critical"] = ""
    days: int = 0
    bars_heart: bool = False
    insight: str = ""
    shows: Literal["", "door", "caller"] = ""


def inflict(state: State, w: Warden, damage: int) -> None:
    hero, table = state.gunslinger, w.tables.table("scars")
    row = table.rows[table.index(damage)]
    mark = row.read(Mark)
    due = state.day + mark.days if mark.days else 0
    scar = Scar(row.text, row.low, mark.until, due, mark.bars_heart)
    hero.scars.append(scar)
    w.tell(f"Exactly 0 Grit leaves a scar: **{row.text}**.", story=False)
    w.add(w.random.expand(mark.gloss))
    if mark.where:
        place, roll = w.table("Scar", mark.where)
        scar.name += f" ({place.text.lower()})"
        w.add(f"{place.text} ({roll}).", story=False)
    for ability, notation in mark.lose.items():
        roll = w.roll(f"{ability} lost", notation)
        w.add(f"You lose {roll.total} {ability} ({roll}).", story=False)
        hardship.lose(state, w, hero, ability, roll.total, "of blood lost")
    if mark.save:
        test_heart(state, w, scar, mark)
    if mark.grit and not mark.until:
        toughen(hero, w, mark)
    if mark.shows:
        reveal_place(state, w, mark)


def test_heart(state: State, w: Warden, scar: Scar, mark: Mark) -> None:
    hero = state.gunslinger
    held = roll_save(w, "HRT", hero.HRT)
    w.add(f"{held}.", story=False)
    if held and mark.heart:
        gain = w.roll(f"Max {named(w, 'HRT')}", mark.heart)
        hero.max_HRT += gain.total
        w.add(f"Your max {named(w, 'HRT')} rises by {gain.total} ({gain}).")
    if not held and mark.dread:
        loss = w.roll(f"{named(w, 'HRT')} lost", mark.dread)
        w.add(f"You lose {loss.total} {named(w, 'HRT')} ({loss}).", story=False)
        hardship.lose(state, w, hero, "HRT", loss.total, "")
    if held and mark.spared:
        scar.until, scar.due = "", 0
        w.add("You keep hold of who you are.")
    elif scar.due:
        w.add(f"Without a ritual by day {scar.due}, you will go mad.")


def toughen(hero: Gunslinger, w: Warden, mark: Mark) -> None:
    roll = w.roll("Max Grit", mark.grit)
    new = hero.max_grit + roll.total if mark.adds else max(hero.max_grit, roll.total)
    w.add(f"You come out of it {'tougher' if new > hero.max_grit else 'no tougher'} ({roll}).")
    hero.max_grit = new


def reveal_place(state: State, w: Warden, mark: Mark) -> None:
    """Put on the map the place that a scar reveals."""
    if mark.shows == "caller":
        spot = land.rumoured(state, w, CALLER_AWAY)
        state.goals[spot] = Goal("caller", "The one who calls")
    else:
        spot = hexes.nearest(state, "door") or land.rumoured(state, w, DOOR_AWAY)
        hexes.mark(state, "door", spot=spot)
    w.add(f"You know the place: {land.directions(state, w.tables, spot)}.", story=False)


def mend(state: State, w: Warden, scar: Scar) -> None:
    table = w.tables.table("scars")
    mark = table.rows[table.index(scar.row)].read(Mark)
    scar.until, scar.due, scar.bars_heart = "", 0, False
    w.add(f"**{scar.name}** is behind you.", story=False)
    if mark.grit:
        toughen(state.gunslinger, w, mark)
    hero = state.gunslinger
    if mark.insight and hero.quest:
        hero.insight = hero.milestones + 1
        w.tell(f"**Insight.** {w.random.text(mark.insight, state.seen)}")
        w.add("At your next milestone, the saves that you choose to risk have advantage.")


def mend_all(state: State, w: Warden, until: str) -> None:
    for scar in state.gunslinger.suffers(until):
        mend(state, w, scar)


def come_due(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.fate == "alive" and any(0 < scar.due < state.day for scar in hero.scars):
        w.tell("The month is up, and the other life wins. You go **mad**.")
        endings.end(state, w, "mad", "Walked off as someone else")
