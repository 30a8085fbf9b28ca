"""The Quest: five milestones on the map, and an ending."""

from zlib import crc32

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, sentence, slug
from soloslinger.games.lead import endings
from soloslinger.games.lead.state import Goal, State
from soloslinger.story import memory
from soloslinger.story.country import hexes, land

MILESTONES = 5
FIRST_AWAY = 2
REMEMBERED = 7


class Milestone(Struct):
    place: str
    terrain: str
    rumour: str
    text: str
    foes: str
    won: str


class Story(Struct):
    ending: str
    milestones: list[Milestone]


def story(state: State, w: Warden) -> Story:
    """The Quest's own milestones or, for one that the player wrote, a set that fits any."""
    quest = state.gunslinger.quest
    written = (row for row in w.tables.table("quests").rows if "ending" in row.data)
    rows = [row for row in written if slug(row.text) == slug(quest)]
    rows = rows or [row for row in w.tables.table("own-quests").rows if w.colour.allows(row.tags)]
    rows = rows or w.tables.table("own-quests").rows
    return rows[crc32(quest.encode(errors="replace")) % len(rows)].read(Story)


def milestone(state: State, w: Warden) -> Milestone:
    steps = story(state, w).milestones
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
        w.tell(f"**The end of the road.** {w.colour.expand(story(state, w).ending)}")
        w.add("What will you sacrifice?")
        return
    step = milestone(state, w)
    spot = land.rumoured(state, w, FIRST_AWAY + hero.milestones, step.terrain, step.place)
    state.goals[spot] = Goal("milestone", step.place)
    w.tell(f"**Rumour.** {w.colour.expand(step.rumour)}")
    w.add(f"It goes on your map: {land.directions(state, w.tables, spot)}.")


def advance(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.quest and hero.milestones < MILESTONES:
        w.tell(f"**Milestone {hero.milestones + 1} of {MILESTONES}.**")
        w.add(w.colour.expand(milestone(state, w).won))
        hero.milestones += 1
        w.page.theme = "milestone"
        point_the_way(state, w)


def take_up(state: State, w: Warden, question: str) -> None:
    hero = state.gunslinger
    hero.quest = w.write("quest", question, "") or w.colour.text("quests", state.seen)
    hero.milestones = 0
    w.tell(f"**Quest.** {sentence(hero.quest)}")
    point_the_way(state, w)


def change(state: State, w: Warden) -> None:
    w.head("A new Quest", theme="opening")
    if old := state.gunslinger.quest:
        w.tell(f"You let it go: {sentence(old)}")
    take_up(state, w, "What is your Quest now? (Enter to roll)")


def fulfil(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if not hero.quest:
        raise Refused("You have no Quest. Take one up with: soloslinger quest change")
    price = w.write("sacrifice", "What do you sacrifice?", "")
    w.head("The Quest is fulfilled", "fulfilled", "ending")
    w.tell(
        f"It is done: {sentence(hero.quest)}" + (f" It cost: {sentence(price)}" if price else "")
    )
    look_back(state, w)
    hero.deeds.quests.append(hero.quest)
    hero.quest = ""
    options = {"ride": "Ride on, to a greater Quest", "retire": "Hang up the gun"}
    if w.choose("then", "And now?", options) == "ride":
        take_up(state, w, "What is your next Quest? (Enter to roll)")
    else:
        point_the_way(state, w)
        endings.end(state, w, "retired", "Hung up the gun")


def look_back(state: State, w: Warden) -> None:
    seen = sum(hexes.visited(state, spot) for spot in state.hexes)
    w.tell(f"The road has run {counted(state.day, 'day')}, through {counted(seen, 'place')}.")
    if state.fallen:
        w.tell(f"**Those who went before.** {' '.join(state.fallen[-REMEMBERED:])}")
    if loose := list(memory.open_threads(state))[-REMEMBERED:]:
        w.tell(f"**Still unsettled.** {' '.join(map(sentence, loose))}")
    w.aside("To hold the tale as a book: soloslinger export --to html")


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(sentence(hero.quest or "No Quest"))
    w.tell(f"{hero.milestones} of {MILESTONES} milestones are behind you.")
    for spot, goal in state.goals.items():
        what = "Next" if goal.kind == "milestone" else goal.title
        w.tell(f"**{what}:** {land.directions(state, w.tables, spot)}.")
    w.page.data = {"quest": hero.quest, "milestones": hero.milestones, "goals": state.goals}
