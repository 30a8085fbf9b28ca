"""The one roll: 2d6 plus an attribute against a target, with Boons and Banes."""

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.dice import Roll
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter

DICE = {1: "3d6kh2", 0: "2d6", -1: "3d6kl2"}
EDGES = {1: ", with a Boon", 0: "", -1: ", with a Bane"}
GRIN, SNAKE_EYES = 12, 2
# The conditions that those two leave behind, where a rule has nothing better.
LUCKY, UNLUCKY = "Upper hand", "Off balance"


class Check(Struct):
    roll: Roll
    natural: int
    target: int

    @property
    def grin(self) -> bool:
        return self.natural == GRIN

    @property
    def snake_eyes(self) -> bool:
        return self.natural == SNAKE_EYES

    def __bool__(self) -> bool:
        return passes(self.natural, self.roll.total, self.target)

    def told(self, good: str = "passed", bad: str = "failed") -> str:
        luck = ""
        if self.grin:
            luck = ", a Devil's Grin"
        elif self.snake_eyes:
            luck = ", Snake Eyes"
        return f"**{good if self else bad}{luck}** ({self.roll} against {self.target})"


class Terms(Struct):
    """A roll that is about to be made."""

    label: str
    bonus: int
    target: int
    edge: int = 0

    def __str__(self) -> str:
        return f"{self.label} {self.bonus:+} against {self.target}{EDGES[self.edge]}"

    def throw(self, w: Warden) -> Check:
        roll = w.roll(self.label, DICE[self.edge] + (f"{self.bonus:+}" if self.bonus else ""))
        return Check(roll, roll.total - self.bonus, self.target)

    @property
    def chance(self) -> float:
        falls = dice.chances(DICE[self.edge]).items()
        return sum(p for n, p in falls if passes(n, n + self.bonus, self.target))


def passes(natural: int, total: int, target: int) -> bool:
    return natural == GRIN or (total >= target and natural != SNAKE_EYES)


def terms(
    hero: Drifter, w: Warden, attribute: str, target: int, kind: str = "", edge: int = 0
) -> Terms:
    """A drifter's roll, for a purpose of that `kind`. `edge` is Boons less Banes."""
    having = traits.of(hero, w.tables)
    if having.boons or having.banes:
        edge += sum(having.boons.count(k) - having.banes.count(k) for k in (attribute, kind, "any"))
    return Terms(attribute.title(), hero.score(attribute), target, max(-1, min(edge, 1)))


def roll(hero: Drifter, w: Warden, asked: Terms) -> Check:
    traits.expire(hero, w.tables, "roll")
    return asked.throw(w)


def attempt(hero: Drifter, w: Warden, asked: Terms, what: str = "") -> Check:
    """Roll and tell it, with the ordinary benefit or worsening of a natural 12 or 2."""
    result = roll(hero, w, asked)
    w.tell(f"{what}{asked.label} {result.told()}.", story=False)
    if result.grin:
        give_boon(hero, w)
    elif result.snake_eyes:
        give_bane(hero, w)
    return result


def give_boon(hero: Drifter, w: Warden) -> None:
    traits.gain(hero, LUCKY)
    w.add("Your next roll has a Boon.", story=False)


def give_bane(hero: Drifter, w: Warden) -> None:
    traits.gain(hero, UNLUCKY)
    w.add("Your next roll has a Bane.", story=False)


def damage_dice(w: Warden, damage: str, grin: bool) -> str:
    """The dice of a hit, with any that a Devil's Grin adds."""
    return f"{damage}+{rules(w.tables).grin}" if grin else damage


def choose_grade(w: Warden, grades: dict[str, int], question: str, words: str) -> tuple[str, str]:
    """The grade that a verb's words begin with, or else one chosen, and the rest of the words."""
    first, _, rest = words.partition(" ")
    for name, target in grades.items():
        if first.lower() in (name, str(target)):
            return name, rest.strip()
    labels = {name: f"{name.capitalize()} ({target})" for name, target in grades.items()}
    return w.choose(question, labels), words
