"""Setting a fight up before anyone has acted, and clearing it away."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering.bestiary import line_up, roster
from soloslinger.games.shattering.state import RANGES, Fight, Opening, State
from soloslinger.play.encounters import names
from soloslinger.play.map import land
from soloslinger.play.ruleset import Orders


def set_up(
    state: State, w: Warden, kinds: list[str], met: bool, orders: Orders, opening: Opening
) -> None:
    """Set a fight up. If these are the foes that were `met`, what hung on that hangs on this."""
    hero = state.gunslinger
    encounter = state.encounter if met else None
    if opening == "draw" and orders.surprised:
        opening = "attack"
    if encounter and encounter.ambush and orders.surprised is not False:
        opening = "ambush"
    usual = "close" if land.terrain(state, w.tables).safe else "medium"
    foes = line_up(w.tables, kinds, RANGES.named(orders.range or usual))
    if encounter and (known := names.given(state, w, encounter)):
        roster(w.tables).name_leader(foes, known)
    stand_down(state)
    if opening == "stalk":
        hero.cover, hero.gait = True, "walk"
        hero.aim, hero.aim_at = 1, foes[0].name
    for_bounty = bool(encounter and encounter.for_bounty)
    state.fight = Fight(0, foes, opening, for_bounty=for_bounty)
    state.encounter = None


def stand_down(state: State) -> None:
    hero = state.gunslinger
    state.fight = None
    hero.out = hero.down = hero.aim_at = ""
    hero.skips = hero.cover = hero.moving = hero.has_thrown = False
    hero.place = hero.aim = 0
