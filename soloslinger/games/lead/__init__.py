"""We Deal in Lead."""

from typing import TypeVar

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import (
    goals,
    goods,
    heirs,
    offers,
    pack,
    saves,
    sheet,
    values,
)
from soloslinger.games.lead.combat import fight
from soloslinger.games.lead.quest import upkeep
from soloslinger.games.lead.state import Gunslinging, State
from soloslinger.games.lead.trail import encounter, rest, travel
from soloslinger.play.actions import Action, Offer
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import (
    Answer,
    Heirs,
    Ruleset,
    Sheets,
    Town,
    Values,
)
from soloslinger.play.state import Scene

S = TypeVar("S", bound=State)


class Lead(Ruleset[S]):
    """The rules, for this game's state or that of another in its family."""

    saves = saves
    sheets: Sheets[S] = sheet
    values: Values[S] = values
    heirs: Heirs[S] = heirs
    trade = goods
    pack = pack
    rests = rest
    trail = travel
    encounters = encounter
    fights = fight

    def strain(self, state: S, w: Warden) -> str:
        return travel.strain(state, w)

    def create(self, w: Warden, wishes: Wishes) -> S:
        # Even a module that is never run takes time to find, and few commands need this one.
        from soloslinger.games.lead import creation

        return creation.create(self.state, w, creation.make_gunslinger(w, wishes, {}))

    def offers(self, state: S, w: Warden) -> list[Offer]:
        return offers.offers(self, state, w)

    def hindrance(self, state: S, action: Action[...]) -> str:
        return "You are helpless." if state.helpless and action.kind not in ("rest", "save") else ""

    def win_goal(self, state: S, w: Warden, scene: Scene) -> None:
        goals.win_by(state, w, scene)

    def face_goal(self, state: S, w: Warden) -> bool:
        return goals.face(state, w)

    def check_tables(self, tables: Library) -> None:
        from soloslinger.games.lead import checking

        checking.check_tables(tables)

    @property
    def town(self) -> Town[S]:
        from soloslinger.games.lead.town import services

        return services


class Questing(Lead[Gunslinging]):
    """We Deal in Lead itself, which adds the Quest to the rules of its family."""

    def choices(self, state: Gunslinging, w: Warden) -> list[Answer]:
        # Most turns have no choice of the Quest's, and need not load it.
        if state.gunslinger.quest and not state.ending and not state.lessons:
            return []
        return upkeep.choices(state, w)

    def scene_over(self, state: Gunslinging, w: Warden, scene: Scene, *, done: bool) -> None:
        upkeep.scene_over(state, scene, done=done)

    def move_rival(self, state: Gunslinging, w: Warden, days: int) -> None:
        upkeep.move_rival(state, w, days)

    def follow_up(self, state: Gunslinging, w: Warden) -> None:
        rival = state.rival
        rival_may_move = rival and (rival.due or rival.counted < state.day or state.spent)
        # Most turns leave the Quest as it was, and need not load it.
        if state.alive and (state.ending or rival_may_move):
            upkeep.follow_up(state, w)


GAME = Questing("We Deal in Lead", Gunslinging, "story", "lead")
