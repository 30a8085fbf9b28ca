"""Everything that a campaign of We Deal in Lead remembers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from soloslinger.engine.words import counted
from soloslinger.play import state as shared
from soloslinger.play.foes import called
from soloslinger.play.ranges import Ranges
from soloslinger.play.state import Adventure, Count, Name, Record, Scene, Spot

Score = Annotated[int, Meta(ge=0, le=999)]
Ability = Literal["STR", "DEX", "HRT"]
Range = Literal["close", "short", "medium", "long"]
Fault = Literal["", "jammed", "damaged", "ruined", "lost"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
RANGES: Ranges[Range] = Ranges(get_args(Range))
# The book's words for these scores.
WEAK, NOTEWORTHY = 6, 14
# A rival's plan: its steps, and the days that each takes.
STEPS, STEP_DAYS = 4, 5
# The mark of a hamlet that such a step has left with no healer.
RUINED = "ruined"


class Gun(Record):
    name: Name
    shots: Score
    grip: str = ""
    engraving: str = ""
    fault: Fault = ""
    modified: bool = False
    # It is lost for good, and cannot be taken back.
    sacrificed: bool = False


class Fighter(Record, kw_only=True):
    """Anyone on the gunslinger's side."""

    name: Name
    grit: Score
    max_grit: Score
    STR: Score
    max_STR: Score
    DEX: Score
    max_DEX: Score
    HRT: Score
    max_HRT: Score
    poisoned: bool = False
    untrained: bool = False
    # These last no longer than a fight.
    out: Literal["", "down", "fled"] = ""
    stunned: bool = False
    next_attack: Literal["", "enhanced", "diminished"] = ""

    @property
    def able(self) -> bool:
        return self.STR > 0 and self.DEX > 0 and self.HRT > 0

    @property
    def standing(self) -> bool:
        return self.able and not self.out


class Scar(Record):
    name: str
    row: Annotated[int, Meta(ge=1)]
    until: Literal["", "sleep", "healer", "found", "ritual", "critical"] = ""
    due: Count = 0
    bars_heart: bool = False


class Deeds(shared.Deeds):
    duels: Count = 0
    rituals: Count = 0
    doors: Count = 0
    quests: list[str] = []
    slain: dict[str, Count] = {}


class Gunslinger(Fighter, kw_only=True):
    pronouns: str
    background: str
    age: Score
    quest: str
    milestones: Count = 0
    lead: Count
    rations: Count
    fatigue: Count
    gold: Count = 0
    debt: Count = 0
    pack: list[str]
    worn: list[str] = []
    deprived: bool = False
    exhausted: bool = False
    resolve_spent: bool = False
    # The number of the milestone that was glimpsed in surviving Doomed.
    insight: Count = 0
    fate: Literal["alive", "dead", "mad", "gone", "retired"] = "alive"
    gun: Gun
    traits: dict[str, str]
    relics: dict[str, Count] = {}
    # For a relic that grows: the fights won since it was found.
    relic_wins: dict[str, Count] = {}
    scars: list[Scar] = []
    deeds: Deeds = field(default_factory=Deeds)

    @property
    def standing(self) -> bool:
        return self.able and not self.out and self.fate == "alive"

    def suffers(self, until: str) -> list[Scar]:
        return [scar for scar in self.scars if scar.until == until]


class Companion(Fighter, kw_only=True):
    NAMES = ("name",)

    kind: Literal["hireling", "beast", "gunslinger"]
    about: str
    weapon: str
    gun: Gun | None = None
    # Lead a day. A hireling with none takes a share instead.
    pay: Count = 0
    trained: bool = False
    lesson_ends: Count = 0
    # What they carry for the hero.
    pack: list[str] = []
    deprived: bool = False


class Order(Record):
    NAMES = ("members", "errant")

    name: Name
    members: list[str]
    # Nobody, in an Order of equals.
    errant: str = ""
    bond: Literal["whole", "broken", "sundered"] = "whole"


class Foe(Record):
    NAMES = ("name",)
    STAT_LINES = ("kind",)

    name: Name
    # A bestiary name or a whole stat line.
    kind: Name
    grit: Score
    STR: Score
    range: Range
    out: Literal["", "dead", "fled", "routed"] = ""
    # It has used its opening power.
    opened: bool = False

    @property
    def called(self) -> str:
        return called(self.name, self.kind)


class Fight(shared.Fight[Foe]):
    foes: Annotated[list[Foe], Meta(min_length=1)]
    surprised: bool = False
    foes_first: bool = False
    for_goal: bool = False
    # Quick Draw has been used.
    drawn: bool = False
    # An arrow is on the string.
    nocked: bool = False


class Encounter(shared.Encounter):
    recruit: Companion | None = None


