"""The Quest: five milestones on the map, and an ending."""

from zlib import crc32

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, sentence, slug
from soloslinger.games.lead.harm import endings
from soloslinger.games.lead.state import Goal, Gunslinging, State
from soloslinger.play.actions import Offer, action
from soloslinger.play.map import hexes, land
from soloslinger.play.story import threads

MILESTONES = 5
FIRST_AWAY = 2
REMEMBERED = 7
AFTERWARDS = {"ride": "Ride on, to a greater Quest", "retire": "Hang up the gun"}


class Milestone(Struct):
    place: str
    terrain: str
    rumour: str
    text: str
    foes: str
    won: str


class Plot(Struct):
    ending: str
    milestones: list[Milestone]


def plot(state: State, w: Warden) -> Plot:
    """The Quest's own milestones or, for one that the player wrote, a set that fits any."""
    quest = state.gunslinger.quest
    written = (row for row in w.tables.table("quests").rows if "ending" in row.data)
    rows = [row for row in written if slug(row.text) == slug(quest)]
    rows = rows or [row for row in w.tables.table("own-quests").rows if w.random.allows(row.tags)]
    rows = rows or w.tables.table("own-quests").rows
    return rows[crc32(quest.encode(errors="replace")) % len(rows)].read(Plot)


def milestone(state: State, w: Warden) -> Milestone:
    steps = plot(state, w).milestones
    return steps[min(state.gunslinger.milestones, len(steps) - 1)]


def point_the_way(state: State, w: Warden) -> None:
    """A rumour puts the next milestone on the map, each further off than the last."""
    hero = state.gunslinger
    state.goals = {spot: goal for spot, goal in state.goals.items() if goal.kind != "milestone"}
    if state.encounter and state.here not in state.goals:
        state.encounter.for_goal = False
    if not hero.quest:
        return
    if hero.milestones >= MILESTONES:
        w.tell(f"**The end of the road.** {w.random.expand(plot(state, w).ending)}")
        w.add("What will you sacrifice?")
        return
    step = milestone(state, w)
    spot = land.rumoured(state, w, FIRST_AWAY + hero.milestones, step.terrain, step.place)
    state.goals[spot] = Goal("milestone", step.place)
    w.tell(f"**Rumour.** {w.random.expand(step.rumour)}")
    w.add(f"It goes on your map: {land.directions(state, w.tables, spot)}.")


def advance(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.quest and hero.milestones < MILESTONES:
        w.tell(f"**Milestone {hero.milestones + 1} of {MILESTONES}.**")
        w.add(w.random.expand(milestone(state, w).won))
        hero.milestones += 1
        w.page.theme = "milestone"
        point_the_way(state, w)


def take_up(state: State, w: Warden, question: str, quest: str) -> None:
    hero = state.gunslinger
    hero.quest = w.write(question, quest) or w.random.text("quests", state.seen)
    hero.milestones = 0
    w.tell(f"**Quest.** {sentence(hero.quest)}")
    point_the_way(state, w)


@action("change-quest", Gunslinging, "peace")
def change(state: State, w: Warden, quest: str = "") -> None:
    w.head("A new Quest", theme="opening")
    if old := state.gunslinger.quest:
        w.tell(f"You let it go: {sentence(old)}")
    take_up(state, w, "What is your Quest now? (Enter to roll)", quest)


@action("fulfil", Gunslinging, "peace")
def fulfil(state: State, w: Warden, sacrifice: str = "", then: str = "", quest: str = "") -> None:
    hero = state.gunslinger
    if not hero.quest:
        raise Refused("You have no Quest. Take one up with: soloslinger quest change")
    price = w.write("What do you sacrifice?", sacrifice)
    w.head("The Quest is fulfilled", "fulfilled", "ending")
    w.tell(
        f"It is done: {sentence(hero.quest)}" + (f" It cost: {sentence(price)}" if price else "")
    )
    look_back(state, w)
    hero.deeds.quests.append(hero.quest)
    hero.quest = ""
    if w.choose("And now?", AFTERWARDS, then) == "ride":
        take_up(state, w, "What is your next Quest? (Enter to roll)", quest)
    else:
        point_the_way(state, w)
        endings.end(state, w, "retired", "Hung up the gun")


def look_back(state: State, w: Warden) -> None:
    seen = sum(hexes.visited(state, spot) for spot in state.hexes)
    w.tell(f"The road has run {counted(state.day, 'day')}, through {counted(seen, 'place')}.")
    if state.fallen:
        w.tell(f"**Those who went before.** {' '.join(state.fallen[-REMEMBERED:])}")
    if loose := list(threads.still_open(state))[-REMEMBERED:]:
        w.tell(f"**Still unsettled.** {' '.join(map(sentence, loose))}")
    w.aside("To hold the tale as a book: soloslinger export --to html")


@action("quest", Gunslinging)
def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(sentence(hero.quest or "No Quest"))
    w.tell(f"{hero.milestones} of {MILESTONES} milestones are behind you.")
    for spot, goal in state.goals.items():
        what = "Next" if goal.kind == "milestone" else goal.title
        w.tell(f"**{what}:** {land.directions(state, w.tables, spot)}.")
    w.page.data = {"quest": hero.quest, "milestones": hero.milestones, "goals": state.goals}


def offers(state: State) -> list[Offer]:
    if not state.gunslinger.quest or state.gunslinger.milestones < MILESTONES:
        return []
    return [
        Offer(label, fulfil(then=then), group="Finish the Quest")
        for then, label in AFTERWARDS.items()
    ]
