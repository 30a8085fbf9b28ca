"""We Deal in Lead."""

from typing import TypeVar

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.state import Gunslinging, State
from soloslinger.play.actions import Action, Offer
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import (
    Answer,
    Encounters,
    Fights,
    Heirs,
    Pack,
    Rests,
    Ruleset,
    Saves,
    Sheets,
    Town,
    Trade,
    Trail,
    Values,
)
from soloslinger.play.state import Scene

S = TypeVar("S", bound=State)


class Lead(Ruleset[S]):
    """The rules, for this game's state or that of another in its family."""

    def create(self, w: Warden, wishes: Wishes) -> S:
        from soloslinger.games.lead import creation

        return creation.create(self.state, w, creation.make_gunslinger(w, wishes, {}))

    def offers(self, state: S, w: Warden) -> list[Offer]:
        from soloslinger.games.lead.offers import offers

        return offers(self, state, w)

    def hindrance(self, state: S, action: Action[...]) -> str:
        return "You are helpless." if state.helpless and action.kind not in ("rest", "save") else ""

    def face_goal(self, state: S, w: Warden) -> bool:
        from soloslinger.games.lead import goals

        return goals.face(state, w)

    def check_tables(self, tables: Library) -> None:
        from soloslinger.games.lead import checking

        checking.check_tables(tables)

    @property
    def saves(self) -> Saves[S]:
        from soloslinger.games.lead import saves

        return saves

    @property
    def sheets(self) -> Sheets[S]:
        from soloslinger.games.lead import sheet

        return sheet

    @property
    def values(self) -> Values[S]:
        from soloslinger.games.lead import values

        return values

    @property
    def heirs(self) -> Heirs[S]:
        from soloslinger.games.lead import heirs

        return heirs

    @property
    def trade(self) -> Trade[S]:
        from soloslinger.games.lead import goods

        return goods

    @property
    def pack(self) -> Pack[S]:
        from soloslinger.games.lead import pack

        return pack

    @property
    def town(self) -> Town[S]:
        from soloslinger.games.lead import town

        return town

    @property
    def rests(self) -> Rests[S]:
        from soloslinger.games.lead.trail import rest

        return rest

    @property
    def trail(self) -> Trail[S]:
        from soloslinger.games.lead.trail import travel

        return travel

    @property
    def encounters(self) -> Encounters[S]:
        from soloslinger.games.lead.trail import encounter

        return encounter

    @property
    def fights(self) -> Fights[S]:
        from soloslinger.games.lead.combat import fight

        return fight


class Questing(Lead[Gunslinging]):
    """We Deal in Lead itself, which adds the Quest to the rules of its family."""

    def choices(self, state: Gunslinging, w: Warden) -> list[Answer]:
        if not (state.ending or state.lessons or not state.gunslinger.quest):
            return []
        from soloslinger.games.lead.quest import upkeep

        return upkeep.choices(state, w)

    def scene_over(self, state: Gunslinging, w: Warden, scene: Scene, *, done: bool) -> None:
        from soloslinger.games.lead.quest import ending

        if scene.purpose == ending.PURPOSE:
            ending.beat_over(state, w, won=done)

    def move_rival(self, state: Gunslinging, w: Warden, days: int) -> None:
        from soloslinger.games.lead.quest import rival

        rival.move(state, w, days)

    def follow_up(self, state: Gunslinging, w: Warden) -> None:
        rival = state.rival
        # Most turns leave the Quest as it was, and need not load it.
        if state.alive and (
            state.ending or (rival and (rival.due or rival.counted < state.day or state.spent))
        ):
            from soloslinger.games.lead.quest import upkeep

            upkeep.follow_up(state, w)


GAME = Questing("We Deal in Lead", Gunslinging, "story", "lead")
