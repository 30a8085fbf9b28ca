"""The odds of a fight, found by playing it many times with the real rules."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import harm
from soloslinger.games.meridian.combat import rounds
from soloslinger.games.meridian.state import State
from soloslinger.story.fighting import chances
from soloslinger.story.fighting.chances import Odds, Trial


def simulate(state: State, w: Warden, kinds: list[str], fights: int) -> Odds:
    """Against those kinds of foe or, with none, the fight or the encounter under way."""
    start = chances.bare(state)
    if kinds:
        rounds.open_fight(start, w, kinds, met=False)
    elif start.encounter and not start.fight:
        rounds.open_fight(start, w, start.encounter.foes, met=True)
    return chances.trials(start, w, fights, play_out)


def play_out(state: State, w: Warden) -> Trial:
    hero, fight = state.gunslinger, state.fight
    assert fight
    before, bullets = fight.round, hero.bullets + hero.shots
    while not (ending := rounds.play(state, w, fight)):
        pass
    harm.stanch(state, w)
    return (
        ending if hero.alive else "dead",
        fight.round - before,
        bullets - hero.bullets - hero.shots,
    )


def danger(state: State, w: Warden, kinds: list[str] | None = None) -> str:
    return chances.danger(w, simulate(state, w, kinds or [], chances.GLANCE))
