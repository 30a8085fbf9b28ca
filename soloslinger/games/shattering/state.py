"""Everything that a campaign of Shattering Lead remembers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from soloslinger.play import foes, state
from soloslinger.play.map import hexes
from soloslinger.play.ranges import Ranges
from soloslinger.play.state import Adventure, Count, Name, Record, Spot

Score = Annotated[int, Meta(ge=0, le=999)]
Stat = Literal["STR", "DEX", "CHA", "ACC"]
Range = Literal["very close", "close", "medium", "long"]
Gait = Literal["walk", "trot", "canter", "gallop"]
Limb = Literal["left arm", "right arm", "left leg", "right leg"]
# Who went for a gun first: you or they, in plain sight or from hiding.
Opening = Literal["draw", "stalk", "attack", "ambush"]

STATS: tuple[Stat, ...] = get_args(Stat)
SPELT_OUT = {"STR": "strength", "DEX": "dexterity", "CHA": "charisma", "ACC": "accuracy"}
RANGES: Ranges[Range] = Ranges(get_args(Range))
GAITS: tuple[Gait, ...] = get_args(Gait)
STARVING, PARCHED = 10, 3
# The terrain and the mark that have a doctor.
DOCTORS = ("hamlet", "healer")


class Gun(Record):
    name: Name
    shots: Score


class Fighter(Record, kw_only=True):
    """Anyone who can be shot."""

    name: Name
    STR: Score
    DEX: Score
    CHA: Score
    ACC: Score
    gun: Gun | None = None
    gait: Gait = "walk"
    lost: list[Limb] = []
    bleeding: bool = False
    wounded: bool = False
    # Rolls against death so far: for the bleeding or, once that has stopped, for the wound.
    tally: Count = 0
    bruises: Count = 0
    # These last no longer than a fight.
    out: Literal["", "dead", "fled", "yielded", "senseless"] = ""
    # In the firing order, from 1. Those who share a place shoot together.
    place: Count = 0
    # It costs the next turn, and lasts until the one after.
    down: Literal["", "on the ground", "knocked out", "fighting the reins"] = ""
    skips: bool = False
    cover: bool = False
    moving: bool = False
    aim: Count = 0
    aim_at: str = ""
    has_thrown: bool = False

    @property
    def called(self) -> str:
        return "you"

    @property
    def whose(self) -> str:
        return "your"

    def does(self, verb: str, theirs: str = "") -> str:
        """The start of a sentence, such as "You fire" or "The bandit fires"."""
        return f"You {verb}"

    @property
    def helpless(self) -> bool:
        return self.down == "knocked out"

    def bonus(self, stat: Stat) -> int:
        score: int = getattr(self, stat)
        return score

    def missing(self, kind: str) -> int:
        return sum(limb.endswith(kind) for limb in self.lost) if self.lost else 0


class Foe(Fighter, kw_only=True):
    NAMES = ("name", "aim_at")
    STAT_LINES = ("kind",)

    # A bestiary name or a whole stat line.
    kind: Name
    range: Range
    # It must test its nerve before it acts again.
    shaken: bool = False

    @property
    def called(self) -> str:
        return foes.called(self.name, self.kind)

    @property
    def whose(self) -> str:
        return f"{self.called}'s"

    def does(self, verb: str, theirs: str = "") -> str:
        first, space, rest = verb.partition(" ")
        name = self.called
        return f"{name[0].upper()}{name[1:]} {theirs or f'{first}s{space}{rest}'}"


class Undeath(Record):
    goal: Name
    tally: Count = 0
    # The last day on which the goal was pursued.
    pursued: Count = 0


class Deeds(state.Deeds):
    kills: Count = 0
    bounties: Count = 0
    returns: Count = 0


class Gunslinger(Fighter, kw_only=True):
    NAMES = ("aim_at",)

    pronouns: str
    background: str
    age: Score
    drive: Name
    gun: Gun
    horse: str
    xp: Count
    dollars: Count
    cartridges: Count
    bandages: Count
    rations: Count
    water: Count
    hunger: Count = 0
    thirst: Count = 0
    debt: Count = 0
    pack: list[str]
    traits: dict[str, str]
    # The first aid that has failed on this wound.
    soaked: list[str] = []
    # The horse has no more speed in it until dawn.
    blown: bool = False
    # One who is slain may yet spend XP to return.
    fate: Literal["alive", "slain", "dead"] = "alive"
    # It completes "Died ...".
    cause: str = ""
    undead: Undeath | None = None
    deeds: Deeds = field(default_factory=Deeds)

    def bonus(self, stat: Stat) -> int:
        return super().bonus(stat) - (self.hunger if stat == "STR" else 0)

    @property
    def parched(self) -> bool:
        return self.thirst >= PARCHED

    @property
    def lame(self) -> bool:
        return bool(self.missing("leg")) and not self.horse


class Fight(state.Fight[Foe]):
    foes: Annotated[list[Foe], Meta(min_length=1)]
    opening: Opening = "draw"
    # You have used a weapon, so fists no longer work on you.
    armed: bool = False
    for_bounty: bool = False


class Encounter(state.Encounter):
    for_bounty: bool = False

    @property
    def sought(self) -> bool:
        return self.for_bounty


class Bounty(Record):
    NAMES = ("name",)
    STAT_LINES = ("foes",)

    name: Name
    at: Spot
    foes: list[str]
    pay: Count
    # Taken, dead or alive, and waiting to be paid for.
    taken: bool = False
    # The kind of site that they are holed up in, if any.
    site: str = ""

    @property
    def thread(self) -> str:
        return f"Bring in {self.name}"


class State(Adventure, kw_only=True):
    gunslinger: Gunslinger
    encounter: Encounter | None = None
    fight: Fight | None = None
    bounty: Bounty | None = None
    # The last day on which the encounter die was rolled.
    met_on: Count = 0

    def waiting(self) -> str:
        hero = self.gunslinger
        if hero.fate == "slain" and hero.xp:
            return "Spend XP to come back, or let go"
        if hero.bleeding and self.alive and not self.fight:
            return "Stop the bleeding"
        if pressing := super().waiting():
            return pressing
        if hero.parched:
            return "Drink, or wait to be found"
        return "Your wound could kill you at dawn. Get help" if hero.wounded else ""

    def charm(self) -> int:
        """The bonus to a parley, scaled down because CHA is for a d20 and a parley rolls 2d6."""
        return min(self.gunslinger.CHA // 3, 2)

    def doctor(self) -> str | None:
        spots = filter(None, (hexes.nearest(self, word) for word in DOCTORS))
        return min(spots, key=lambda spot: hexes.distance(self.here, spot), default=None)

    def hunted(self) -> Bounty | None:
        """The bounty, unless the player has ended its thread."""
        thread = self.bounty and self.threads.get(self.bounty.thread)
        return self.bounty if thread and thread.status == "open" else None

    def outlaw_here(self) -> Bounty | None:
        bounty = self.hunted()
        return bounty if bounty and not bounty.taken and bounty.at == self.here else None

    @property
    def dazed(self) -> bool:
        return self.gunslinger.skips or self.gunslinger.helpless

    def named_threads(self) -> list[str]:
        return [self.bounty.thread] if self.bounty else []

    def landmarks(self) -> dict[str, str]:
        marks = {}
        if (bounty := self.hunted()) and not bounty.taken:
            marks[bounty.at] = f"Bounty: {bounty.thread}"
        elif bounty and (town := hexes.nearest(self, DOCTORS[0])):
            marks[town] = f"Reward: {bounty.thread}"
        if self.alive and self.gunslinger.wounded and (spot := self.doctor()):
            marks[spot] = f"Doctor: {hexes.at(self, spot).name}"
        return marks
