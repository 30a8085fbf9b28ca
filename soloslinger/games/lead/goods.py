"""Goods changing hands: finds, bargains and the costs of rituals."""

from functools import partial

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead.combat import aftermath
from soloslinger.games.lead.gear import load, relics
from soloslinger.games.lead.gear.items import Item, item
from soloslinger.games.lead.harm import hardship, scars
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import State
from soloslinger.play.encounters.meetings import Holds
from soloslinger.play.map import rumours
from soloslinger.play.ruleset import Currency, Toil
from soloslinger.play.state import Goods
from soloslinger.play.trade import goods as shared

CURRENCY = Currency(
    fields={"lead": "lead", "rations": "rations", "gold": "gold"},
    names={"lead": "Lead", "rations": "rations", "gold": "gold", "heart": "Heart"},
    money="lead",
    toil="{} Fatigue",
)
amount = partial(shared.amount, CURRENCY)
describe = partial(shared.describe, CURRENCY)
fixed = partial(shared.fixed, CURRENCY)


def draw_cost(state: State, w: Warden, table: str) -> tuple[Row, Goods] | None:
    """A row of the table whose price can be paid, if there is one, with that price."""
    # Rows do not repeat until all have come up, so twice round meets each of them.
    for _ in range(2 * len(w.tables.table(table).rows)):
        row = w.random.draw(table, state.seen)
        price = fixed(w, row.read(Holds).takes or Goods())
        if not shared.cannot_pay(CURRENCY, state, w, price):
            return row, price
    return None


def pay(state: State, w: Warden, price: Goods, item: str = "") -> None:
    hero = state.gunslinger
    price = shared.priced(CURRENCY, w, price)
    shared.spend(CURRENCY, state, w, price)
    if price.item:
        # What is worn goes only by name, or when there is nothing else.
        spare = [] if item else load.spare(hero, w.tables)
        load.hand_over(hero, w, spare or load.carried(hero, w.tables), item)
    if price.fatigue:
        hardship.tire(state, w, price.fatigue)
    if price.heart:
        hardship.lose(state, w, hero, "HRT", w.random.number(price.heart), "")
    if price.promise:
        shared.promise(state, w, price.promise)


def toil(state: State, w: Warden, fatigue: int) -> Toil:
    return hardship.toil(state, w, fatigue)


def gain(state: State, w: Warden, found: Goods) -> None:
    hero = state.gunslinger
    for key in ("lead", "gold", "rations"):
        if notation := getattr(found, key):
            got = shared.got(CURRENCY, w, key, notation)
            if key == "rations":
                got = room_for(state, w, got)
            shared.change(CURRENCY, state, key, got)
    if found.item:
        pick_up(state, w, item(w.tables, found.item))
    if found.treasure:
        pick_up(state, w, item(w.tables, f"{found.treasure} (bulky, treasure)"))
    if found.heal:
        scars.mend_all(state, w, "healer")
        hardship.restore(hero)
        w.add("Your wounds close.")
    if found.relic:
        relics.come_upon(state, w)
    if found.rumour:
        rumours.rumour(state, w)
    load.warn_if_full(hero, w)


def harm(state: State, w: Warden, dice: str, cause: str) -> None:
    roll = w.roll("Harm", dice)
    w.add(f"You take {roll.total} damage ({roll}).", story=False)
    aftermath.mishap(state, w, max(roll.total, 0), cause)


def room_for(state: State, w: Warden, rations: int) -> int:
    hero, bundle = state.gunslinger, rules(w.tables).rations_per_slot
    room_in_last_bundle = -hero.rations % bundle
    room = max(load.free(hero, w.tables) - 1, 0) * bundle + room_in_last_bundle
    # Each hungry night brings more Fatigue, so a pack that is too full for food would stay so.
    if hero.deprived and room < (lacking := min(hardship.meal(state) - hero.rations, rations)):
        w.add(f"You are starving, and find room for {counted(lacking, 'ration')}.", story=False)
        return lacking
    if 0 < room < rations:
        w.add(f"You take {counted(room, 'ration')}, as more would fill your pack.", story=False)
    elif room < rations:
        w.add("Even one would fill your pack, so you go without.", story=False)
    return min(room, rations)


def pick_up(state: State, w: Warden, thing: Item) -> None:
    """Take a find, unless it would fill the pack and so cost all Grit."""
    hero = state.gunslinger
    room = load.room_after(hero, w.tables, thing)
    if room > 0 or room >= load.free(hero, w.tables):
        load.stow(hero, w.tables, thing)
        w.add(f"You take it: {load.describe(thing)}.", story=False)
    else:
        w.add(f"It would fill your pack, so it lies where it is: {load.describe(thing)}.")
        state.within_reach.append(thing.line)
