"""The tale goes on: with an heir to the gun, a companion or a stranger."""

from collections.abc import Callable

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import quest
from soloslinger.games.lead.creation import make_gunslinger
from soloslinger.games.lead.saves import named
from soloslinger.games.lead.state import ABILITIES, Companion, Deeds, Gunslinger, State
from soloslinger.games.lead.weird import worlds
from soloslinger.story.country import trail
from soloslinger.story.tale import Known


def heir(
    state: State, w: Warden, make: Callable[[Warden, dict[str, str]], Gunslinger] = make_gunslinger
) -> None:
    old = state.gunslinger
    if old.fate == "alive":
        raise Refused(f"{old.name} is alive, and the tale is still theirs.")
    friends = {ally.name: ally for ally in state.company if ally.kind != "beast"}
    options = {"kin": "An heir, who takes up the gun" + " and the Quest" * bool(old.quest)}
    options |= {name: f"{name}, who rode beside you" for name in friends}
    options["stranger"] = "A stranger, starting afresh"
    if w.said("who").lower() == "hireling" and friends:
        w.answers["who"] = next(iter(friends))
    who = w.choose("who", "Who carries on?", options, needed=True, what="heir")
    friend = friends.get(who)
    gun = None if who == "stranger" else (friend and friend.gun) or old.gun
    fixed = {"quest": old.quest} if gun and old.quest else {}
    if gun:
        fixed |= {"gun": gun.name} | {k: v for k in ("grip", "engraving") if (v := getattr(gun, k))}
    new = make(w, fixed | (scores(w, friend) if friend else {}))
    if gun and gun.name == new.gun.name and gun.fault != "lost":
        new.gun.modified, new.gun.fault, new.gun.shots = gun.modified, gun.fault, gun.shots
    if friend:
        promote(state, new, friend)
    trail.next_day(state)
    state.relics_left |= old.relics
    state.within_reach += [*old.pack, *old.relics]
    w.tell(f"Day {state.day} dawns." + " The old pack lies here, for the taking." * bool(old.pack))
    new.deeds = Deeds(heir=old.deeds.heir + 1, since=state.day)
    state.gunslinger = new
    state.cast[old.name] = Known(
        "person", f"the gunslinger who came before ({old.fate})", state.here, True
    )
    state.goals = {spot: goal for spot, goal in state.goals.items() if goal.kind != "caller"}
    if state.order and not state.order.members:
        state.order = None
    elif state.order and state.order.bond != "sundered" and new.name not in state.order.members:
        state.order.members.append(new.name)
    elif state.order and new.name not in state.order.members:
        state.order = None
    worlds.keep_weather(state, w)
    w.head(
        f"{new.name} {'rides in' if who == 'stranger' else 'takes up the tale'}",
        new.name,
        "opening",
    )
    if new.quest == old.quest:
        new.milestones = old.milestones
    else:
        quest.point_the_way(state, w)


def scores(w: Warden, friend: Companion) -> dict[str, str]:
    tops = {
        named(w, score).lower(): getattr(friend, f"max_{score}") for score in ("grit", *ABILITIES)
    }
    return {"name": friend.name} | {key: str(max(top, 1)) for key, top in tops.items()}


def promote(state: State, new: Gunslinger, friend: Companion) -> None:
    state.company = [ally for ally in state.company if ally is not friend]
    new.untrained = friend.kind != "gunslinger"
