"""What is open in the story, for a player coming back to it."""

from soloslinger.engine.library import Library
from soloslinger.engine.words import sentence
from soloslinger.play.map import land
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import clocks, threads

MOST = 6


def open_business(state: Story, tables: Library) -> list[str]:
    lines = [f"**Quest.** {sentence(state.purpose())}"] if state.purpose() else []
    loose = threads.still_open(state)
    if isinstance(state, Adventure):
        for spot, label in state.landmarks().items():
            kind, _, title = label.partition(": ")
            if title not in loose and label not in loose:
                lines.append(f"{kind}: {land.directions(state, tables, spot)}.")
    lines += [f"Open: {threads.line(state, *item)}" for item in loose.items()][-MOST:]
    return lines + [clocks.line(*item) for item in state.clocks.items()][-MOST:]
