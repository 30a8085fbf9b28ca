"""The gunslinger's weapons, and how much harm each can be expected to do."""

from functools import lru_cache

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import shooting
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import guns, load
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import RANGES, Fight, Foe, State


def at_hand(state: State, w: Warden) -> list[Item]:
    things = load.carried(state.gunslinger, w.tables)
    hands = Item("Bare hands", "", "", damage=rules(w.tables).bare_hands)
    return [thing for thing in things if thing.damage and "spent" not in thing.qualities] + [hands]


def can_harm(w: Warden, thing: Item, foe: Foe) -> bool:
    return "relic" in thing.qualities or "immune" not in stats(w.tables, foe.kind).traits


def has_advantage(weapon: Item, arms: list[Item]) -> bool:
    """Whether the weapon is held in both hands, or is one of a pair among the arms."""
    has = weapon.qualities
    if "dual" in has and sum("dual" in other.qualities for other in arms) > 1:
        return True
    return "two-handed" in has or ("bulky" in has and weapon.reach == "close")


def undrawn(fight: Fight, weapon: Item) -> bool:
    return "bow" in weapon.qualities and not fight.nocked


@lru_cache(maxsize=256)
def mean(die: str, advantage: bool, armour: int) -> float:
    chances = dice.chances(f"2{die}kh1" if advantage else die)
    return sum(max(amount - armour, 0) * chance for amount, chance in chances.items())


def die_against(w: Warden, foe: Foe, die: str, blast: bool) -> str:
    massed = "detachment" in stats(w.tables, foe.kind).traits and not blast
    return rules(w.tables).diminished if massed else die


def blow(w: Warden, fight: Fight, weapon: Item, arms: list[Item], foe: Foe) -> float:
    """The weapon's mean damage to the foe, for each action that it takes."""
    if not can_harm(w, weapon, foe):
        return 0
    die = die_against(w, foe, weapon.damage, "blast" in weapon.qualities)
    harm = mean(die, has_advantage(weapon, arms), stats(w.tables, foe.kind).DEF)
    return harm / 2 if undrawn(fight, weapon) else harm


def best(w: Warden, fight: Fight, arms: list[Item], foe: Foe) -> Item:
    return max(
        arms,
        key=lambda weapon: (
            can_harm(w, weapon, foe),
            RANGES.within(foe, weapon.reach),
            blow(w, fight, weapon, arms, foe),
        ),
    )


def shot(state: State, w: Warden, fight: Fight, foe: Foe) -> float:
    """The mean damage of one plain shot at the foe, and at any others that its blast catches."""
    hero = state.gunslinger
    make, how = guns.make(w.tables, hero.gun), shooting.plain_shot(w, hero.gun)
    armour = 0 if shooting.pierces(state, make, hero.untrained) else stats(w.tables, foe.kind).DEF
    die = die_against(w, foe, make.damage, how.blast)
    caught = sum(RANGES.within(other, make.range) for other in fight.standing) if how.blast else 1
    hit = mean(die, how.advantage, armour)
    if not make.artefact:
        return hit * caught
    harm = {
        "maximum": dice.parse(die).totals()[-1] - armour,
        "hit": hit,
        "graze": mean(rules(w.tables).diminished, how.advantage, armour),
    }
    chances = shooting.chances(w.tables, losses.shoot_penalty(state, w, hero), hero.untrained)
    return caught * sum(chances.get(result, 0) * amount for result, amount in harm.items())