class Goal(Record):
    """Something that waits in a hex."""

    NAMES = ("title", "patron", "cast")

    kind: Literal["milestone", "job", "caller", "ending"]
    title: str
    pay: Count = 0
    # Who gave out the job.
    patron: str = ""
    # The kind of site at whose heart it waits, if any.
    site: str = ""
    # A milestone's scene and who is in it, once it has been seen, and the day of the last visit.
    scene: str = ""
    cast: dict[str, str] = {}
    visited: Count = 0

    @property
    def of_quest(self) -> bool:
        return self.kind in ("milestone", "ending")


class Rival(Record):
    NAMES = ("name",)

    name: Name
    quest: str
    # The last day that has been counted into `days`.
    counted: Count
    # The row of `quest-rivals`, for one who is not a Quest's own.
    title: str = ""
    # The work that has gone into the plan, and the steps that have come of it.
    days: Count = 0
    steps: Count = 0
    beaten: bool = False

    @property
    def due(self) -> bool:
        return self.steps < min(self.days // STEP_DAYS, STEPS)

    @property
    def days_left(self) -> int:
        """The days until the next step."""
        return max((self.steps + 1) * STEP_DAYS - self.days, 0)

    def __str__(self) -> str:
        when = f"the next in {counted(self.days_left, 'day')}" if self.steps < STEPS else "complete"
        return f"{self.name}, {self.steps} of {STEPS} steps, {when}"


# The beats of the Quest's end.
OBSTACLE, RIVAL, SACRIFICE = range(3)


class Ending(Record):
    """How far the end of the Quest has been played."""

    NAMES = ("friends",)

    beat: Count = 0
    # The last beat that has been opened.
    told: Count = 0
    lost: Count = 0
    friends: list[str] = []
    edge: Annotated[int, Meta(ge=-1, le=1)] = 0
    given: list[str] = []
    # The beat's scene as it last stood, so that coming back to it is no fresh start.
    scene: Scene | None = None


class State(Adventure, kw_only=True):
    gunslinger: Gunslinger
    company: list[Companion] = []
    order: Order | None = None
    encounter: Encounter | None = None
    fight: Fight | None = None
    goals: dict[Spot, Goal] = {}
    # Items found or dropped in this hex, until the gunslinger rides on.
    within_reach: list[str] = []
    # The charges of relics that were put down, should they be taken up again.
    relics_left: dict[str, Count] = {}
    way_home: Spot | None = None
    rival: Rival | None = None
    # For each milestone whose lesson is still to be learned, the two on offer.
    lessons: list[list[str]] = []
    learned: list[str] = []
    ending: Ending | None = None
    # The Quests that this tale has had, which are not dealt again.
    past_quests: list[str] = []

    @property
    def opposed(self) -> bool:
        """Whether there is a rival, and a living one."""
        known = self.rival and self.cast.get(self.rival.name)
        return bool(known and not known.gone)

    def adversary(self) -> str:
        return self.rival.name if self.rival else ""

    @property
    def side(self) -> list[Fighter]:
        return [self.gunslinger, *self.company]

    @property
    def helpless(self) -> bool:
        return not self.gunslinger.able

    @property
    def dazed(self) -> bool:
        return self.gunslinger.stunned or not self.gunslinger.standing

    @property
    def armed(self) -> bool:
        return self.gunslinger.gun.fault != "lost"

    @property
    def foreseen(self) -> bool:
        """Whether this is the place of the milestone that the gunslinger has insight into."""
        hero, goal = self.gunslinger, self.goals.get(self.here)
        return bool(goal and goal.kind == "milestone" and hero.insight == hero.milestones + 1)

    def waiting(self) -> str:
        if self.helpless and self.alive and not self.fight:
            return "Only care will mend you"
        return super().waiting()

    def purpose(self) -> str:
        return self.gunslinger.quest

    def charm(self) -> int:
        if self.gunslinger.HRT >= NOTEWORTHY:
            return 1
        return -1 if self.gunslinger.HRT <= WEAK else 0

    def present(self) -> list[str]:
        return [ally.name for ally in self.company]

    def named_threads(self) -> list[str]:
        return [goal.title for goal in self.goals.values()]

    def landmarks(self) -> dict[str, str]:
        kinds = {"milestone": "Quest", "job": "Job", "caller": "Dream", "ending": "Quest"}
        return {
            spot: f"{kinds[g.kind]}: {g.title}" for spot, g in self.goals.items() if self.waits(g)
        }

    def at_quest_ending(self) -> bool:
        goal = self.goals.get(self.here)
        return bool(goal and goal.kind == "ending")

    def faced(self) -> bool:
        if not (self.ending and self.at_quest_ending()):
            return False
        return self.ending.beat == SACRIFICE or bool(self.scene and self.scene.purpose == "ending")

    def awaited_sites(self) -> set[str]:
        return {goal.site for goal in self.goals.values()}

    def waits(self, goal: Goal) -> bool:
        """Whether the goal still waits. A job is off once the player has ended its thread."""
        thread = self.threads.get(goal.title)
        return goal.kind != "job" or bool(thread and thread.status == "open")


class Gunslinging(State, kw_only=True):
    """We Deal in Lead itself. No other game of its family has duels, Orders, Quests or rituals."""
