"""One round of a fight as it is being played, and what each fighter can do in it."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bestiary, gear, wounds
from soloslinger.games.shattering.rules import FISTS, Make, Weapon, make
from soloslinger.games.shattering.state import RANGES, Body, Fight, Foe, Gunslinger, Range, State

GUN_BUTT = Weapon("gun butt", "blunt")
# Lethal weapons before blunt ones.
DEADLIEST = ("lethal", "thrown", "blunt", "unarmed")


class Bout(Struct):
    state: State
    fight: Fight
    w: Warden
    # The move given before the round began, and whether yours was left to the plain plan.
    move: str = ""
    planned: bool = False
    # Bullets in the air: who fired, at whom, and where it was called.
    flying: list[tuple[Body, Body, str]] = []
    reloaded: list[Body] = []

    @property
    def hero(self) -> Gunslinger:
        return self.state.gunslinger

    @property
    def asking(self) -> bool:
        return self.w.asking and not self.w.given("auto")

    def has(self, body: Body, trait: str) -> bool:
        return isinstance(body, Foe) and bestiary.has(self.w.tables, body, trait)

    def gun(self, body: Body) -> Make | None:
        """Their gun, if they have the hands for it."""
        if not body.gun:
            return None
        held = make(self.w.tables, body.gun)
        return held if body.missing("arm") < 2 - held.two_handed else None

    def weapons(self, body: Body) -> list[Weapon]:
        """What they could strike with, the deadliest first."""
        if body.missing("arm") == 2 and not self.has(body, "beast"):
            return []
        if isinstance(body, Foe):
            own = [bestiary.stats(self.w.tables, body.kind).weapon]
        else:
            carried = filter(None, (gear.as_weapon(self.w.tables, line) for line in self.hero.pack))
            own = [it for it in carried if it.harm != "thrown" or not body.has_thrown] + [FISTS]
        own += [GUN_BUTT] if body.gun else []
        return sorted(own, key=lambda weapon: DEADLIEST.index(weapon.harm))

    def armed(self, body: Body) -> bool:
        if body is self.hero:
            return self.fight.armed
        return any(weapon.harm != "unarmed" for weapon in self.weapons(body))

    def call(self, attacker: Body) -> str:
        """Where a well-placed shot lands."""
        if attacker is not self.hero:
            return "head" if self.has(attacker, "killer") else "chest"
        places = wounds.places(self.w)
        if self.asking or self.w.said("call"):
            return self.w.choose("call", "You have your pick. Where?", list(places), what="place")
        return next(iter(places))

    def wound(self, body: Body, called: str = "") -> None:
        if body.helpless:
            wounds.kill(self.w, body)
        else:
            wounds.hit(self.w, body, called, self.has(body, "beast"))
        self.shake(body)

    def shake(self, body: Body) -> None:
        """A wound tries a foe's nerve, and a death tries that of all the rest."""
        if isinstance(body, Foe):
            for foe in self.fight.standing if body.out else [body]:
                foe.shaken = True


def within(foe: Foe, reach: Range) -> bool:
    return RANGES.index(foe.range) <= RANGES.index(reach)


def shift(foe: Foe, steps: int) -> None:
    foe.range = RANGES[min(max(RANGES.index(foe.range) + steps, 0), len(RANGES) - 1)]
