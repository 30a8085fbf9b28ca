"""The rival, whose plan goes forward with the days and with the gunslinger's failures."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, sentence
from soloslinger.games.lead.quest import plots
from soloslinger.games.lead.state import RUINED, STEP_DAYS, STEPS, Rival, State
from soloslinger.play.encounters import names
from soloslinger.play.map import hexes, land
from soloslinger.play.people import mentions, pronouns, relations
from soloslinger.play.state import CastMember, Later

# The milestones after which you meet.
MEETINGS = (1, 3)
SERVICES = ("healer", "gunsmith", "hireling")
TURNED = -2


def appear(state: State, w: Warden) -> None:
    written = plots.plot(state, w).rival
    name = w.random.expand(written.name)
    known = state.cast.get(name)
    # The dead stay dead, and nobody else who is known already is written over.
    if known and (known.gone or known.about != written.about or name in state.present()):
        name = names.fresh(state, w, written.pronoun)
    state.rival = Rival(name, state.gunslinger.quest, state.day, written.title)
    new = CastMember(
        "person", written.about, regard=-1, wants=written.wants, pronoun=written.pronoun
    )
    state.cast.setdefault(name, new)
    w.tell(f"**Your rival** is **{name}**, {sentence(written.about)}")
    w.add(w.random.expand(written.text, rival=name))


def cast(state: State) -> dict[str, str]:
    """The rival, as a role in a scene. The work of a dead one is carried on."""
    if not state.rival:
        return {"rival": "your rival"}
    return {"rival": state.rival.name if state.opposed else f"{state.rival.name}'s successor"}


def send_for_meeting(state: State, w: Warden) -> None:
    if state.opposed and (passed := state.gunslinger.milestones) in MEETINGS:
        scene = plots.plot(state, w).rival.meetings[MEETINGS.index(passed)]
        state.later.insert(0, Later(scene, state.day, cast(state)))


def move(state: State, w: Warden, days: int, why: str = "") -> None:
    """Give the rival days, or take them away. A step that has been taken is never taken back."""
    if (rival := state.rival) and state.opposed and rival.steps < STEPS:
        rival.days = max(rival.days + days, rival.steps * STEP_DAYS - STEP_DAYS, 0)
        change = f"{'gains' if days > 0 else 'loses'} {counted(abs(days), 'day')}"
        w.add(f"**{rival.name}** {change}{f' {why}' if why else ''}.", story=False)


def keep_up(state: State, w: Warden) -> None:
    """Count the days that have gone by, and tell of any step that they have brought."""
    rival = state.rival
    assert rival
    rival.days += max(state.day - rival.counted, 0)
    rival.counted = state.day
    # News waits for a quiet moment.
    if rival.due and not (state.fight or state.encounter or state.scene):
        steps = plots.plot(state, w).rival.steps
        step = steps[min(rival.steps, len(steps) - 1)]
        rival.steps += 1
        take_step(state, w, rival, step)


def take_step(state: State, w: Warden, rival: Rival, step: plots.Move) -> None:
    spot = hamlet(state, w) if step.does == "ruin" else state.here
    person = best_friend(state, w) if step.does in ("turn", "take") else ""
    fill = {"rival": rival.name, "place": hexes.at(state, spot).name, "person": person}
    fill |= pronouns.of(state, person)
    w.tell(f"**{rival.name}'s plan, {rival.steps} of {STEPS}.**", story=False)
    w.add(mentions.mid_sentence(w.random.expand(step.text, **fill), person))
    match step.does:
        case "ruin":
            for service in SERVICES:
                hexes.unmark(state, service, spot)
            hexes.mark(state, RUINED, "known", spot=spot)
            state.traces[spot] = [f"It has not got over {rival.name}."]
        case "hunt":
            relations.expect(state, w, "hunted", {})
        case "turn":
            relations.remember(state, person, f"{rival.name} turned {fill['them']} against you")
            relations.move(state, w, person, min(TURNED - relations.regard(state, person), 0))
            relations.expect(state, w, "wronged", {"person": person})
        case "take":
            relations.remember(state, person, f"lost to {rival.name}")
            state.cast[person].gone = True
    if rival.steps == STEPS:
        w.add("The plan is **complete**. The Quest can still be won, but its end will be harder.")


def hamlet(state: State, w: Warden) -> str:
    """The hamlet that was last passed through, or else one that is heard of now.

    The Quest's own hamlets are spared, since their story is already written.
    """
    kind = land.trail(w.tables).start
    written = {step.place for step in plots.quest(state, w).milestones}
    for spot in reversed(state.hexes):
        place = hexes.at(state, spot)
        spared = spot == state.here or RUINED in place.marks or place.name in written
        if place.terrain == kind and hexes.visited(state, spot) and not spared:
            return spot
    return land.rumoured(state, w, 2, kind)


def best_friend(state: State, w: Warden) -> str:
    """Whoever thinks best of the gunslinger, or someone new if all who are known think ill."""
    if people := [name for name in relations.at_large(state) if state.cast[name].regard >= 0]:
        return max(people, key=lambda name: state.cast[name].regard)
    name = names.fresh(state, w)
    relations.enter(state, name, "who had spoken up for you")
    return name
