"""Growth: at each milestone, one of two lessons."""

from functools import partial
from typing import Literal

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead.state import ABILITIES, State
from soloslinger.play.ruleset import Answer

# No lesson takes an ability past what 3d6 can roll.
BEST = 18


class Lesson(Struct):
    text: str
    told: str
    # How a milestone must have been won, for this to be learned from it.
    after: Literal["fight", "STR", "DEX", "HRT", "wits"]
    raises: Literal["", "STR", "DEX", "HRT", "grit"] = ""
    use: str = ""

    @property
    def gives(self) -> str:
        return f"+1 {capital(self.raises)}" if self.raises else f"{self.use} with no tool"

    @property
    def knack(self) -> str:
        return f"{self.text} ({self.use})"


def written(w: Warden) -> dict[str, Lesson]:
    return {row.text: row.read(Lesson) for row in w.tables.table("quest-lessons").rows}


def how_won(w: Warden) -> str:
    if w.page.kind in ("fight", "duel"):
        return "fight"
    saves = [name for label, _ in w.page.rolls for name in ABILITIES if label.startswith(name)]
    return saves[-1] if saves else "wits"


def is_new(state: State, lesson: Lesson) -> bool:
    if lesson.text in state.learned:
        return False
    if lesson.raises:
        return bool(getattr(state.gunslinger, f"max_{lesson.raises}") < BEST)
    return not any(knack.endswith(f"({lesson.use})") for knack in state.knacks)


def offer(state: State, w: Warden) -> None:
    """One lesson comes of how the milestone was won, and the other is of a different kind."""
    fresh = [lesson for lesson in written(w).values() if is_new(state, lesson)]
    if not fresh:
        return
    first = w.random.pick([it for it in fresh if it.after == how_won(w)] or fresh)
    others = [it for it in fresh if bool(it.use) != bool(first.use)]
    offered = [first.text]
    if others:
        offered.append(w.random.pick(others).text)
    state.lessons.append(offered)


def choices(state: State, w: Warden) -> list[Answer]:
    """The first lessons on offer that still have something to teach."""
    known = written(w)
    for number, offered in enumerate(state.lessons, 1):
        if lessons := [known[it] for it in offered if it in known and is_new(state, known[it])]:
            return [
                Answer(f"Learn: {it.text}", partial(learn, state, w, it, number), it.gives)
                for it in lessons
            ]
    return []


def learn(state: State, w: Warden, lesson: Lesson, number: int) -> None:
    del state.lessons[:number]
    state.learned.append(lesson.text)
    w.head(lesson.text, "learned", "lesson")
    w.tell(w.random.expand(lesson.told))
    if lesson.raises:
        for key in (lesson.raises, f"max_{lesson.raises}"):
            setattr(state.gunslinger, key, getattr(state.gunslinger, key) + 1)
    else:
        state.knacks.append(lesson.knack)
        w.add(
            f"Where a scene calls for something to **{lesson.use}** with, you need no tool.",
            story=False,
        )
