"""The favour and sorrow oracle."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import words
from soloslinger.play.actions import action
from soloslinger.play.prompts import chances
from soloslinger.play.scenes import stage
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import echoes, pins

ANSWERS: dict[str, Literal["yes", "no"]] = {"favour": "yes", "sorrow": "no"}
MOST_ASKINGS = 3


class Reply(Struct):
    gloss: str = ""
    theme: str = ""
    complication: bool = False


@action("ask", Story)
def ask(
    state: Story,
    w: Warden,
    question: str = "",
    likely: bool = False,
    unlikely: bool = False,
    pin: str = "",
) -> None:
    pinned = pin and pins.target(state, w, pin)
    question = w.write("What do you ask?", question) or "The oracle"
    lean, notation = leaning(w, likely, unlikely)
    row, roll = w.table("Oracle", "oracle", notation)
    reply = row.read(Reply)
    w.head(question, row.text.lower(), reply.theme)
    dice = f"{lean}, {roll}" if lean else str(roll)
    w.tell(f"**{row.text}** ({dice}). {reply.gloss}")
    if isinstance(state, Adventure) and state.scene:
        answer_scene(state, w, question, reply)
    if reply.complication:
        complicate(state, w)
    if pinned:
        pins.attach(state, w, pinned, question, row.text)


def answer_scene(state: Adventure, w: Warden, question: str, reply: Reply) -> None:
    """Let the answer stand, if the question was the scene's own. A complication has its price."""

    if not state.scene or words(question) != words(stage.question(state, w)):
        return
    state.scene.answer = ANSWERS.get(reply.theme, "")
    if state.scene.answer:
        w.add(f"The answer is **{state.scene.answer}**.")
    if reply.complication:
        state.edge = -1
        w.add("Your next roll has disadvantage.", story=False)


def yes_or_no(w: Warden, question: str) -> Literal["yes", "no"]:
    """The oracle on a scene's question, asked again while nothing is settled."""
    w.tell(question)
    for _ in range(MOST_ASKINGS):
        row, roll = w.table("Oracle", "oracle")
        answer = ANSWERS.get(row.read(Reply).theme)
        w.add(f"**{row.text}** ({roll}).", story=bool(answer))
        if answer:
            return answer
    return "no"


@action("odds", Story)
def odds(state: Story, w: Warden, likely: bool = False, unlikely: bool = False) -> None:
    lean, notation = leaning(w, likely, unlikely)
    title = f"The oracle, {lean}" if lean else "The oracle"
    chances.report(w, title, chances.by_row(w, "oracle", notation))


def leaning(w: Warden, likely: bool, unlikely: bool) -> tuple[str, str]:
    """Which way the question leans, if either, and the dice for that."""
    if likely and unlikely:
        raise Refused("A thing cannot be both likely and unlikely. Give one of the two.")
    lean = ""
    if likely or unlikely:
        lean = "likely" if likely else "unlikely"
    return lean, w.tables.record("oracle-leans", dict[str, str]).get(lean, "")


def complicate(state: Story, w: Warden) -> None:
    if not echoes.echo(state, w):
        w.add(w.random.text(echoes.table_here(state, w, "complications"), state.seen))
