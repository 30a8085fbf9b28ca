"""The end of a Quest: the last obstacle, the rival and the sacrifice, each tried once."""

from functools import partial

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find, listing, sentence, words
from soloslinger.games.lead.harm import endings
from soloslinger.games.lead.quest import course, epilogue, plots, rival, sacrifices
from soloslinger.games.lead.quest.sacrifices import Sacrifice
from soloslinger.games.lead.state import (
    OBSTACLE,
    RIVAL,
    SACRIFICE,
    STEPS,
    Ending,
    Gunslinging,
    State,
)
from soloslinger.play.actions import Offer, action
from soloslinger.play.people import mentions, pronouns, relations
from soloslinger.play.prompts import oracle
from soloslinger.play.ruleset import Answer
from soloslinger.play.scenes import returns

PURPOSE = "ending"
# So many friends turn up at the end, at most, and so many enemies.
MOST_ARRIVALS = 2
NOTHING = {"nothing", "none", "refuse"}
OWN = "own"


def face(state: State, w: Warden) -> None:
    """Open the beat that has been reached. The first time, the gunslinger's people turn up."""
    if not state.ending:
        state.ending = Ending()
        gather(state, w, state.ending)
    if state.ending.beat == RIVAL and not state.opposed:
        state.ending.beat = SACRIFICE
    if state.ending.beat < SACRIFICE and open_beat(state, w, state.ending):
        return
    state.ending.beat = SACRIFICE
    w.page.theme = "sacrifice"
    w.tell(f"**The end of the road.** {w.random.expand(plots.quest(state, w).ending)}")
    if price(state) > 1:
        w.add("It has gone badly, and will take **two** sacrifices.")
    w.add("What will you sacrifice?")


def open_beat(state: State, w: Warden, ending: Ending) -> bool:
    """Open the beat's scene as it was left, if it has one."""
    left = ending.scene
    wanted = left.row if left else plots.plot(state, w).ending[ending.beat]
    if not (found := returns.pick(state, w, wanted, plots.BEATS[ending.beat])):
        return False
    state.edge = state.edge or ending.edge
    returns.open_named(state, w, *found, (left.cast if left else {}) | rival.cast(state), "")
    assert state.scene
    state.scene.purpose = PURPOSE
    if ending.beat == RIVAL and state.rival:
        state.cast[state.rival.name].at = state.here
    if left:
        state.scene.spent, state.scene.answer = list(left.spent), left.answer
    return True


def is_late(state: State) -> bool:
    return bool(state.rival and state.rival.steps >= STEPS)


def gather(state: State, w: Warden, ending: Ending) -> None:
    if is_late(state):
        w.tell(w.random.expand(plots.plot(state, w).rival.late, **rival.cast(state)))
    people = sorted(relations.at_large(state), key=lambda name: -abs(state.cast[name].regard))
    strong = [name for name in people if abs(state.cast[name].regard) >= relations.STRONG]
    ending.friends = [name for name in strong if state.cast[name].regard > 0][:MOST_ARRIVALS]
    enemies = [name for name in strong if state.cast[name].regard < 0][:MOST_ARRIVALS]
    for table, names in (("friend-comes", ending.friends), ("enemy-comes", enemies)):
        for name in names:
            state.cast[name].at = state.here
            w.tell(mentions.line(state, w, table, name, bold=True))
            w.add(" ".join(f"({line}.)" for line in state.cast[name].history[:1]))
    balance = len(ending.friends) - len(enemies)
    if is_late(state):
        balance -= MOST_ARRIVALS
    if balance:
        ending.edge = 1 if balance > 0 else -1
        w.tell(
            f"Your rolls here have {'advantage' if balance > 0 else 'disadvantage'}.", story=False
        )


def price(state: State) -> int:
    """The sacrifices due: one, or two after two setbacks. The rival's plan, completed, is one."""
    if not state.ending:
        return 1
    setbacks = state.ending.lost
    if is_late(state):
        setbacks += 1
    return 2 if setbacks >= 2 else 1


def beat_over(state: State, *, won: bool) -> None:
    if not (ending := state.ending):
        return
    if ending.beat == RIVAL and state.rival:
        state.rival.beaten = won
    ending.beat += 1
    if not won:
        ending.lost += 1
    ending.scene = None


def go_on(state: State, w: Warden) -> None:
    """One beat leads straight into the next."""
    ending = state.ending
    busy = state.scene or state.fight or state.encounter or state.helpless
    if ending and ending.told < ending.beat and state.at_quest_ending() and not busy:
        face(state, w)
        ending.told = ending.beat
    if ending and state.scene and state.scene.purpose == PURPOSE:
        ending.scene = replace(state.scene, text="", beneath=None)


