"""One round of a fight as it is being played, and what each fighter can do in it."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bestiary, gear, wounds
from soloslinger.games.shattering.state import Fight, Fighter, Foe, Gunslinger, State
from soloslinger.games.shattering.weapons import FISTS, Make, Weapon, make
from soloslinger.play.ruleset import Orders

GUN_BUTT = Weapon("gun butt", "blunt")
# Lethal weapons before blunt ones.
DEADLIEST = ("lethal", "thrown", "blunt", "unarmed")


class Round(Struct):
    state: State
    fight: Fight
    w: Warden
    orders: Orders
    # What the orders say of whom to attack, and of how to meet a blow.
    target: str = ""
    guard: str = ""
    # The move given before the round began, and whether yours was left to the plain plan.
    move: str = ""
    planned: bool = False
    # Bullets in the air: who fired, at whom, and where it was called.
    flying: list[tuple[Fighter, Fighter, str]] = []
    reloaded: list[Fighter] = []

    @property
    def hero(self) -> Gunslinger:
        return self.state.gunslinger

    @property
    def asking(self) -> bool:
        return self.w.asking and not self.orders.auto

    def has(self, fighter: Fighter, trait: str) -> bool:
        return isinstance(fighter, Foe) and bestiary.has(self.w.tables, fighter, trait)

    def gun(self, fighter: Fighter) -> Make | None:
        """The fighter's gun, if they have the hands for it."""
        if not fighter.gun:
            return None
        held = make(self.w.tables, fighter.gun)
        hands = 2 - fighter.missing("arm")
        return held if hands >= (2 if held.two_handed else 1) else None

    def weapons(self, fighter: Fighter) -> list[Weapon]:
        """What the fighter could strike with, the deadliest first."""
        if fighter.missing("arm") == 2 and not self.has(fighter, "beast"):
            return []
        if isinstance(fighter, Foe):
            own = [bestiary.stats(self.w.tables, fighter.kind).weapon]
        else:
            carried = filter(None, (gear.as_weapon(self.w.tables, line) for line in self.hero.pack))
            own = [it for it in carried if it.harm != "thrown" or not fighter.has_thrown] + [FISTS]
        if fighter.gun:
            own.append(GUN_BUTT)
        return sorted(own, key=lambda weapon: DEADLIEST.index(weapon.harm))

    def armed(self, fighter: Fighter) -> bool:
        if fighter is self.hero:
            return self.fight.armed
        return any(weapon.harm != "unarmed" for weapon in self.weapons(fighter))

    def call(self, attacker: Fighter) -> str:
        """Where a well-placed shot lands."""
        if attacker is not self.hero:
            return "head" if self.has(attacker, "killer") else "chest"
        places = wounds.places(self.w)
        if self.asking or self.orders.call:
            return self.w.choose(
                "You have your pick. Where?", list(places), self.orders.call, what="place"
            )
        return next(iter(places))

    def wound(self, fighter: Fighter, called: str = "") -> None:
        if fighter.helpless:
            wounds.kill(self.w, fighter)
        else:
            wounds.hit(self.w, fighter, called, self.has(fighter, "beast"))
        self.shake(fighter)

    def shake(self, fighter: Fighter) -> None:
        """A wound tries a foe's nerve, and a death tries that of all the rest."""
        if isinstance(fighter, Foe):
            for foe in self.fight.standing if fighter.out else [fighter]:
                foe.shaken = True
