"""Meeting a demand for the gun, or for treasure."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.state import State
from soloslinger.play.ruleset import Tribute
from soloslinger.play.state import Thread


def gun(state: State, w: Warden) -> Tribute:
    met, hero = state.encounter, state.gunslinger
    assert met

    def pay() -> None:
        hero.gun.fault = "lost"
        thread = f"Get your gun back from {met.who or 'those who took it'}"
        state.threads[thread] = Thread("open", at=state.here)
        w.add(f"The holster hangs light. A thread is open: **{thread}**.")
        losses.test_order(state, w, hero)

    return Tribute("your gun", pay)


def treasure(state: State, w: Warden, item: str) -> Tribute:
    """An item for each gunslinger. Companions keep no pack, so all come out of the one."""
    hero = state.gunslinger
    due = 1 + sum(ally.kind == "gunslinger" for ally in state.company)
    price = f"{counted(due, 'item')} from your pack"

    def pay() -> None:
        load.hand_over(hero, w, load.spare(hero, w.tables), item)
        for _ in range(due - 1):
            load.hand_over(hero, w, load.spare(hero, w.tables), "")

    spare = len(load.spare(hero, w.tables))
    short = f"That takes {price}, and you have {spare} besides what you wear."
    return Tribute(price, pay, short if spare < due else "")
