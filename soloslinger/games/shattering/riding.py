"""A horse's four gaits."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering.checks import chance, check
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import GAITS, Gait, Gunslinger, State
from soloslinger.play.actions import Offer, action, labels


def within_reach(hero: Gunslinger, w: Warden) -> dict[Gait, int]:
    """The gaits that one turn could bring the horse to, each with its difficulty."""
    against, now = rules(w.tables).gaits, GAITS.index(hero.gait)
    steps = {gait: abs(at - now) for at, gait in enumerate(GAITS)}
    return {gait: against[n - 1] for gait, n in steps.items() if 0 < n <= len(against)}


def why_not(hero: Gunslinger, w: Warden, gait: str = "") -> str:
    if not hero.horse:
        return "You have nothing to ride."
    if hero.blown:
        return "Your horse will do no more than walk until dawn."
    if gait == hero.gait:
        return f"You are at a {gait} already."
    if gait and gait not in within_reach(hero, w):
        return f"No horse goes from a {hero.gait} to a {gait} at once. Take a gait between."
    return ""


def change_gait(hero: Gunslinger, w: Warden, name: str) -> bool:
    gait, against = next(pair for pair in within_reach(hero, w).items() if pair[0] == name)
    held = check(w, hero, "DEX", against)
    w.tell(f"You ask for a {gait}.")
    w.add(f"{held}.", story=False)
    hero.gait = gait if held else "walk"
    if not held:
        w.add("You **lose control** of your horse.")
    return bool(held)


def offers(hero: Gunslinger, w: Warden) -> dict[str, Offer]:
    return {
        gait: Offer(
            gait.title(),
            ride(gait),
            f"DEX against {against}",
            chance(hero.DEX, against),
            why_not(hero, w),
            "Change gait",
        )
        for gait, against in within_reach(hero, w).items()
    }


@action("ride", State, "calm")
def ride(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    if why := why_not(hero, w):
        raise Refused(why)
    near = labels(offers(hero, w))
    gait = w.choose(
        "What gait?", GAITS if what else near, what, default=list(near)[-1], what="gait"
    )
    if why := why_not(hero, w, gait):
        raise Refused(why)
    held = change_gait(hero, w, gait)
    w.head(f"To a {gait}", "success" if held else "failure")
    if not held:
        hero.blown = True
        w.add("By the time you have it in hand, it has nothing more to give today.")
    elif gait == GAITS[-1]:
        w.add("The next hex that you ride will take no time.")
