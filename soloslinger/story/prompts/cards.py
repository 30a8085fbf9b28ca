"""The cards: the book's d20 or a real deck, as one card with its phrase or a spread of three."""

import re

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Face, Warden
from soloslinger.engine.words import find, match
from soloslinger.story.tale import Tale

DECKS = {"book": ["majors"], "majors": ["majors"], "full": ["majors", "minors"]}
RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
REVERSED = re.compile(r"[\s,(]*\b(?:reversed|rev|inverted|upside.down)\b[\s)]*", re.IGNORECASE)


class Card(Struct):
    mark: str
    upright: str
    reversed: str


class Gloss(Struct):
    gloss: str = ""


def pack(w: Warden, deck: str) -> dict[str, Card]:
    return {n: c for part in DECKS[deck] for n, c in w.tables.record(part, dict[str, Card]).items()}


def card(tale: Tale, w: Warden) -> None:
    question = w.write("question", "What do you ask the cards? (Enter for nothing)", "")
    if w.given("shuffle"):
        tale.drawn = []
        w.tell("You shuffle the deck.")
    (spread if w.given("spread") else single)(tale, w)
    w.head(question or w.page.outcome, w.page.outcome, "card")


def single(tale: Tale, w: Warden) -> None:
    focus, focus_roll = w.table("Focus", "focus")
    emotion, emotion_roll = w.table("Emotion", "emotion")
    [face], source = deal(tale, w, 1)
    w.page.outcome = f"{focus.text} {emotion.text} {face}"
    w.tell(f"**{w.page.outcome}** ({focus_roll}; {emotion_roll}; {source}).")
    w.add(gloss(focus, emotion))
    w.tell(f"**{face}.** {reading(w, face)}")


def gloss(focus: Row, emotion: Row) -> str:
    parts = [row.read(Gloss).gloss or row.text for row in (focus, emotion)]
    return f"{', '.join(parts)}."


def spread(tale: Tale, w: Warden) -> None:
    places = [row.text for row in w.tables.table("spread").rows]
    faces, source = deal(tale, w, len(places))
    w.page.outcome = ", ".join(map(str, faces))
    w.tell(f"A spread of {len(faces)} ({source}).")
    for place, face in zip(places, faces, strict=True):
        w.tell(f"{place}: **{face}.** {reading(w, face)}")


def reading(w: Warden, face: Face) -> str:
    known = lookup(w, face.name)
    return known.reversed if face.reversed else known.upright


def lookup(w: Warden, name: str) -> Card:
    """A row of the player's own arcana table may name a card that has no reading."""
    return pack(w, "majors").get(name) or pack(w, "full").get(name) or Card("", "", "")


def deal(tale: Tale, w: Warden, count: int) -> tuple[list[Face], str]:
    """The cards, and where they came from."""
    deck = match(w.said("deck") or w.settings.get("deck", "book"), DECKS, "deck")
    if typed := w.given("drawn"):
        if len(typed) != count:
            raise Refused("Give --drawn once for a card, or three times with --spread.")
        turned, source = [named(w, name) for name in typed], "from your own deck"
    else:
        if deck == "book" and count == 1:
            names, source = roll_arcana(w)
        else:
            names, source = draw(tale, w, deck, count)
        reversals = (
            w.settings.get("reversals") if w.given("reversals") is None else w.given("reversals")
        )
        turned = [(name, bool(reversals) and w.colour.pick([False, True])) for name in names]
    w.page.cards = [Face(name, lookup(w, name).mark, upside_down) for name, upside_down in turned]
    return w.page.cards, source


def roll_arcana(w: Warden) -> tuple[list[str], str]:
    row, roll = w.table("Arcana", "arcana")
    names = row.text.split(" / ")
    if len(names) == 1:
        return names, str(roll)
    which = w.roll("Which card", f"d{len(names)}")
    return [names[which.total - 1]], f"{roll}; {which}"


def draw(tale: Tale, w: Warden, deck: str, count: int) -> tuple[list[str], str]:
    cards = pack(w, deck)
    if len(left := [name for name in cards if name not in tale.drawn]) < count:
        left, tale.drawn = list(cards), []
        w.tell("The deck has run out, so you shuffle it.")
    names = [left.pop(left.index(w.colour.pick(left))) for _ in range(count)]
    tale.drawn += names
    return names, f"{len(left)} left in the deck"


def named(w: Warden, typed: str) -> tuple[str, bool]:
    name = re.sub(r"\b(10|[1-9])\b", lambda rank: RANKS[int(rank[1]) - 1], REVERSED.sub(" ", typed))
    name = re.sub(r"(?i)\bcoins?\b", "pentacles", re.sub("(?i)judgment", "judgement", name)).strip()
    cards = pack(w, "full")
    return find(name, cards) or match(name, cards, "card"), bool(REVERSED.search(typed))
