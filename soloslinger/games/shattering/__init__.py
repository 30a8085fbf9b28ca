"""After Shattering Lead: gunfights without hit points."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering.state import State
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
        from soloslinger.games.shattering import saves

        return saves

    @property
    def sheets(self) -> Sheets[State]:
        from soloslinger.games.shattering import sheet

        return sheet

    @property
    def values(self) -> Values[State]:
        from soloslinger.games.shattering import values

        return values

    @property
    def heirs(self) -> Heirs[State]:
        from soloslinger.games.shattering import heirs

        return heirs

    @property
    def trade(self) -> Trade[State]:
        from soloslinger.games.shattering import goods

        return goods

    @property
    def pack(self) -> Pack[State]:
        from soloslinger.games.shattering import pack

        return pack

    @property
    def town(self) -> Town[State]:
        from soloslinger.games.shattering import town

        return town

    @property
    def rests(self) -> Rests[State]:
        from soloslinger.games.shattering.trail import rest

        return rest

    @property
    def trail(self) -> Trail[State]:
        from soloslinger.games.shattering.trail import travel

        return travel

    @property
    def encounters(self) -> Encounters[State]:
        from soloslinger.games.shattering.trail import encounter

        return encounter

    @property
    def fights(self) -> Fights[State]:
        from soloslinger.games.shattering.combat import fight

        return fight

    def create(self, w: Warden, wishes: Wishes) -> State:
        from soloslinger.games.shattering import creation

        return creation.create(w, wishes)

    def offers(self, state: State, w: Warden) -> list[Offer]:
        from soloslinger.games.shattering import offers

        return offers.offers(self, state, w)

    def verbs(self) -> list[Verb]:
        from soloslinger.games.shattering import care, experience, riding, undeath

        return [
            Verb(care.aid, "Stop your bleeding, outside a fight."),
            Verb(care.tend, "Treat your own wound: CHA against 20, or roll against death."),
            Verb(care.wound, "Take a bullet that your story has fired: do wound, or do wound leg."),
            Verb(
                riding.ride, "Change gait: do ride trot. At a gallop, the next hex takes no time."
            ),
            Verb(
                experience.spend, "Spend XP on an item, a stat, a revolver, a shotgun or a rifle."
            ),
            Verb(
                undeath.come_back,
                "Spend XP to come back from death: do return 2 Find who paid them.",
            ),
            Verb(undeath.pursue, "While undead, say how you have pursued your goal today."),
        ]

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
        from soloslinger.games.shattering import bounties

        return bounties.confront(state, w)

    def check_tables(self, tables: Library) -> None:
        from soloslinger.games.shattering import bestiary

        for kind in bestiary.records(tables):
            bestiary.check(tables, kind)


GAME = ShatteringLead("Shattering Lead", State, "story", "shattering")
