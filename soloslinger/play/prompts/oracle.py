"""The favour and sorrow oracle."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import action
from soloslinger.play.prompts import chances
from soloslinger.play.state import Story
from soloslinger.play.story import echoes


class Reply(Struct):
    gloss: str = ""
    theme: str = ""
    complication: bool = False


@action("ask", Story)
def ask(
    state: Story, w: Warden, question: str = "", likely: bool = False, unlikely: bool = False
) -> None:
    question = w.write("What do you ask?", question) or "The oracle"
    lean, notation = leaning(w, likely, unlikely)
    row, roll = w.table("Oracle", "oracle", notation)
    reply = row.read(Reply)
    w.head(question, row.text.lower(), reply.theme)
    w.tell(f"**{row.text}** ({f'{lean}, ' if lean else ''}{roll}). {reply.gloss}")
    if reply.complication:
        complicate(state, w)


@action("odds", Story)
def odds(state: Story, w: Warden, likely: bool = False, unlikely: bool = False) -> None:
    lean, notation = leaning(w, likely, unlikely)
    title = f"The oracle, {lean}" if lean else "The oracle"
    chances.report(w, title, chances.by_row(w, "oracle", notation))


def leaning(w: Warden, likely: bool, unlikely: bool) -> tuple[str, str]:
    """Which way the question leans, if either, and the dice for that."""
    if likely and unlikely:
        raise Refused("A thing cannot be both likely and unlikely. Give one of the two.")
    lean = "likely" if likely else "unlikely" if unlikely else ""
    return lean, w.tables.record("oracle-leans", dict[str, str]).get(lean, "")


def complicate(state: Story, w: Warden) -> None:
    if not echoes.echo(state, w):
        w.add(w.random.text("complications", state.seen))
