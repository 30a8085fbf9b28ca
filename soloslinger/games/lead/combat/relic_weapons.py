"""Firing the relic weapons from beyond the slip doors."""

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import capital, counted, listing
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import damage
from soloslinger.games.lead.combat.damage import Blow, Stroke
from soloslinger.games.lead.combat.moves import Turn, aim, in_reach
from soloslinger.games.lead.gear import relics
from soloslinger.games.lead.gear.relics import Relic, Setting
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import Gunslinger
from soloslinger.play.actions import Offer, labels
from soloslinger.play.fights.fight import fight
from soloslinger.play.ruleset import Orders


def toll(way: Setting) -> str:
    return f"runs out on 1 in a {way.exhaustion}" if way.exhaustion else counted(way.cost, "charge")


def settings(hero: Gunslinger, name: str, relic: Relic) -> dict[str, Offer]:
    """A relic weapon's ways of firing."""
    return {
        key: Offer(
            f"{name}: {key}",
            fight(Orders(do="use", item=name, setting=key)),
            f"{way.damage}, {toll(way)}",
            barred=relics.too_few(hero, name, relic, way),
            group="Use",
        )
        for key, way in relic.settings.items()
    }


def choose_setting(turn: Turn, name: str, relic: Relic) -> tuple[str, Setting]:
    ways, given = settings(turn.state.gunslinger, name, relic), turn.orders.setting
    options = labels(ways) if labels(ways) and not given else list(ways)
    chosen = turn.w.choose("How?", options, given, what="setting")
    if ways[chosen].barred:
        raise Refused(ways[chosen].barred)
    return chosen, relic.settings[chosen]


def unleash(turn: Turn, name: str, relic: Relic) -> None:
    w, hero = turn.w, turn.state.gunslinger
    chosen, way = choose_setting(turn, name, relic)
    targets = in_reach(turn, aim(turn, turn.fight.standing, way.targets), way.reach)
    if not targets:
        return
    w.tell(f"The **{name}** ({chosen}) speaks to {listing(foe.called for foe in targets)}.")
    if relic.voice:
        w.add(w.random.text(relic.voice))
    die = dice.parse(way.damage).terms[0]
    count = die.count * relics.level(hero, name, relic)
    stroke = Stroke(
        f"{count if count > 1 else ''}d{die.sides}", blast=way.targets > 1, artefact=True
    )
    turn.blows = damage.roll_blows(w, stroke, targets)
    if way.save_for_half:
        for blow in turn.blows:
            dodge(turn, blow)
    hero.relics[name] -= way.cost
    if way.exhaustion:
        roll = w.roll("Exhaustion", way.exhaustion)
        if roll.total == 1:
            hero.relics[name] -= 1
            w.add(f"It **runs out** ({roll}).")
        else:
            w.add(f"It has more in it ({roll}).")


def dodge(turn: Turn, blow: Blow) -> None:
    foe = blow.target
    dodged = roll_save(turn.w, "DEX", stats(turn.w.tables, foe.kind).DEX, who=foe.name)
    if dodged:
        blow.amount //= 2
    turn.w.add(f"{capital(foe.called)}: {dodged}{', for half' if dodged else ''}.")
