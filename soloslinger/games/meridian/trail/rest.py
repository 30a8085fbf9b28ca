"""Rest: a breather, a night with one task, or a week with a healer."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.meridian import gear, goods, harm, town, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import encounter, meeting
from soloslinger.story.country import hexes, land, trail
from soloslinger.story.folk import meetings, prices
from soloslinger.story.tale import Goods

WEEK = 7
TASKS = {
    "mend": "Mend, and sleep (Blood returns)",
    "settle": "Settle your mind, and sleep (Nerve returns)",
    "watch": "Keep watch (nothing finds you)",
    "hunt": "Set snares, and sleep (food, perhaps)",
}
NIGHTS = ("night", "camp")


def options(state: State, w: Warden) -> dict[str, str]:
    """The rests that would do some good now."""
    hero = state.gunslinger
    blood, nerve = missing(state, w)
    if land.terrain(state, w.tables).safe:
        found = {"night": "Sleep under a roof (Blood and Nerve return)"}
    else:
        idle = {"mend": not blood and not needs_sleep(state, w), "settle": not nerve}
        found = {task: label for task, label in TASKS.items() if not idle.get(task)}
    if (blood or nerve) and hero.breathed != state.day:
        found["breather"] = "Take a breather (a little of both, once a day)"
    if town.offers(state, w.tables, "healer") and (
        hero.wounds or traits.suffers(hero, w.tables, "healer")
    ):
        found["week"] = f"A week with the healer (${rules(w.tables).healer}: Wounds heal)"
    return found


def missing(state: State, w: Warden) -> tuple[int, int]:
    hero = state.gunslinger
    return (
        traits.max_blood(hero, w.tables) - hero.blood,
        traits.max_nerve(hero, w.tables) - hero.nerve,
    )


def needs_sleep(state: State, w: Warden) -> bool:
    return bool(state.gunslinger.bled) or traits.suffers(state.gunslinger, w.tables, "sleep")


def fitting(state: State, w: Warden) -> str:
    blood, nerve = missing(state, w)
    if blood or nerve or needs_sleep(state, w):
        return "mend" if blood >= nerve else "settle"
    return "watch" if state.gunslinger.rations > 2 else "hunt"


def choose_task(state: State, w: Warden) -> str:
    tasks = {task: label for task, label in options(state, w).items() if task in TASKS}
    return (
        w.choose("", "How do you spend the night?", tasks, fitting(state, w)) if tasks else "mend"
    )


def rest(state: State, w: Warden) -> None:
    offered = options(state, w)
    usual = "night" if "night" in offered else fitting(state, w)
    kinds = [*NIGHTS, *TASKS, "breather", "week"] if w.said("kind") else offered
    kind = w.choose("kind", "How do you rest?", kinds, usual, needed=True, what="rest")
    if kind == "week":
        town.need(state, w, "healer", "healer")
    if kind == "breather" and state.gunslinger.breathed == state.day:
        raise Refused("You have had today's breather. Sleep with: soloslinger rest night")
    if not encounter.move_on(state, w):
        return
    if kind == "breather":
        breather(state, w)
    elif kind == "week":
        week(state, w)
    else:
        night(state, w, find(kind, TASKS) or choose_task(state, w))


def breather(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(f"A breather at {hexes.at(state).name}", "breather", "breather")
    w.tell(w.colour.text("breathers", state.seen))
    hero.breathed = state.day
    gear.reload(hero, w.tables)
    for score in ("blood", "nerve"):
        harm.recover(hero, w, score, rules(w.tables).breather)


def eat(state: State, w: Warden) -> bool:
    hero = state.gunslinger
    if fed := hero.rations > 0:
        hero.rations = max(hero.rations - 1 - traits.of(hero, w.tables).appetite, 0)
    else:
        w.add("You have **nothing to eat**.")
        harm.exact(state, w, "hunger", "of hunger")
    return fed


def night(state: State, w: Warden, task: str) -> None:
    hero, book, indoors = state.gunslinger, rules(w.tables), land.terrain(state, w.tables).safe
    if task == "hunt" and trail.forage(state, w, bonus=hero.wits > 1):
        goods.receive(state, w, Goods(rations=land.trail(w.tables).foraged))
    w.head(f"A night at {hexes.at(state).name}", "night", "night")
    scenes = "nights-indoors" if indoors else "watches" if task == "watch" else "nights"
    w.tell(w.colour.text(scenes, state.seen))
    gear.reload(hero, w.tables)
    if indoors or task != "watch":
        traits.expire(hero, w.tables, "sleep")
        hero.bled = 0
    if eat(state, w):
        for score, chosen, bonus in (
            ("blood", "mend", hero.grit),
            ("nerve", "settle", hero.presence),
        ):
            if indoors or task == chosen:
                harm.recover(hero, w, score, book.recovery, bonus)
    if not hero.alive:
        return
    having = traits.of(hero, w.tables)
    harm.suffer(state, w, harm.Toll(doom=having.nightly_doom), "")
    if task != "watch":
        meetings.disturb(state, w, book.disturbed + having.lure, meeting.unquiet)
    break_day(state, w)


def week(state: State, w: Warden) -> None:
    hero, fee = state.gunslinger, rules(w.tables).healer
    w.head(f"A week at {hexes.at(state).name}", "week", "week")
    if not prices.instead(state, w, short=hero.dollars < fee):
        if hero.dollars < fee:
            raise Refused(f"The healer asks ${fee}, and you have ${hero.dollars}. Try --price.")
        hero.dollars -= fee
    w.tell(w.colour.text("weeks", state.seen))
    harm.restore(hero, w)
    gear.reload(hero, w.tables)
    hero.nerve = traits.max_nerve(hero, w.tables)
    state.day += WEEK - 1
    break_day(state, w)


def break_day(state: State, w: Warden) -> None:
    trail.next_day(state)
    traits.expire(state.gunslinger, w.tables, "dawn")
    w.tell(f"Day {state.day} dawns.")
