"""What every game's `fight` does alike: a round an entry, and a move by flag, menu or plan."""

from collections.abc import Callable, Collection, Mapping

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, match

# Past this, the plain plan gives a fight up as a stalemate.
LONGEST_FIGHT = 100
AUTO = "auto"


def resume(w: Warden, moves: Collection[str]) -> None:
    """In a fight that is under way, a word after `fight` can only be a move."""
    if not w.given("do") and find(w.said("foes"), moves, partly=False):
        w.answers["do"] = w.answers.pop("foes")
    if w.given("foes"):
        raise Refused("You are already in a fight. Play its next round with: soloslinger fight")


def head(w: Warden, played: int, against: str) -> None:
    """Exports join a fight's entries by these titles."""
    w.page.kind = "fight"
    w.head(f"Round {played + 1}" if played else f"A fight with {against}")


def deliberating(w: Warden) -> bool:
    """Whether a person is about to be asked for a move, and so would want to know the danger."""
    return w.asking and not w.given(AUTO) and not w.given("do")


def choose_move(
    w: Warden,
    moves: Collection[str],
    also_called: Mapping[str, str],
    why_not: Callable[[str], str],
    labels: Callable[[], dict[str, str]],
    plan: Callable[[], str],
) -> str:
    """The player's move, or nothing if it is left to the plan."""
    if typed := w.said("do"):
        del w.answers["do"]
        move = match(typed, [*moves, *also_called], "move", f"Choose from {', '.join(moves)}.")
        move = also_called.get(move, move)
        if why := why_not(move):
            raise Refused(why)
        return move
    if not w.given(AUTO):
        options = labels() | ({AUTO: "Play it out by the plain plan"} if w.player else {})
        move = w.choose("do", "What do you do?", options, plan(), needed=True)
        if move != AUTO:
            return move
        w.answers[AUTO] = True
    return ""


def go_on(w: Warden, *, over: bool, by_flag: bool) -> None:
    """After a round: on to the next, without the answers that were for this one alone."""
    if not over and w.given(AUTO):
        w.page.again = "fight"
    elif not over and not by_flag:
        w.page.then = "fight"
    for key in ("foes", "target", "item", "quick_draw"):
        w.answers.pop(key, None)
