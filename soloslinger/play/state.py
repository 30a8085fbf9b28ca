"""The state that every campaign has, and what a game with rules adds to it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Generic, Literal, Protocol, Self, TypeVar, get_args

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Name = Annotated[str, Meta(min_length=1)]
Spot = Annotated[str, Meta(pattern=r"^-?[0-9]{1,9},-?[0-9]{1,9}(@.+)?$")]
Cell = Annotated[str, Meta(pattern="^[a-z][1-9]$")]
Regard = Annotated[int, Meta(ge=-3, le=3)]
# Advantage, or below 0 disadvantage.
Edge = Annotated[int, Meta(ge=-1, le=1)]
Phase = Literal["morning", "midday", "afternoon", "evening", "night"]
Reaction = Literal["helpful", "talkative", "unsure", "unfriendly", "hostile"]
Pronoun = Literal["they", "she", "he"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)
PHASES: tuple[Phase, ...] = get_args(Phase)

# What the player's own idea stands as among the numbers of the choices that are spent.
OWN_IDEA = 0

# The values whose changes an entry lists, by owner and label.
Gauges = dict[tuple[object, str], object]


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, rename="lower"):
    """Saved state. A default is left out of the file, so it must never change."""

    # For `cast rename`: the fields that hold names, and those whose stat lines may begin with one.
    NAMES: ClassVar[tuple[str, ...]] = ()
    STAT_LINES: ClassVar[tuple[str, ...]] = ()


class CastMember(Record):
    kind: Literal["person", "place"]
    about: str = ""
    at: Spot | None = None
    # Dead or departed, so never brought back.
    gone: bool = False
    # Never leaves their place, so never turns up elsewhere.
    rooted: bool = False
    regard: Regard = 0
    wants: str = ""
    # A few words for each thing that has passed between you, the latest last.
    history: list[str] = []
    pronoun: Pronoun = "they"
    # The last day on which a scene for later came of them.
    returned: Count = 0


class Promise(Record):
    NAMES = ("to", "cast")

    to: Name
    # The last day on which it can be kept.
    due: Count
    # The scenes that follow from keeping it and from breaking it, and who is in them.
    kept: str = ""
    broken: str = ""
    cast: dict[str, str] = {}


class Thread(Record):
    status: Literal["open", "closed", "abandoned"]
    about: str = ""
    at: Spot | None = None
    promise: Promise | None = None


class Clock(Record):
    filled: Count
    size: Annotated[int, Meta(ge=1, le=100)]


class Goods(Record):
    """What a find, a bargain or a price is made of. Amounts are dice or numbers."""

    lead: str = ""
    # Whichever of lead and gold the game buys things with.
    money: str = ""
    rations: str = ""
    gold: str = ""
    item: str = ""
    treasure: str = ""
    fatigue: Count = 0
    heart: str = ""
    promise: str = ""
    heal: bool = False
    relic: bool = False
    rumour: bool = False


class Encounter(Record):
    """Someone who has been met and not yet dealt with."""

    NAMES = ("title", "who")
    STAT_LINES = ("foes",)

    title: str
    foes: list[str]
    reaction: Reaction
    talks: bool = False
    ambush: bool = False
    # They go away at a failure, rather than turning nasty.
    shy: bool = False
    named: bool = False
    won_over: bool = False
    # A parley has gone so well that talking needs no roll.
    agreed: bool = False
    # There is no mind in them to talk to.
    deaf: bool = False
    # They stand between the hero and a goal, and if wary they are hard to talk to or slip past.
    for_goal: bool = False
    wary: bool = False
    # The name that they go by in the cast, once they have one.
    who: str = ""
    pronoun: Pronoun = "they"
    # The player's own idea has been tried on them.
    tried: bool = False
    # They buy and sell.
    trades: bool = False
    # What they want, as the table has it, and whether they will take no for an answer.
    want: str = ""
    insists: bool = False
    # The bargain that they offer.
    takes: Goods | None = None
    gives: Goods | None = None

    @property
    def listening(self) -> bool:
        return not (self.won_over or self.deaf)

    @property
    def sought(self) -> bool:
        """Whether these are the ones that the hero came for."""
        return self.for_goal


class Parley(Record):
    NAMES = ("name", "title")

    name: str
    at: Spot
    day: Count
    # On the reaction table, where low is good.
    score: Count
    left: Count
    bonus: Count = 0
    with_encounter: bool = False
    # The title of that encounter.
    title: str = ""
    # They have said what they hold out for.
    asked: bool = False
    # They have heard enough for today.
    over: bool = False


def subject(cast: Mapping[str, str]) -> str:
    """The name of whoever a scene with that cast is about, if anyone."""
    return next(iter(cast.values()), "")


class Scene(Record):
    """A scene that is open. Its choices stay in the tables."""

    NAMES = ("title", "cast")
    STAT_LINES = ("foes",)

    # Where it is written: a table and its row's first roll, or "scenes" and a name.
    table: str
    row: str
    title: str
    text: str
    at: Spot
    # Each role, and the name of whoever plays it. The first is the one that the scene is about.
    cast: dict[str, str] = {}
    # Those of its encounter or its fight. It lasts only as long as that does.
    foes: list[str] = []
    # A fight with those is a fight with the scene's own people.
    theirs: bool = False
    # The role that the scene before it cast as the foe.
    foe: str = ""
    thread: str = ""
    # The numbers of the choices that have been tried, and OWN_IDEA.
    spent: list[Count] = []
    # The oracle's answer to its question.
    answer: Literal["", "yes", "no"] = ""
    # The path to the outcome whose fight is under way, and once that is over, who won.
    fought_for: list[str] = []
    won: bool | None = None
    # What a rule opened it for, where that rule must hear how it ends.
    purpose: str = ""
    # It has come of something that the hero did.
    returned: bool = False
    # One that it interrupted.
    beneath: "Scene | None" = None
    # The first of several roles, since the journal does not keep a table's order.
    first: str = ""

    def __post_init__(self) -> None:
        if len(self.cast) > 1:
            self.first = self.first if self.first in self.cast else next(iter(self.cast))
            self.cast = {self.first: self.cast[self.first]} | self.cast


class Ground(Scene):
    """The place where a fight is, which is a scene of its own."""

    # What the hero has won or lost here, for the rest of the fight.
    edge: Edge = 0
    # Something has been tried since the last round.
    busy: bool = False


class Later(Record):
    """A scene that is on its way."""

    NAMES = ("cast",)

    # A scene's name, or a cause that general scenes are written for.
    scene: Name
    day: Count
    cast: dict[str, str] = {}
    thread: str = ""
    # It was already so of its first person when it was set going.
    gone: bool = False
    # It is at the end of a promise, and comes as soon as it can.
    now: bool = False


class Room(Record):
    """A room of a site. Its scene stays in the tables, under this title."""

    NAMES = ("cast",)

    title: str
    seen: bool = False
    # Its scene is over. Until then, the rest is how that stands.
    done: bool = False
    cast: dict[str, str] = {}
    spent: list[Count] = []
    answer: Literal["", "yes", "no"] = ""


class Site(Record):
    NAMES = ("name", "goal")

    kind: str
    name: str
    # The title of its row in the table of troubles.
    trouble: str
    rooms: dict[Cell, Room]
    door: Cell
    heart: Cell
    # The title of the job or milestone that waits at its heart.
    goal: str = ""
    alarm: Annotated[int, Meta(ge=0, le=4)] = 0
    # Its trouble has been dealt with for good.
    cleared: bool = False
    # The trouble's choices that are spent.
    spent: list[Count] = []

    def __post_init__(self) -> None:
        if not {self.door, self.heart} <= self.rooms.keys():
            raise ValueError(f"the door or the heart of {self.name} is not in its rooms")


class Visit(Record):
    """Where the hero is within a site."""

    at: Spot
    room: Cell
    # A step back has gone unheard, and the next will not.
    retraced: bool = False
    # The scene that was open at the way in.
    outside: Scene | None = None


class Tagalong(Record):
    about: str
    junk: list[str] = []
    # The day on which it was hurt, and stays away.
    sulks: Count = 0


class Deeds(Record):
    """A hero's tally. A game adds whatever else it counts."""

    # How many heroes of this tale came before.
    heir: Count = 0
    since: Count = 1
    miles: Count = 0
    fights: Count = 0

    def for_heir(self, day: int) -> Self:
        return type(self)(heir=self.heir + 1, since=day)


