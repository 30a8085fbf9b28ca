"""What people think of the hero, what has passed between them, and what will come of it."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.play.people import pronouns
from soloslinger.play.state import Adventure, CastMember, Later, Pronoun, Story, subject

REGARDS = {
    -3: "hates you",
    -2: "bears you a grudge",
    -1: "thinks the worse of you",
    0: "has no quarrel with you",
    1: "thinks well of you",
    2: "counts you a friend",
    3: "would do anything for you",
}
# From this much regard, for or against, people act on it.
STRONG = 2
# The general scenes in which someone comes to find the hero.
VISITS = ("helped", "wronged", "spared", "refused", "kept", "broken")
MOST_HISTORY = 5
MOST_LATER = 12
DAYS_ON = "d3"


def enter(
    state: Story, name: str, about: str = "", wants: str = "", pronoun: Pronoun = "they"
) -> CastMember:
    """The person of that name, now here. What is known of them already is kept."""
    known = state.cast.setdefault(name, CastMember("person"))
    known.about, known.wants = known.about or about, known.wants or wants
    if known.pronoun == "they":
        known.pronoun = pronoun
    if isinstance(state, Adventure) and not known.at:
        known.at = state.here
    return known


def company(state: Adventure) -> list[str]:
    return [*state.present(), *state.tagalongs]


def at_large(state: Story) -> list[str]:
    """The people who could turn up: alive, free to roam, and not riding with the hero."""
    present = [*state.present(), state.adversary()]
    return [
        name
        for name, known in state.cast.items()
        if known.kind == "person" and not (known.gone or known.rooted) and name not in present
    ]


def regard(state: Story, name: str) -> int:
    return state.cast[name].regard if name in state.cast else 0


def bounded(regard: int) -> int:
    return max(min(REGARDS), min(regard, max(REGARDS)))


def remember(state: Story, name: str, deed: str) -> None:
    known = enter(state, name)
    known.history = [*known.history, f"Day {state.day}: {deed}"][-MOST_HISTORY:]


def hand_down(state: Story, name: str) -> None:
    """Say whose time each memory is from, as its "you" is not the heir."""
    for known in state.cast.values():
        for at, line in enumerate(known.history):
            day, _, deed = line.partition(": ")
            if day.removeprefix("Day ").isdecimal():
                known.history[at] = f"{day}, in {name}'s time: {deed}"


def become_hero(state: Adventure, name: str) -> None:
    """Take the heir out of the cast. What was promised to them is now their own affair."""
    state.cast.pop(name, None)
    state.later = [later for later in state.later if name not in later.cast.values()]
    for thread in state.threads.values():
        if thread.promise and thread.promise.to == name:
            thread.promise = None


def move(state: Story, w: Warden, name: str, by: int) -> None:
    """Change someone's regard, and tell it."""
    known = enter(state, name)
    before = known.regard
    known.regard = bounded(before + by)
    over = isinstance(state, Adventure) and not state.alive
    if known.regard == before or known.gone or over:
        return
    mentioned = any(name in line for line in w.page.lines)
    unheard = not (before or len(known.history) > 1 or mentioned)
    about = f", {known.about}," if unheard and known.about else ""
    feeling = REGARDS[known.regard]
    if by * known.regard < 0:
        feeling = f"{'softens' if by > 0 else 'cools'}, but still {feeling}"
    # The story needs it only when it is the first word of who they are.
    w.add(f"**{capital(name)}**{about} {feeling}.", story=bool(about))


def expect(
    state: Story, w: Warden, scene: str, cast: dict[str, str], thread: str = "", now: bool = False
) -> None:
    """Set a scene going, to come some days on. A person has one on the way at a time."""
    if not isinstance(state, Adventure) or not w.preferences.choices:
        return
    name = subject(cast)
    known = state.cast.get(name)
    gone = bool(known and known.gone)
    rooted = scene in VISITS and known and known.rooted
    if (rooted or (cast and name == state.adversary())) and not now:
        return
    day = state.day + (0 if now else w.random.number(DAYS_ON))
    others = [it for it in state.later if not cast or subject(it.cast) != name]
    state.later = [*others, Later(scene, day, dict(cast), thread, gone, now)][-MOST_LATER:]


def fought(state: Adventure, w: Warden, name: str, *, dead: bool, beaten: bool) -> None:
    if dead:
        state.cast[name].gone = True
        remember(state, name, pronouns.told(state, name, "you killed {them}"))
        expect(state, w, "bereaved", {"dead": name})
        return
    state.cast[name].regard = min(state.cast[name].regard, -1 if beaten else -STRONG)
    deed = "you beat {them}, and {they} lived" if beaten else "you fought {them}"
    remember(state, name, pronouns.told(state, name, deed))
    expect(state, w, "spared" if beaten else "wronged", {"person": name})


def standing(state: Adventure) -> int:
    """How those who live in this hex think of the hero, taken together: from -3 to 3."""
    local = (it.regard for it in state.cast.values() if it.at == state.here and not it.gone)
    return bounded(sum(local))
