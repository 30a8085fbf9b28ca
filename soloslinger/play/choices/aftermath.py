"""What is seen to after every action: scenes that are over, promises, and scenes that are due."""

from soloslinger.engine.warden import Warden
from soloslinger.play.choices import effects, lasting
from soloslinger.play.people import promises
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.scenes import returns, script, stage
from soloslinger.play.sites import rooms


def settle(game: Ruleset[S], state: S, w: Warden) -> None:
    if state.fight:
        game.follow_up(state, w)
        return
    state.ground = None
    if state.alive:
        promises.come_due(state, w)
    if state.spent:
        state.spent = {at: tried for at, tried in state.spent.items() if at in state.landmarks()}
    if state.scene:
        end_scene(game, state, w)
    game.follow_up(state, w)
    if state.visit:
        rooms.settle(state, w)
    if any(later.now for later in state.later):
        returns.come(state, w, only_now=True)


def end_scene(game: Ruleset[S], state: S, w: Warden) -> None:
    """A scene lasts while the hero is there, and while any encounter or fight of its own does."""
    scene, met = state.scene, state.encounter
    assert scene
    if scene.fought_for and state.alive and (now := stage.current(state, w)):
        _, written = now
        path, scene.fought_for = scene.fought_for, []
        answer = "yes" if scene.won else "no"
        outcome = script.outcome_at(written, path)
        if outcome and answer in outcome.branches:
            effects.play(game, state, w, scene, written, [*path, answer])
        elif outcome and scene.won:
            effects.conclude(game, state, w, scene, written, outcome)
        elif outcome:
            lasting.lose_fight(state, w, scene, written.choices[int(path[0]) - 1].label)
        if state.scene is not scene or state.fight:
            return
    if not state.alive or scene.at != state.here:
        scene.beneath = None
        effects.close(game, state, w, done=False)
    elif scene.foes and not (met and met.foes == scene.foes):
        effects.close(game, state, w, done=bool(scene.won))
