"""`do fear` and `do hurt`: the harm that the player's own story brings."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks, flight, harm
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State


def fear(state: State, w: Warden) -> None:
    terrors = rules(w.tables).terrors
    grade, sight = checks.graded(w, terrors, "How bad is it?")
    outcome = "success" if harm.fear(state, w, terrors[grade]) else "failure"
    w.head(sight or f"Something {grade}", outcome, "fear")
    flight.bolt(state, w)


def hurt(state: State, w: Warden) -> None:
    notation, _, how = w.write("what", "How much, and from what? (such as d6 a fall)").partition(
        " "
    )
    w.head(how.strip() or "Hurt", theme="scar")
    harm.lose_blood(state, w, harm.cost(w, "Blood", notation), "by misadventure")
