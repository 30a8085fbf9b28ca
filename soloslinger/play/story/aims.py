"""What is under way in a story, the most pressing first."""

from soloslinger.engine.words import in_days
from soloslinger.play.map import hexes
from soloslinger.play.sheet import Aim, Sheet
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import threads


def under_way(state: Story, sheet: Sheet | None) -> list[Aim]:
    """The game's own aims, then promises, places where something waits, and clocks."""
    found = [*(sheet.aims if sheet else []), *promises(state)]
    if isinstance(state, Adventure):
        listed = {aim.at for aim in found}
        found += [
            Aim(what.partition(": ")[0], hexes.signpost(state, spot), at=spot)
            for spot, what in state.landmarks().items()
            if spot not in listed
        ]
    return found + [Aim(name, "", it.filled, it.size) for name, it in state.clocks.items()]


def promises(state: Story) -> list[Aim]:
    """The promises that are open, the soonest due first."""
    found = []
    for name, thread in threads.still_open(state).items():
        if thread.promise:
            left = thread.promise.due - state.day
            note = ", ".join(filter(None, [f"due {in_days(left)}", hexes.way_to(state, thread.at)]))
            found.append((left, Aim(name, note, at=thread.at, urgent=left <= 1)))
    return [aim for _, aim in sorted(found, key=lambda pair: pair[0])]
