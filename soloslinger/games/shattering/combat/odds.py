"""The odds of a fight, found by playing it many times with the real rules."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import wounds
from soloslinger.games.shattering.combat import rounds
from soloslinger.games.shattering.combat.opening import open_fight
from soloslinger.games.shattering.state import State
from soloslinger.story.fighting import chances
from soloslinger.story.fighting.chances import Odds, Trial


def simulate(state: State, w: Warden, kinds: list[str] | None, fights: int) -> tuple[Odds, float]:
    """Against those kinds or, with none, whoever is here. Also gives how often you are hurt."""
    start, hurt = chances.bare(state), list[bool]()
    if kinds or not start.fight:
        open_fight(start, w, kinds or (start.encounter.foes if start.encounter else []), not kinds)

    def play_out(state: State, w: Warden) -> Trial:
        hero, fight = state.gunslinger, state.fight
        assert fight
        first, held = fight.round, hero.cartridges + hero.gun.shots
        while not (ending := rounds.play(state, w, fight)):
            pass
        if ending != "dead":
            hero.out = ""
            wounds.staunch(w, hero)
        hurt.append(hero.wounded and not hero.out)
        spent = held - hero.cartridges - hero.gun.shots
        return hero.out or ending, fight.round - first, spent

    return chances.trials(start, w, fights, play_out), sum(hurt) / fights


def needs_doctor(hurt: float) -> str:
    return f"In {hurt:.0%} of fights you survive a wound." if round(hurt, 2) else ""


def danger(state: State, w: Warden) -> str:
    odds, hurt = simulate(state, w, None, chances.GLANCE)
    return f"{chances.danger(w, odds)} {needs_doctor(hurt)}".strip()
