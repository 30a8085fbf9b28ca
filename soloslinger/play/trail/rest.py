"""`rest`: choosing one of the game's kinds of rest, and getting clear to take it."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import Offer, labels, procedure
from soloslinger.play.choices import aftermath
from soloslinger.play.encounters import answers
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.scenes import returns
from soloslinger.play.sites import alarm
from soloslinger.play.state import Adventure


@procedure("rest", "calm")
def rest(
    game: Ruleset[S],
    state: S,
    w: Warden,
    kind: str = "",
    reload: bool | None = None,
    price: bool | None = None,
) -> None:
    kinds = game.rests.kinds(state, w)
    kind = w.choose(
        "How do you rest?",
        list(kinds) if kind else labels(offers(game, state, w)),
        kind,
        default=game.rests.fitting(state, w),
        needed="kind",
        what="rest",
        aliases={each.alias: name for name, each in kinds.items() if each.alias},
    )
    if kinds[kind].barred:
        raise Refused(kinds[kind].barred)
    if not gets_away(game, state, w):
        return
    scene = state.scene
    before = state.when()
    game.rests.rest(state, w, kind, reload, price)
    time_passed = state.when() != before
    alarm.move(state, w, 2 if time_passed else 1)
    if time_passed:
        # The moment has passed for whatever scene was open, and for any edge.
        state.edge = 0
        if state.scene and scene is state.scene.beneath:
            state.scene.beneath = None
        if state.scene is scene:
            state.scene = None
        aftermath.settle(game, state, w)
        let_scenes_come(state, w)


def let_scenes_come(state: Adventure, w: Warden) -> None:
    if not state.at_quest_ending():
        returns.come(state, w)


def offers(game: Ruleset[S], state: S, w: Warden) -> dict[str, Offer]:
    def stakes(does: str) -> str:
        return ", ".join(filter(None, [does, "raises the alarm" if alarm.live(state) else ""]))

    return {
        name: Offer(it.label, rest(name), stakes(it.does), None, it.barred, "Rest", "standing")
        for name, it in game.rests.kinds(state, w).items()
        if not it.idle
    }


def gets_away(game: Ruleset[S], state: S, w: Warden) -> bool:
    # Asking only when someone waits spares most turns the loading of the rules of fights.
    return not state.encounter or answers.move_on(game, state, w)
