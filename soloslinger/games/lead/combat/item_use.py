"""Using an item or a relic in a fight."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import relic_weapons
from soloslinger.games.lead.combat.moves import Turn, aim, in_reach, ready, wield, win_opening
from soloslinger.games.lead.gear import load, relics, using
from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.fights.fight import move


def use(turn: Turn) -> None:
    w, hero = turn.w, turn.state.gunslinger
    thing = using.choose_usable(turn.state, w, turn.orders.item)
    if thing.name in hero.relics and relics.is_weapon(w, thing.name):
        relic_weapons.unleash(turn, thing.name, relics.known(w.tables)[thing.name])
        return
    if not (thing.damage or "snares" in thing.qualities):
        using.apply(turn.state, w, thing)
        return
    foes = turn.fight.standing
    if thing.damage:
        most = len(foes) if "blast" in thing.qualities else 1
        foes = in_reach(turn, aim(turn, foes, most), thing.reach)
    if foes and ready(turn, thing):
        w.tell(f"You use your {thing.name.lower()}.")
        if thing.damage:
            wield(turn, thing, foes, [thing])
        else:
            win_opening(turn)
        if "spent" in thing.qualities:
            load.remove(hero, w.tables, thing)


def offers(state: State, w: Warden) -> list[Offer]:
    hero = state.gunslinger
    found: list[Offer] = []
    for name, thing in {thing.name: thing for thing in using.usable(state, w)}.items():
        if name in hero.relics and relics.is_weapon(w, name):
            found += relic_weapons.settings(hero, name, relics.known(w.tables)[name]).values()
        else:
            found.append(move("use", name, thing.damage, item=name))
    return found
