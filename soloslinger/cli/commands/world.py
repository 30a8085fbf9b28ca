"""The Quest, strangers and the weird."""

from typing import Annotated

from typer import Argument, Option

from soloslinger.cli.commands.flags import Group, Price, Quest, Question
from soloslinger.cli.completion import among
from soloslinger.cli.declare import action, query
from soloslinger.cli.options import noun, verb, words

Intent = Annotated[list[str] | None, words("What you mean to bring about.", "[INTENT]")]

quest = noun("See your Quest, fulfil it or change it.", "show")


@verb(quest, "show")
@query("quest")
def show() -> None:
    """Show how far you have come, and where to ride."""


@verb(quest, "fulfil")
@action("fulfil")
def fulfil(
    sacrifice: Annotated[list[str] | None, words("What it costs you.", "[SACRIFICE]")] = None,
    then: Annotated[str | None, Option(metavar="ride|retire", help="What comes after.")] = None,
    quest: Quest = None,
) -> None:
    """Bring the Quest to its end."""


@verb(quest, "change")
@action("change-quest")
def change(
    quest: Annotated[list[str] | None, words("With none, it is rolled.", "[QUEST]")] = None,
) -> None:
    """Give up the Quest for another."""


@action("meet")
def meet(
    name: Annotated[list[str] | None, words("With none, it is rolled.", "[NAME]")] = None,
) -> None:
    """Meet someone, and roll their reaction and want."""


@action("parley")
def parley(
    move: Annotated[
        str | None,
        Argument(
            help="chat, give, take, convince or end.",
            show_default=False,
            autocompletion=among("chat", "give", "take", "convince", "end"),
        ),
    ] = None,
    words: Annotated[list[str] | None, words("What you say or want.", "[WORDS]")] = None,
    who: Annotated[str | None, Option("--with", help="Whom you talk to.")] = None,
    bonus: Annotated[int, Option(min=-20, max=20, help="For a gift, a threat or a hard ask.")] = 0,
) -> None:
    """Talk something through, an exchange at a time."""


@action("ritual")
def ritual(
    intent: Intent = None,
    site: Annotated[str | None, Option(help="A fit place that your story has put here.")] = None,
    cost: Annotated[
        str | None, Option(help="A cost of your own, in place of a rolled one.")
    ] = None,
    against: Annotated[str | None, Option(help="haunted, fractured, gateway or none.")] = None,
    price: Price = None,
    difficulty: Annotated[str | None, Option(help="ordinary, difficult or impossible.")] = None,
    group: Group = None,
) -> None:
    """Work a ritual."""


@action("door")
def door(
    way: Annotated[list[str] | None, words("door, gateway or chaos.", "[WAY]")] = None,
) -> None:
    """Step through a slip door, a gateway or a chaos slip."""


@action("spell")
def spell(intent: Intent = None) -> None:
    """Cast another world's magic."""


@action("fate")
def fate(question: Question = None) -> None:
    """Roll the Die of Fate."""
