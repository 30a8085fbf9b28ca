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


class Meridian(Ruleset[State]):
    def create(self, w: Warden, wishes: Wishes) -> State:
        return creation.create(w, wishes)

    def offers(self, state: State, w: Warden) -> list[Offer]:
        return shared.offers(self, state, w, offers.errands(state, w))

    def check_tables(self, tables: Library) -> None:
        checking.check_tables(tables)

    def verbs(self) -> list[Verb]:
        return verbs.VERBS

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


GAME = Meridian("Meridian", State, "story", "meridian")