class Hero(Protocol):
    """What shared procedures know of any game's player character."""

    name: str
    background: str
    pack: list[str]
    rations: int
    debt: int

    @property
    def fate(self) -> str:
        """How the life ended, or "alive"."""


class Foe(Protocol):
    name: str
    # A bestiary name or a whole stat line.
    kind: str

    @property
    def range(self) -> str: ...

    @property
    def out(self) -> str:
        """Why the foe is out of the fight, such as "dead" or "fled", if it is."""


F = TypeVar("F", bound=Foe, covariant=True)


class Fight(Record, Generic[F]):
    """A game's own fight says what its foes are, and adds whatever else it keeps."""

    # How many rounds have been played.
    round: Count
    foes: Sequence[F]

    @property
    def standing(self) -> list[F]:
        return [foe for foe in self.foes if not foe.out]


class Story(Record, kw_only=True):
    """What any campaign remembers, with rules or without."""

    NAMES: ClassVar[tuple[str, ...]] = ("cast", "pins")

    day: Annotated[int, Meta(ge=1, le=1_000_000_000)]
    chapter: Count = 0
    drawn: list[str] = []
    mended: list[str] = []
    cast: dict[str, CastMember] = {}
    threads: dict[str, Thread] = {}
    clocks: dict[str, Clock] = {}
    # Answers of the oracle and the cards, by the person, place or thread that they are pinned to.
    pins: dict[str, list[str]] = {}
    seen: dict[str, Annotated[str, Meta(pattern="^[0-9a-f]+$")]] = {}

    def when(self) -> str:
        return f"Day {self.day}"

    def waiting(self) -> str:
        """What the player must see to before anything else, if anything."""
        return ""

    def purpose(self) -> str:
        """What drives the hero, in a game that says."""
        return ""

    def present(self) -> list[str]:
        """Who rides with the hero."""
        return []

    def adversary(self) -> str:
        """Who turns up only when the game's own plot says so, if anyone does."""
        return ""

    def named_threads(self) -> list[str]:
        """The threads that the game finds by a title, which may have a name in it."""
        return []

    def landmarks(self) -> dict[str, str]:
        """Hexes where something waits, each labelled "Kind: title"."""
        return {}

    def faced(self) -> bool:
        """Whether what waits here has been faced, and only an answer to it is wanted."""
        return False


