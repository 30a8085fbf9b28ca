"""Bringing back what the story already has, so that the dice build one tale."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.map import land
from soloslinger.play.people import relations
from soloslinger.play.people.mentions import mid_sentence
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import clocks, pins, threads


def echo(state: Story, w: Warden) -> bool:
    """Now and then, tell of a known person, an open thread, the Quest or a clock."""
    known = {
        "person": relations.at_large(state),
        "thread": list(threads.still_open(state)),
        "quest": list(filter(None, [state.purpose()])),
        "clock": [name for name, clock in state.clocks.items() if clock.filled < clock.size],
    }
    kinds = [kind for kind, names in known.items() if names]
    if not kinds or w.random.number("d6") > land.trail(w.tables).echo:
        return False
    kind = w.random.pick(kinds)
    name = w.random.pick(known[kind])
    told = sentence(w.random.text(table_here(state, w, f"echo-{kind}"), state.seen, **{kind: name}))
    w.tell(mid_sentence(told, name))
    if kind == "clock":
        clocks.advance(w, name, state.clocks[name])
    pins.recall(state, w, name)
    return True


def table_here(state: Story, w: Warden, general: str) -> str:
    """A table's version for a fight or a site. The player's own table comes before ours."""
    if not isinstance(state, Adventure) or not (state.fight or state.site):
        return general
    local = f"{general}-{'fight' if state.fight else 'site'}"
    return general if w.tables.has_own(general) and not w.tables.has_own(local) else local
