"""The odds of a fight, found by playing it many times with the real rules."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import aftermath, rounds
from soloslinger.games.lead.combat.opening import catches_unawares, open_fight
from soloslinger.games.lead.state import State
from soloslinger.story.fighting import chances
from soloslinger.story.fighting.chances import Odds, Trial


def simulate(state: State, w: Warden, kinds: list[str] | None, fights: int) -> Odds:
    """Against those kinds of foe or, with none, the fight or the encounter under way."""
    start = chances.bare(state)
    start.goals = {}
    if kinds or not start.fight:
        met = not kinds and start.encounter is not None
        kinds = kinds or (start.encounter.foes if start.encounter else [])
        surprised = w.given("surprised") or catches_unawares(start, w, kinds, met)
        open_fight(start, w, kinds, surprised, met)
        start.gunslinger.out = ""
    return chances.trials(start, w, fights, play_out)


def play_out(state: State, w: Warden) -> Trial:
    hero, fight = state.gunslinger, state.fight
    assert fight
    first, lead = fight.round, hero.lead + hero.gun.shots
    while not (ending := rounds.play(state, w, fight)):
        pass
    spent = lead - hero.lead - hero.gun.shots
    # Only a defeat has dice left that decide anything.
    if ending == "defeat":
        aftermath.finish(state, w, fight, ending)
    return ending if hero.fate == "alive" else "dead", fight.round - first, spent


def danger(state: State, w: Warden) -> str:
    return chances.danger(w, simulate(state, w, None, chances.GLANCE))
