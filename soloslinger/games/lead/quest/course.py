"""The course of a Quest: taking it up, and going from one milestone to the next."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.games.lead.quest import lessons, plots, rival
from soloslinger.games.lead.quest.plots import MILESTONES
from soloslinger.games.lead.state import Goal, Gunslinging, State
from soloslinger.play.actions import action
from soloslinger.play.hero import creation
from soloslinger.play.map import hexes, land

FIRST_AWAY = 2


def point_the_way(state: State, w: Warden) -> None:
    """A rumour puts the next milestone on the map, each further off than the last."""
    hero = state.gunslinger
    state.goals = {spot: goal for spot, goal in state.goals.items() if not goal.of_quest}
    state.ending = None
    if state.encounter and state.here not in state.goals:
        state.encounter.for_goal = False
    if state.rival and state.rival.quest != hero.quest:
        state.later = [it for it in state.later if state.rival.name not in it.cast.values()]
        state.rival = None
    if not hero.quest:
        return
    if w.preferences.choices and not state.rival:
        rival.appear(state, w)
    if hero.milestones < MILESTONES:
        step = plots.milestone(state, w)
        spot = land.rumoured(state, w, FIRST_AWAY + hero.milestones, step.terrain, step.place)
        state.goals[spot] = Goal("milestone", step.place, site=plots.site(state, w))
        w.tell("**Rumour.**", story=False)
        w.add(w.random.expand(step.rumour))
        w.add(f"It goes on your map: {land.directions(state, w.tables, spot)}.", story=False)
    elif w.preferences.choices:
        state.goals[state.here] = Goal("ending", hexes.at(state).name)
        w.tell(
            "**The end of the Quest** is a few steps further on. Explore, when you are ready.",
            story=False,
        )
    else:
        w.tell(f"**The end of the road.** {w.random.expand(plots.quest(state, w).ending)}")
        w.add("What will you sacrifice?")


def change_course(state: State, w: Warden) -> None:
    """Point a new way. Whatever stood in the old one is no longer the Quest's business."""
    goal = state.goals.get(state.here)
    if goal and goal.of_quest:
        state.spent.pop(state.here, None)
        if state.encounter:
            state.encounter.for_goal = False
    if state.scene and state.scene.purpose in ("milestone", "ending"):
        state.scene = state.scene.beneath
    point_the_way(state, w)


def advance(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.quest and hero.milestones < MILESTONES:
        w.tell(f"**Milestone {hero.milestones + 1} of {MILESTONES}.**", story=False)
        w.add(w.random.expand(plots.milestone(state, w).won))
        hero.milestones += 1
        w.page.theme = "milestone"
        point_the_way(state, w)
        if w.preferences.choices:
            lessons.offer(state, w)
            rival.send_for_meeting(state, w)


def quests_had(state: State) -> list[str]:
    """Every Quest that the tale has had, whoever carried it."""
    hero = state.gunslinger
    return list(filter(None, dict.fromkeys([*state.past_quests, *hero.deeds.quests, hero.quest])))


def take_up(state: State, w: Warden, question: str, quest: str) -> None:
    hero = state.gunslinger
    state.past_quests = quests_had(state)
    hero.quest = w.write(question, quest) or creation.unused(w, "{quests}", state.past_quests)
    hero.milestones, state.rival = 0, None
    w.tell(f"**Quest.** {sentence(hero.quest)}")
    change_course(state, w)


@action("change-quest", Gunslinging, "peace")
def change(state: State, w: Warden, quest: str = "") -> None:
    w.head("A new Quest", theme="opening")
    if old := state.gunslinger.quest:
        w.tell(f"You let it go: {sentence(old)}")
    take_up(state, w, "What is your Quest now? (Enter to roll)", quest)


@action("quest", Gunslinging)
def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(sentence(hero.quest or "No Quest"))
    w.tell(f"{hero.milestones} of {MILESTONES} milestones are behind you.")
    for spot, goal in state.goals.items():
        what = "Next" if goal.of_quest else goal.title
        w.tell(f"**{what}:** {land.directions(state, w.tables, spot)}.", story=False)
    if state.rival and state.opposed:
        w.tell(f"**Rival:** {sentence(str(state.rival))}")
    w.page.data = {"quest": hero.quest, "milestones": hero.milestones, "goals": state.goals}
