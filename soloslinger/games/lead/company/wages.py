"""What hirelings are owed."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.state import State


def pay(state: State, w: Warden, days: int) -> None:
    hero = state.gunslinger
    for hireling in [ally for ally in state.company if ally.pay]:
        due = hireling.pay * days
        if hero.lead >= due:
            hero.lead -= due
            w.add(f"You pay {hireling.name} {due} Lead.", story=False)
        else:
            losses.leave(state, hireling)
            w.add(
                f"You cannot find the {due} Lead that {hireling.name} is owed, and they **leave**."
            )


def share(state: State, w: Warden, lead: int) -> None:
    """Hirelings who take no wage take an even share of Lead that has just been won."""
    sharers = [ally for ally in state.company if ally.kind == "hireling" and not ally.pay]
    if cut := lead // (len(sharers) + 1):
        for hireling in sharers:
            state.gunslinger.lead -= cut
            w.add(f"{hireling.name} takes a share of {cut}.", story=False)
