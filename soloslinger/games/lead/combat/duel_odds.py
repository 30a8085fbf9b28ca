"""Exact chances for a duel's one exchange."""

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead.bestiary import Stats, roster, stats
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.saves import save_chance
from soloslinger.games.lead.state import State


def gun_die(foe: Stats) -> str:
    return next((attack.damage for attack in foe.attacks if attack.gun), "")


def duellist(w: Warden, kinds: list[str]) -> Stats:
    """Who saves for the foes: the strongest heart among those with a gun."""
    blocks = [stats(w.tables, kind) for kind in kinds]
    armed = [foe for foe in blocks if gun_die(foe)]
    if not armed:
        group = capital(roster(w.tables).group_name(kinds))
        raise Refused(f"{group} cannot duel without a gun. Use fight, or duel a harrier.")
    return max(armed, key=lambda foe: foe.HRT)


def chance_to_fell(heart: int, die: str, strength: int) -> float:
    """The chance that a duellist's one shot drops its target."""

    def falls(amount: int) -> float:
        return 1 - save_chance(strength - amount) if amount < strength else 1

    damage, natural_one = dice.chances(die), dice.chances("d20")[1]
    ordinary = sum(p * falls(amount) for amount, p in damage.items())
    return natural_one * falls(max(damage)) + (save_chance(heart) - natural_one) * ordinary


def outcomes(state: State, w: Warden, foe: Stats) -> dict[str, float]:
    hero = state.gunslinger
    they = chance_to_fell(hero.HRT, guns.make(w.tables, hero.gun).damage, foe.STR)
    you = chance_to_fell(foe.HRT, gun_die(foe), hero.STR)
    return {
        "win": they * (1 - you),
        "lose": you * (1 - they),
        "both": they * you,
        "neither": (1 - they) * (1 - you),
    }


def warning(state: State, w: Warden, foe: Stats, foes: int) -> str:
    odds = outcomes(state, w, foe)
    told = (
        f"One on one: {odds['win']:.0%} that only they fall, {odds['lose']:.0%} that only you do, "
        f"{odds['both']:.0%} both, and {odds['neither']:.0%} that it becomes a fight."
    )
    return f"{told} But the others fire too, and the worst hit counts." if foes > 1 else told
