"""Rest: a breather, a night with one task, or a week with a healer."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import gear, goods, harm, town, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import meeting
from soloslinger.play.encounters import meetings
from soloslinger.play.map import hexes, land
from soloslinger.play.ruleset import Rest
from soloslinger.play.state import Goods
from soloslinger.play.trade import prices
from soloslinger.play.trail import phases

WEEK = 7
TASKS = ("mend", "settle", "watch", "hunt")


def kinds(state: State, w: Warden) -> dict[str, Rest]:
    hero, fee, indoors = state.gunslinger, rules(w.tables).healer, land.in_hamlet(state, w.tables)
    blood, nerve = missing(state, w)
    weary, healer = blood or needs_sleep(state, w), town.has(state, w.tables, "healer")
    hunger = "" if hero.rations else "with no food, you lose Blood and Nerve"
    return {
        "night": Rest(
            "Sleep under a roof", hunger or "Blood and Nerve return", idle=not indoors, alias="camp"
        ),
        "mend": Rest("Mend, and sleep", hunger or "Blood returns", idle=indoors or not weary),
        "settle": Rest(
            "Settle your mind, and sleep", hunger or "Nerve returns", idle=indoors or not nerve
        ),
        "watch": Rest("Keep watch", hunger or "nothing finds you", idle=indoors),
        "hunt": Rest("Set snares, and sleep", "food, perhaps", idle=indoors),
        "breather": Rest(
            "Take a breather",
            "a little Blood and Nerve, once a day",
            barred="You have had today's breather." if hero.breathed == state.day else "",
            idle=not (blood or nerve),
        ),
        "week": Rest(
            "A week with the healer",
            f"${fee}: Wounds heal",
            barred="" if healer else f"There is no healer here.{land.nearest(state, w.tables)}",
            # Those who are short are offered it at a price, among the errands.
            idle=not needs_healer(state, w) or hero.dollars < fee,
        ),
    }


def missing(state: State, w: Warden) -> tuple[int, int]:
    hero = state.gunslinger
    return (
        traits.max_blood(hero, w.tables) - hero.blood,
        traits.max_nerve(hero, w.tables) - hero.nerve,
    )


def needs_sleep(state: State, w: Warden) -> bool:
    return bool(state.gunslinger.bled) or traits.suffers(state.gunslinger, w.tables, "sleep")


def needs_healer(state: State, w: Warden) -> bool:
    return bool(state.gunslinger.wounds) or traits.suffers(state.gunslinger, w.tables, "healer")


def fitting(state: State, w: Warden) -> str:
    return "night" if land.in_hamlet(state, w.tables) else fitting_task(state, w)


def fitting_task(state: State, w: Warden) -> str:
    blood, nerve = missing(state, w)
    if blood or nerve or needs_sleep(state, w):
        return "mend" if blood >= nerve else "settle"
    return "watch" if state.gunslinger.rations > 2 else "hunt"


def choose_task(state: State, w: Warden) -> str:
    if land.in_hamlet(state, w.tables):
        return "mend"
    useful = {name: it for name, it in kinds(state, w).items() if name in TASKS and not it.idle}
    options = {name: f"{it.label} ({it.does})" for name, it in useful.items()}
    return w.choose("How do you spend the night?", options, default=fitting_task(state, w))


def rest(state: State, w: Warden, kind: str, reload: bool | None, price: bool | None) -> None:
    if kind == "breather":
        breather(state, w)
    elif kind == "week":
        week(state, w, price)
    else:
        night(state, w, kind if kind in TASKS else choose_task(state, w))


def breather(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(f"A breather at {hexes.at(state).name}", "breather", "breather")
    w.tell(w.random.text("breathers", state.seen))
    hero.breathed = state.day
    gear.reload(hero, w.tables)
    for score in ("blood", "nerve"):
        harm.recover(hero, w, score, rules(w.tables).breather)


def eat(state: State, w: Warden) -> bool:
    hero = state.gunslinger
    if not hero.rations:
        w.add("You have **nothing to eat**.")
        harm.take_toll(state, w, "hunger", "of hunger")
        return False
    hero.rations = max(hero.rations - 1 - traits.of(hero, w.tables).appetite, 0)
    return True


def night(state: State, w: Warden, task: str) -> None:
    hero, book, indoors = state.gunslinger, rules(w.tables), land.in_hamlet(state, w.tables)
    if task == "hunt" and phases.forage(state, w, bonus=hero.wits > 1):
        goods.gain(state, w, Goods(rations=land.trail(w.tables).foraged))
    w.head(f"A night at {hexes.at(state).name}", "night", "night")
    scenes = "watches" if task == "watch" else "nights"
    if indoors:
        scenes = "nights-indoors"
    w.tell(w.random.text(scenes, state.seen))
    gear.reload(hero, w.tables)
    if indoors:
        repair(state, w)
    if indoors or task != "watch":
        traits.expire(hero, w.tables, "sleep")
        hero.bled = 0
    if eat(state, w):
        if indoors or task == "mend":
            harm.recover(hero, w, "blood", book.recovery, hero.grit)
        if indoors or task == "settle":
            harm.recover(hero, w, "nerve", book.recovery, hero.presence)
    if not hero.alive:
        return
    having = traits.of(hero, w.tables)
    harm.suffer(state, w, harm.Toll(doom=having.nightly_doom), "")
    if task != "watch":
        meetings.disturb(state, w, book.disturbed + having.lure, lambda: meeting.unquiet(state, w))
    break_day(state, w)


def repair(state: State, w: Warden) -> None:
    for name in gear.mend(state.gunslinger, w.tables):
        w.add(f"Your {name.lower()} is mended.")


def week(state: State, w: Warden, price: bool | None) -> None:
    hero, fee = state.gunslinger, rules(w.tables).healer
    w.head(f"A week at {hexes.at(state).name}", "week", "week")
    if not prices.instead(state, w, price, short=hero.dollars < fee):
        if hero.dollars < fee:
            raise Refused(f"The healer asks ${fee}, and you have ${hero.dollars}. Try --price.")
        hero.dollars -= fee
    w.tell(w.random.text("weeks", state.seen))
    harm.restore(hero, w)
    repair(state, w)
    gear.reload(hero, w.tables)
    hero.nerve = traits.max_nerve(hero, w.tables)
    state.day += WEEK - 1
    break_day(state, w)


def break_day(state: State, w: Warden) -> None:
    phases.next_day(state)
    traits.expire(state.gunslinger, w.tables, "dawn")
    w.tell(f"Day {state.day} dawns.", story=False)
