"""What is open in the story, for a player coming back to it."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.story import memory
from soloslinger.story.country import land
from soloslinger.story.tale import Tale

MOST = 6


def open_business(tale: Tale, w: Warden) -> list[str]:
    lines = [f"**Quest.** {sentence(tale.purpose())}"] if tale.purpose() else []
    threads = memory.open_threads(tale)
    for spot, label in tale.landmarks().items():
        if (what := label.split(": ", 1))[-1] not in threads:
            lines.append(f"{what[0]}: {land.directions(tale, w.tables, spot)}.")
    lines += [f"Open: {memory.thread_line(tale, *item)}" for item in threads.items()][-MOST:]
    return lines + [memory.clock_line(*item) for item in tale.clocks.items()][-MOST:]
