"""After The Black Meridian: 2d6 with Boons and Banes, Blood, Nerve and Doom."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import (
    bestiary,
    creation,
    endings,
    gear,
    goods,
    heirs,
    hexcraft,
    levels,
    offers,
    pack,
    perils,
    rites,
    saves,
    sheet,
    town,
    traits,
    values,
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
        for read in (gear.catalogue, hexcraft.grimoire, rites.known, traits.known):
            read(tables)
        for kind in bestiary.known(tables):
            bestiary.stats(tables, kind)

    def verbs(self) -> list[Verb]:
        return [
            Verb(
                hexcraft.hex_,
                "Cast a hex that you know, or describe one: do hex major call the rain",
            ),
            Verb(rites.rite, "Spend the day on a rite: do rite swept tracks"),
            Verb(perils.fear, "Face a terror: do fear horrifying the face in the well"),
            Verb(perils.hurt, "Lose Blood to your story: do hurt d6 a fall"),
            Verb(levels.level, "Take a level that you have earned: do level quick"),
            Verb(endings.retire, "Hang up your gun, so that an heir can ride"),
        ]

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
