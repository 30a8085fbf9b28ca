"""The favour and sorrow oracle."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.story import echoes
from soloslinger.story.tale import Tale


class Answer(Struct):
    gloss: str = ""
    theme: str = ""
    complication: bool = False


def ask(tale: Tale, w: Warden) -> None:
    question = w.write("question", "What do you ask?", "") or "The oracle"
    lean, notation = leaning(w)
    row, roll = w.table("Oracle", "oracle", notation)
    answer = row.read(Answer)
    w.head(question, row.text.lower(), answer.theme)
    w.tell(f"**{row.text}** ({f'{lean}, ' if lean else ''}{roll}). {answer.gloss}")
    if answer.complication:
        complicate(tale, w)


def leaning(w: Warden) -> tuple[str, str]:
    """Which way the question leans, if either, and the dice for that."""
    leans = w.tables.record("oracle-leans", dict[str, str])
    chosen = [(lean, notation) for lean, notation in leans.items() if w.given(lean)]
    if len(chosen) > 1:
        raise Refused("A thing cannot be both likely and unlikely. Give one of the two.")
    return chosen[0] if chosen else ("", "")


def complicate(tale: Tale, w: Warden) -> None:
    if not echoes.echo(tale, w):
        w.add(w.colour.text("complications", tale.seen))