def choices(state: State, w: Warden) -> list[Answer]:
    ending = state.ending
    if not (ending and state.at_quest_ending()):
        return []
    if ending.beat == SACRIFICE and not (state.scene or state.encounter):
        found = [
            Answer(f"Give up {it.what}", partial(give, state, w, it), it.stakes)
            for it in sacrifices.at_hand(state, w)
            if it.what not in ending.given
        ]
        return [*found, Answer("Refuse", partial(refuse, state, w), "the Quest fails")]
    if ending.beat == OBSTACLE and state.scene and state.scene.purpose == PURPOSE:
        stakes = "no roll, but the oracle decides whether {they} live{s}"
        return [
            Answer(
                mentions.mid_sentence(f"Let {name} do it", name),
                partial(send, state, w, name),
                pronouns.told(state, name, stakes),
            )
            for name in ending.friends
            if name in relations.at_large(state)
        ]
    return []


def send(state: State, w: Warden, name: str) -> None:
    question = mentions.mid_sentence(f"Does {name} come through it?", name)
    lives = oracle.yes_or_no(w, question) == "yes"
    w.tell(mentions.line(state, w, "friend-lives" if lives else "friend-falls", name))
    relations.remember(
        state, name, pronouns.told(state, name, "{they} went in for you, at the end")
    )
    state.cast[name].gone = not lives
    state.scene = None
    beat_over(state, won=True)


def give(state: State, w: Warden, sacrifice: Sacrifice) -> None:
    assert state.ending
    sacrifice.give()
    state.ending.given.append(sacrifice.what)
    if len(state.ending.given) < price(state):
        w.page.theme = "sacrifice"
        w.tell("It is not enough. What else?")
    else:
        finish(state, w, listing(state.ending.given))


def finish(state: State, w: Warden, cost: str) -> None:
    hero = state.gunslinger
    w.head("The Quest is fulfilled", "fulfilled", "ending")
    if state.ending and state.ending.beat == SACRIFICE:
        w.tell(w.random.expand(plots.plot(state, w).fulfilled, **rival.cast(state)))
    w.tell(f"It is done: {sentence(hero.quest)}" + (f" It cost: {sentence(cost)}" if cost else ""))
    hero.deeds.quests.append(hero.quest)
    close(state, w)


def refuse(state: State, w: Warden) -> None:
    w.head("The price is refused", "refused", "ending")
    own = state.ending and state.ending.beat == SACRIFICE
    told = plots.plot(state, w).refused if own else "{quest-refused}"
    w.tell(w.random.expand(told, **rival.cast(state)))
    w.tell(f"It is left undone: {sentence(state.gunslinger.quest)}")
    if state.ending and state.ending.given:
        w.add(f"Even so, it cost: {sentence(listing(state.ending.given))}")
    close(state, w)


def close(state: State, w: Warden) -> None:
    epilogue.tell(state, w)
    state.past_quests = course.quests_had(state)
    # The epilogue has gone far beyond the room, so there is no walk back to the way out.
    state.gunslinger.quest, state.scene, state.visit = "", None, None
    course.point_the_way(state, w)


def ways_on(state: State) -> dict[str, str]:
    retire = "Hang up the gun" if state.armed else "Leave the road"
    return {"ride": "Ride on, to a greater Quest", "retire": retire}


def afterwards(state: State, w: Warden) -> list[Answer]:
    ways = ways_on(state)
    return [Answer(label, partial(turn_to, state, w, then)) for then, label in ways.items()]


def turn_to(state: State, w: Warden, then: str, quest: str = "") -> None:
    if then == "ride":
        course.take_up(state, w, "What is your next Quest? (Enter to roll)", quest)
    else:
        endings.end(state, w, "retired", "Hung up the gun" if state.armed else "Left the road")


@action("fulfil", Gunslinging, "peace")
def fulfil(state: State, w: Warden, sacrifice: str = "", then: str = "", quest: str = "") -> None:
    if not state.gunslinger.quest:
        raise Refused("You have no Quest. Take one up with: soloslinger quest change")
    held = {it.what: it for it in sacrifices.at_hand(state, w)}
    if w.player and not sacrifice:
        options = {what: f"{capital(what)} ({it.stakes})" for what, it in held.items()}
        options = {OWN: "Something else, in my own words", **options, "nothing": "Nothing: refuse"}
        chosen = w.choose("What do you sacrifice?", options)
        sacrifice = "" if chosen == OWN else chosen
    cost = w.write("What do you sacrifice?", sacrifice)
    if " ".join(words(cost)) in NOTHING:
        refuse(state, w)
    else:
        as_offered = " ".join("your" if word == "my" else word for word in words(cost))
        if named := find(as_offered, held):
            held[named].give()
        given = state.ending.given if state.ending else []
        finish(state, w, listing([*given, cost] if cost else given))
    turn_to(state, w, w.choose("And now?", ways_on(state), then), quest)


def offers(state: State, w: Warden) -> list[Offer]:
    hero, ending = state.gunslinger, state.ending
    # With no ending on the map, the last milestone has asked for the sacrifice itself.
    mapped = any(goal.kind == "ending" for goal in state.goals.values())
    reached = (ending and ending.beat == SACRIFICE) or not (mapped and w.preferences.choices)
    if not (hero.quest and hero.milestones >= plots.MILESTONES and reached):
        return []
    group = "Name a sacrifice of your own" if ending else "Finish the Quest"
    return [Offer(label, fulfil(then=then), group=group) for then, label in ways_on(state).items()]
