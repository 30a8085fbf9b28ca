"""The tale goes on: with an heir to the gun, a companion or a stranger."""

from collections.abc import Callable

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing
from soloslinger.games.lead import worlds
from soloslinger.games.lead.creation import make_gunslinger
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.quest import course
from soloslinger.games.lead.saves import named
from soloslinger.games.lead.state import ABILITIES, Companion, Gunslinger, State
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heir
from soloslinger.play.sheet import flagged
from soloslinger.play.trail import phases

Maker = Callable[[Warden, Wishes, dict[str, str]], Gunslinger]


def friends(state: State) -> dict[str, Companion]:
    return {ally.name: ally for ally in state.company if ally.kind != "beast"}


def heirs(state: State) -> dict[str, Heir]:
    legacy = listing(flagged({"the gun": state.armed, "the Quest": state.gunslinger.quest}))
    found = {"kin": Heir(f"An heir, who takes up {legacy or 'the tale'}")}
    for at, name in enumerate(friends(state)):
        found[name] = Heir(f"{name}, who rode beside you", "" if at else "hireling")
    return found | {"stranger": Heir("A stranger, starting afresh")}


def inherit(state: State, w: Warden, who: str, wishes: Wishes, make: Maker | None = None) -> None:
    old, friend = state.gunslinger, friends(state).get(who)
    left = [] if who == "stranger" else [friend.gun if friend else None, old.gun]
    gun = next((it for it in left if it and it.fault != "lost"), None)
    fixed = {"quest": old.quest} if left and old.quest else {}
    if gun:
        fixed["gun"] = guns.make_name(w.tables, gun)
        if gun.grip:
            fixed["grip"] = gun.grip
        if gun.engraving:
            fixed["engraving"] = gun.engraving
    if friend:
        fixed |= scores(w, friend)
    had = state.past_quests = course.quests_had(state)
    new = make(w, wishes, fixed) if make else make_gunslinger(w, wishes, fixed, had)
    if gun and gun.name == new.gun.name:
        new.gun.modified, new.gun.fault, new.gun.shots = gun.modified, gun.fault, gun.shots
    if friend:
        state.company = [ally for ally in state.company if ally is not friend]
        new.untrained = friend.kind != "gunslinger"
    phases.next_day(state)
    state.relics_left |= old.relics
    state.within_reach += [*old.pack, *old.relics, *(friend.pack if friend else [])]
    w.tell(f"Day {state.day} dawns.", story=False)
    if old.pack:
        w.add("The old pack lies here, for the taking.")
    new.deeds = old.deeds.for_heir(state.day)
    state.gunslinger = new
    state.goals = {spot: goal for spot, goal in state.goals.items() if goal.kind != "caller"}
    pass_on_order(state, new.name)
    worlds.keep_weather(state, w)
    state.knacks, state.lessons, state.learned = [], [], []
    if new.quest == old.quest:
        new.milestones = old.milestones
    else:
        course.point_the_way(state, w)


def pass_on_order(state: State, heir: str) -> None:
    """The heir joins the Order. One that is empty or sundered takes nobody new, and is over."""
    order = state.order
    if not order or heir in order.members:
        return
    if order.members and order.bond != "sundered":
        order.members.append(heir)
    else:
        state.order = None


def scores(w: Warden, friend: Companion) -> dict[str, str]:
    tops = {
        named(w, score).lower(): getattr(friend, f"max_{score}") for score in ("grit", *ABILITIES)
    }
    return {"name": friend.name} | {key: str(max(top, 1)) for key, top in tops.items()}
