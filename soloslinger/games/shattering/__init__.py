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
from soloslinger.play.ruleset import Ruleset, Verb


class ShatteringLead(Ruleset[State]):
    saves = saves
    sheets = sheet
    values = values
    heirs = heirs
    trade = goods
    pack = pack
    town = town
    rests = rest
    trail = travel
    encounters = encounter
    fights = fight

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
