"""Bringing back what the story already has, so that the dice build one tale."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.story import memory
from soloslinger.story.country import land
from soloslinger.story.tale import Tale


def echo(tale: Tale, w: Warden) -> bool:
    """Now and then, tell of a known person, an open thread, the Quest or a clock."""
    present = tale.present()
    known = {
        "person": [
            n
            for n, it in tale.cast.items()
            if it.kind == "person" and not it.gone and n not in present
        ],
        "thread": list(memory.open_threads(tale)),
        "quest": list(filter(None, [tale.purpose()])),
        "clock": [name for name, clock in tale.clocks.items() if clock.filled < clock.size],
    }
    kinds = [kind for kind, names in known.items() if names]
    if not kinds or w.colour.number("d6") > land.trail(w.tables).echo:
        return False
    name = w.colour.pick(known[kind := w.colour.pick(kinds)])
    w.tell(sentence(w.colour.text(f"echo-{kind}", tale.seen, **{kind: name})))
    if kind == "clock":
        memory.advance(w, name, tale.clocks[name])
    return True
