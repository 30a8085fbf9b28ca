"""Dealing with whoever is waiting: talk, hide or leave, by any game's own checks."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.story.country import scenery
from soloslinger.story.country.events import Step
from soloslinger.story.fighting.groups import Roster
from soloslinger.story.folk import meetings
from soloslinger.story.tale import Goods, Meeting, Tale

Attempt = Literal["talk", "hide", "run"]


def part_friends(tale: Tale, w: Warden) -> None:
    """Someone who has been won over gives a name and some news, and the meeting ends."""
    if tale.encounter and tale.encounter.talks:
        meetings.introduce(tale, w, tale.encounter)
        scenery.look_ahead(tale, w)
    tale.encounter = None


def slip_by(tale: Tale, w: Warden) -> None:
    w.add(w.colour.text("hide-won", tale.seen))
    tale.encounter = None


class Manner(Struct):
    """A game's part in an encounter."""

    # Roll for the attempt, tell the roll, and say whether it passed.
    check: Callable[[Any, Warden, Attempt], bool]
    # That roll in a few words, for a menu.
    terms: Callable[[Any, Warden, Attempt], str]
    # The further answers that there are now, fighting among them: each with a label and a step.
    answers: Callable[[Any, Warden], dict[str, tuple[str, Step]]]
    # Why a price cannot be paid, if it cannot.
    cannot_pay: Callable[[Any, Warden, Goods], str]
    roster: Callable[[Library], Roster]
    # What a fight with them would be like, if it is worth a warning.
    danger: Callable[[Any, Warden], str]
    # They attack: set the fight up, and no more.
    attack: Step
    talked: Step = part_friends
    hidden: Step = slip_by


def face(tale: Tale, w: Warden, game: Manner) -> None:
    if not (met := tale.encounter):
        raise Refused("Nobody is waiting on you. Ride on with: soloslinger travel")
    dealing = w.said("answer").lower() == "deal"
    if dealing and met.takes and (why := game.cannot_pay(tale, w, met.takes)):
        raise Refused(why)
    if w.asking and not w.given("answer") and (risk := warning(tale, w, game)):
        w.aside(risk)
    labels, default = options(tale, w, game), "talk" if met.listening else "leave"
    answer = w.choose("answer", "What do you do?", labels, default, needed=True, what="answer")
    if own := {"talk": talk, "hide": hide, "leave": leave}.get(answer):
        own(tale, w, met, game)
    else:
        game.answers(tale, w)[answer][1](tale, w)


def warning(tale: Tale, w: Warden, game: Manner) -> str:
    """The danger, unless they are friendly. A fight shows it anyway before the first shot."""
    met = tale.encounter
    if not met or met.won_over or met.reaction in ("helpful", "talkative"):
        return ""
    danger = game.danger(tale, w)
    return danger and f"A fight with {game.roster(w.tables).group_name(met.foes)}? {danger}"


def options(tale: Tale, w: Warden, game: Manner) -> dict[str, str]:
    met = tale.encounter
    assert met
    verb = "Talk" if met.talks else "Talk it down"
    terms = "they have agreed: no roll" if met.agreed else game.terms(tale, w, "talk")
    labels = {"talk": f"{verb} ({terms})"} if met.listening else {}
    if not met.won_over:
        labels["hide"] = f"Hide or sneak ({game.terms(tale, w, 'hide')})"
    labels["leave"] = (
        f"Run ({game.terms(tale, w, 'run')})" if met.reaction == "hostile" else "Leave"
    )
    return labels | {key: label for key, (label, _) in game.answers(tale, w).items()}


def attempt(tale: Tale, w: Warden, met: Meeting, game: Manner, kind: Attempt) -> bool:
    if agreed := kind == "talk" and met.agreed:
        w.tell("They are as good as their word.")
        tale.parley = None
    passed = agreed or game.check(tale, w, kind)
    doing, theme = {
        "talk": ("Talking", kind),
        "hide": ("Keeping low", kind),
        "run": ("Running", "leave"),
    }[kind]
    w.head(f"{doing}: {met.title}", "success" if passed else "failure", theme)
    return passed


def talk(tale: Tale, w: Warden, met: Meeting, game: Manner) -> None:
    meetings.talk(tale, w, met, won := attempt(tale, w, met, game, "talk"))
    if won:
        game.talked(tale, w)
    else:
        fail(tale, w, met, game)


def hide(tale: Tale, w: Warden, met: Meeting, game: Manner) -> None:
    if attempt(tale, w, met, game, "hide"):
        game.hidden(tale, w)
    else:
        w.add(w.colour.text("hide-lost", tale.seen))
        fail(tale, w, met, game)


def leave(tale: Tale, w: Warden, met: Meeting, game: Manner) -> None:
    if met.reaction != "hostile":
        w.head(f"Leaving: {met.title}", "left", "leave")
        w.tell("You go your own way, and nobody stops you.")
    elif attempt(tale, w, met, game, "run"):
        w.add("You get clear.")
    else:
        fail(tale, w, met, game)
    tale.encounter = None


def fail(tale: Tale, w: Warden, met: Meeting, game: Manner) -> None:
    if met.shy:
        w.add("They will not come with you.")
        tale.encounter = None
    elif meetings.sour(w, met):
        game.attack(tale, w)


def move_on(tale: Tale, w: Warden, game: Manner) -> bool:
    """Leave whoever is waiting, before doing something else. Gives whether they allow it."""
    if (met := tale.encounter) and met.reaction == "hostile":
        leave(tale, w, met, game)
    tale.encounter = None
    return w.page.then != "fight"
