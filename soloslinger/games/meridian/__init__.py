"""After The Black Meridian: 2d6 with Boons and Banes, Blood, Nerve and Doom."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import (
    checking,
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
from soloslinger.games.meridian.combat import fight
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import encounter, rest, travel
from soloslinger.play import offers as shared
from soloslinger.play.actions import Offer
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Ruleset, Verb


class Meridian(Ruleset[State]):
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
        return shared.offers(self, state, w, offers.errands(state, w))

    def check_tables(self, tables: Library) -> None:
        checking.check_tables(tables)

    def verbs(self) -> list[Verb]:
        return verbs.VERBS


GAME = Meridian("Meridian", State, "story", "meridian")
