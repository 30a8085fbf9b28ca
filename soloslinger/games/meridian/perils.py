"""`do fear` and `do hurt`: the harm that the player's own story brings."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks, flight, harm
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.play.actions import action

# Dice, which may have spaces round a sign, and then the player's words.
HURT = re.compile(r"(?i)((?:[1-9]|d[0-9%])[^ +-]*(?: *[+-] *d?[0-9][^ +-]*)*)(?: +(.*))?")


@action("fear", State, "calm")
def fear(state: State, w: Warden, what: str = "") -> None:
    terrors = rules(w.tables).terrors
    grade, sight = checks.choose_grade(w, terrors, "How bad is it?", what)
    outcome = "success" if harm.fear(state, w, terrors[grade]) else "failure"
    w.head(sight or f"Something {grade}", outcome, "fear")
    flight.bolt(state, w)


@action("hurt", State, "calm")
def hurt(state: State, w: Warden, what: str = "") -> None:
    what = w.write("How much, and from what? (such as d6 a fall)", what, needed="what")
    if not (typed := HURT.fullmatch(what)):
        raise Refused("Start with dice or a number above 0, as in: soloslinger do hurt d6 a fall")
    notation, how = typed.groups("")
    w.head(how or "Hurt", theme="scar")
    harm.lose_blood(state, w, harm.roll_loss(w, "Blood", notation), "by misadventure")