class Adventure(Story, kw_only=True):
    """A story with a hero and a map. Each game narrows the types of `gunslinger` and `fight`."""

    NAMES = ("cast", "pins", "tagalongs")

    phase: Phase
    here: Spot
    came_from: Spot | None = None
    # While the hero keeps to the road, the hex that it has reached or is half-way to.
    road: Spot | None = None
    # Both last until dawn or, for an omen, until it comes true.
    weather: list[str] = []
    omens: list[Literal["danger", "feature"]] = []
    encounter: Encounter | None = None
    parley: Parley | None = None
    # Today's other parleys, each as it was left.
    parted: list[Parley] = []
    scene: Scene | None = None
    later: list[Later] = []
    # The scenes for later that have come, the latest last.
    come: list[str] = []
    # What has been tried on whatever still guards a goal, such as "hide" or "the-gate 2".
    spent: dict[Spot, list[str]] = {}
    # It lasts for the next roll in a scene or the next round of a fight.
    edge: Edge = 0
    facts: list[str] = []
    # What the hero can do without a tool, written as items are: "Head for heights (climb)".
    knacks: list[str] = []
    # What the hero has left behind in each hex.
    traces: dict[Spot, list[str]] = {}
    # The last night on which the player tried an idea of their own, outside a scene.
    sat_up: Count = 0
    sites: dict[Spot, Site] = {}
    visit: Visit | None = None
    tagalongs: dict[str, Tagalong] = {}
    hexes: dict[str, str]
    gunslinger: Hero
    fight: Fight[Foe] | None = None
    ground: Ground | None = None
    fallen: list[str] = []

    def __post_init__(self) -> None:
        for spot in (self.here, self.came_from):
            if spot and spot not in self.hexes:
                raise ValueError(f"hex {spot} is not in hexes")

    @property
    def site(self) -> Site | None:
        """The site that the hero is in."""
        site, visit = self.sites.get(self.here), self.visit
        inside = site and visit and visit.at == self.here and visit.room in site.rooms
        return site if inside else None

    @property
    def room(self) -> Room | None:
        return self.site.rooms[self.visit.room] if self.site and self.visit else None

    @property
    def alive(self) -> bool:
        return self.gunslinger.fate == "alive"

    @property
    def daylight(self) -> int:
        """How many phases can go by before time comes out of sleep."""
        return PHASES.index("night") - PHASES.index(self.phase)

    @property
    def helpless(self) -> bool:
        """Whether the hero is past so much as running away."""
        return False

    @property
    def dazed(self) -> bool:
        """Whether the hero can do nothing in the next round of a fight."""
        return False

    @property
    def armed(self) -> bool:
        """Whether the hero has a gun for anyone to want."""
        return True

    def when(self) -> str:
        return f"Day {self.day}, {self.phase}"

    def waiting(self) -> str:
        if not self.alive:
            return "Carry the tale on"
        if self.fight:
            return "Go on with the fight"
        return "They are waiting" if self.encounter else ""

    def at_quest_ending(self) -> bool:
        """Whether the game's own plot ends here, so that no other scene may come."""
        return False

    def awaited_sites(self) -> set[str]:
        """The kinds of site in which goals wait."""
        return set()

    def charm(self) -> int:
        """What the hero adds to a roll in a parley."""
        return 0
