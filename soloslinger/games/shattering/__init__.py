"""After Shattering Lead: gunfights without hit points."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import (
    bestiary,
    bounties,
    creation,
    goods,
    heirs,
    offers,
    pack,
    saves,
    sheet,
    town,
    values,
    verbs,
)
from soloslinger.games.shattering.combat import fight
from soloslinger.games.shattering.state import State
from soloslinger.games.shattering.trail import encounter, rest, travel
from soloslinger.play.actions import Action, Offer
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import (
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
    Verb,
)


class ShatteringLead(Ruleset[State]):
    @property
    def saves(self) -> Saves[State]:
        return saves

    @property
    def sheets(self) -> Sheets[State]:
        return sheet

    @property
    def values(self) -> Values[State]:
        return values

    @property
    def heirs(self) -> Heirs[State]:
        return heirs

    @property
    def trade(self) -> Trade[State]:
        return goods

    @property
    def pack(self) -> Pack[State]:
        return pack

    @property
    def town(self) -> Town[State]:
        return town

    @property
    def rests(self) -> Rests[State]:
        return rest

    @property
    def trail(self) -> Trail[State]:
        return travel

    @property
    def encounters(self) -> Encounters[State]:
        return encounter

    @property
    def fights(self) -> Fights[State]:
        return fight

    def create(self, w: Warden, wishes: Wishes) -> State:
        return creation.create(w, wishes)

    def offers(self, state: State, w: Warden) -> list[Offer]:
        return offers.offers(self, state, w)

    def verbs(self) -> list[Verb]:
        return verbs.VERBS

    def hindrance(self, state: State, action: Action[...]) -> str:
        hero = state.gunslinger
        if hero.bleeding and action.needs != "life" and action.kind != "aid":
            return "You are bleeding out."
        if hero.parched and action.kind in ("travel", "ride"):
            return "You are dying of thirst, and cannot stir."
        if hero.parched and action.kind == "fight":
            return "You are dying of thirst, and too weak to start a fight."
        return ""

    def face_goal(self, state: State, w: Warden) -> bool:
        return bounties.confront(state, w)

    def check_tables(self, tables: Library) -> None:
        for kind in bestiary.records(tables):
            bestiary.check(tables, kind)


GAME = ShatteringLead("Shattering Lead", State, "story", "shattering")
