"""A drifter's errands: the offers that this game adds to the shared ones."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import endings, gear, hexcraft, levels, pack, rites, town, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail.rest import needs_healer
from soloslinger.play.actions import Offer
from soloslinger.play.map import hexes, land
from soloslinger.play.trade.pack import drop, use, wear
from soloslinger.play.trade.town import job, look_round
from soloslinger.play.trail.rest import rest


def errands(state: State, w: Warden) -> list[Offer]:
    hero = state.gunslinger
    found: list[Offer] = []
    if levels.due(hero, w.tables):
        found += levels.offers(hero, w.tables).values()
    found += with_the_pack(state, w)
    if not hexcraft.too_spent(hero, w.tables):
        found += hexcraft.offers(state, w).values()
    found += rites.offers(state, w)
    found += in_town(state, w)
    if hero.level > len(rules(w.tables).levels):
        found.append(Offer("Pass into legend", endings.retire()))
    return found


def with_the_pack(state: State, w: Warden) -> list[Offer]:
    hero, tables = state.gunslinger, w.tables
    found = [Offer(name, use(name), group="Use") for name in pack.helpful(hero, w)]
    for name in gear.spare_guns(hero, tables):
        found.append(Offer(gear.describe(tables, name), wear(name), group="Change guns"))
    if gear.load(hero, tables) > traits.carry(hero, tables):
        for name, label in pack.carried(state, w).items():
            found.append(Offer(label, drop(name), group="Drop"))
    return found


def in_town(state: State, w: Warden) -> list[Offer]:
    found = []
    if land.in_hamlet(state, w.tables):
        if town.KNOWN not in hexes.at(state).marks:
            found.append(Offer("Ask around", look_round()))
        if not state.open_bounty:
            found.append(Offer("Take a bounty", job()))
    short = state.gunslinger.dollars < rules(w.tables).healer
    if short and needs_healer(state, w) and town.has(state, w.tables, "healer"):
        stakes = "a price that is not money: Wounds heal"
        found.append(Offer("A week with the healer", rest("week", price=True), stakes))
    return found
