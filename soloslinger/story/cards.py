"""The cards: a focus, an emotion and one of the Major Arcana."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.story.tale import Tale


class Card(Struct):
    mark: str
    upright: str
    reversed: str


class Gloss(Struct):
    gloss: str = ""


def card(tale: Tale, w: Warden) -> None:
    question = w.write("question", "What do you ask the cards? (Enter for nothing)", "")
    focus, focus_roll = w.table("Focus", "focus")
    emotion, emotion_roll = w.table("Emotion", "emotion")
    name, dice = roll_arcana(w)
    phrase = f"{focus.text} {emotion.text} {name}"
    w.head(question or phrase, phrase, "card")
    w.tell(f"**{phrase}** ({focus_roll}; {emotion_roll}; {dice}).")
    w.add(f"{focus.read(Gloss).gloss}, {emotion.read(Gloss).gloss}.")
    if known := w.tables.record("majors", dict[str, Card]).get(name):
        w.tell(f"**{name}.** {known.upright}")


def roll_arcana(w: Warden) -> tuple[str, str]:
    row, roll = w.table("Arcana", "arcana")
    names = row.text.split(" / ")
    if len(names) == 1:
        return names[0], str(roll)
    which = w.roll("Which card", f"d{len(names)}")
    return names[which.total - 1], f"{roll}; {which}"
