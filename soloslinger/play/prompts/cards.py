"""The cards: the book's d20 or a real deck, as one card with its phrase or a spread of three."""

import re
from collections.abc import Sequence

from msgspec import Struct

from soloslinger.engine import patterns
from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import DrawnCard, Warden
from soloslinger.engine.words import match
from soloslinger.play.actions import action
from soloslinger.play.state import Story
from soloslinger.play.story import pins

DECKS = {"book": ["majors"], "majors": ["majors"], "full": ["majors", "minors"]}
RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
REVERSED = patterns.compile(
    r"[\s,(]*\b(?:reversed|rev|inverted|upside.down)\b[\s)]*", re.IGNORECASE
)


class Card(Struct):
    mark: str
    upright: str
    reversed: str
    theme: str = ""
    reversed_theme: str = ""


class Gloss(Struct):
    gloss: str = ""


class Deal(Struct):
    """How the cards are to be come by."""

    deck: str
    reversals: bool
    # From the player's own deck.
    drawn: Sequence[str]


def pack(w: Warden, deck: str) -> dict[str, Card]:
    return {n: c for part in DECKS[deck] for n, c in w.tables.record(part, dict[str, Card]).items()}


@action("card", Story)
def card(
    state: Story,
    w: Warden,
    question: str = "",
    deck: str = "",
    reversals: bool | None = None,
    spread: bool = False,
    shuffle: bool = False,
    drawn: Sequence[str] = (),
    pin: str = "",
) -> None:
    pinned = pin and pins.target(state, w, pin)
    question = w.write("What do you ask the cards? (Enter for nothing)", question)
    if shuffle:
        state.drawn = []
        w.tell("You shuffle the deck.", story=False)
    deck = match(deck or w.preferences.deck, DECKS, "deck")
    hand = Deal(deck, w.preferences.reversals if reversals is None else reversals, drawn)
    if spread:
        lay_out(state, w, hand)
    else:
        single(state, w, hand)
    w.head(question or w.page.outcome, w.page.outcome, "card")
    if pinned:
        pins.attach(state, w, pinned, question, w.page.outcome)


def for_scene(state: Story, w: Warden, question: str) -> tuple[str, bool]:
    """A card for a scene's question. Gives the reading, and whether its emotion is a bright one."""
    w.tell(question)
    outcome = w.page.outcome
    emotion = single(state, w, Deal(w.preferences.deck, w.preferences.reversals, ()))
    reading, w.page.outcome = w.page.outcome, outcome
    emotions = w.tables.table("emotion")
    return reading, emotions.index(emotion.low) * 2 < len(emotions.rows)


def single(state: Story, w: Warden, hand: Deal) -> Row:
    """One card with its focus and emotion. Gives the emotion."""
    focus, focus_roll = w.table("Focus", "focus")
    emotion, emotion_roll = w.table("Emotion", "emotion")
    [face], source = deal(state, w, hand, 1)
    w.page.outcome = f"{focus.text} {emotion.text} {face}"
    w.tell(f"**{w.page.outcome}** ({focus_roll}; {emotion_roll}; {source}).", story=False)
    w.add(gloss(w, focus, emotion, face))
    w.tell(f"**{face}.** {reading(w, face)}")
    return emotion


def gloss(w: Warden, focus: Row, emotion: Row, face: DrawnCard) -> str:
    """Focus, card and emotion as one sentence."""
    known = lookup(w, face.name)
    theme = (known.reversed_theme if face.reversed else known.theme) or str(face)
    parts = [row.read(Gloss).gloss or row.text for row in (focus, emotion)]
    return f"{', '.join(parts)}.".replace("{card}", theme)


def lay_out(state: Story, w: Warden, hand: Deal) -> None:
    places = [row.text for row in w.tables.table("spread").rows]
    faces, source = deal(state, w, hand, len(places))
    w.page.outcome = ", ".join(map(str, faces))
    w.tell(f"A spread of {len(faces)} ({source}).")
    for place, face in zip(places, faces, strict=True):
        w.tell(f"{place}: **{face}.** {reading(w, face)}")


def reading(w: Warden, face: DrawnCard) -> str:
    known = lookup(w, face.name)
    return known.reversed if face.reversed else known.upright


def lookup(w: Warden, name: str) -> Card:
    """The card of that name, or a blank, as the player's own arcana may name any."""
    return pack(w, "majors").get(name) or pack(w, "full").get(name) or Card("", "", "")


def deal(state: Story, w: Warden, hand: Deal, count: int) -> tuple[list[DrawnCard], str]:
    """The cards, and where they came from."""
    if hand.drawn:
        if len(hand.drawn) != count:
            raise Refused("Give --drawn once for a card, or three times with --spread.")
        turned = [named(w, name) for name in hand.drawn]
        source = "from your own deck"
    else:
        if hand.deck == "book" and count == 1:
            names, source = roll_arcana(w)
        else:
            names, source = draw(state, w, hand.deck, count)
        turned = [(name, hand.reversals and w.random.pick([False, True])) for name in names]
    w.page.cards = [
        DrawnCard(name, lookup(w, name).mark, upside_down) for name, upside_down in turned
    ]
    return w.page.cards, source


def roll_arcana(w: Warden) -> tuple[list[str], str]:
    row, roll = w.table("Arcana", "arcana")
    names = row.text.split(" / ")
    if len(names) == 1:
        return names, str(roll)
    which = w.roll("Which card", f"d{len(names)}")
    return [names[which.total - 1]], f"{roll}; {which}"


def draw(state: Story, w: Warden, deck: str, count: int) -> tuple[list[str], str]:
    cards = pack(w, deck)
    left = [name for name in cards if name not in state.drawn]
    if len(left) < count:
        left = list(cards)
        state.drawn = []
        w.tell("The deck has run out, so you shuffle it.", story=False)
    names = [left.pop(left.index(w.random.pick(left))) for _ in range(count)]
    state.drawn += names
    return names, f"{len(left)} left in the deck"


def named(w: Warden, typed: str) -> tuple[str, bool]:
    """The card that the player means, and whether it is reversed."""
    name = re.sub(r"\b(10|[1-9])\b", lambda rank: RANKS[int(rank[1]) - 1], REVERSED.sub(" ", typed))
    name = re.sub(r"(?i)\bcoins?\b", "pentacles", re.sub("(?i)judgment", "judgement", name)).strip()
    cards = pack(w, "full")
    return match(name, cards, "card"), bool(REVERSED.search(typed))
