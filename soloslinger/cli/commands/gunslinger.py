"""The gunslinger's sheet, and what they do outside the six verbs."""

import json
from typing import Annotated

from typer import Argument, Option

from soloslinger import games
from soloslinger.cli.commands.flags import (
    Advantage,
    Background,
    Difficulty,
    Disadvantage,
    Group,
    Likely,
    Name,
    Parts,
    Pronouns,
    Quest,
    Range,
    Swap,
    Unlikely,
)
from soloslinger.cli.completion import among
from soloslinger.cli.declare import action, query
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import screen
from soloslinger.engine.words import find, match


@with_options("campaign", "json")
def sheet(options: Options) -> None:
    """Show the character sheet."""
    runner = Runner.open(options)
    state = runner.load()
    if options.json:
        screen.say(json.dumps(runner.game.sheet_data(state, runner.tables)))
    else:
        runner.draw_sheet()


@action("encounter")
def encounter(
    answer: Annotated[
        list[str] | None,
        words(
            "talk, deal, hide, leave, fight or duel.",
            "[ANSWER]",
            among("talk", "deal", "hide", "leave", "fight"),
        ),
    ] = None,
    do: Annotated[str | None, Option(metavar="MOVE", help="Your first move, if you fight.")] = None,
    item: Annotated[str | None, Option("--with", help="What to give, in a deal.")] = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Deal with whoever you have met."""


@action("save")
def save(
    ability: Annotated[str | None, Argument(help="Such as DEX.", show_default=False)] = None,
    risk: Annotated[list[str] | None, words("What is at stake.", "[RISK]")] = None,
    difficulty: Difficulty = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Roll a save."""


@action("set")
def set_(
    changes: Annotated[
        list[str] | None, words("Such as grit=6 gun=rifle lead+=3.", "[CHANGES]")
    ] = None,
) -> None:
    """Change any value. You have the last word."""


@action("duel")
def duel(
    foes: Annotated[list[str] | None, words("A harrier, a group or a stat line.", "[FOES]")] = None,
) -> None:
    """Settle it with one shot each."""


@query("odds")
def odds(
    foes: Annotated[
        list[str] | None, words("Foes; or save DEX, oracle, duel FOE or ritual.", "[WHAT]")
    ] = None,
    surprised: Annotated[bool, Option("--surprised", help="They have the drop on you.")] = False,
    range: Range = None,
    likely: Likely = False,
    unlikely: Unlikely = False,
    difficulty: Difficulty = None,
    group: Group = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Know your chances. Nothing is written."""


@action("heir")
def heir(
    who: Annotated[list[str] | None, words("kin, stranger or a companion's name.", "[WHO]")] = None,
    name: Name = None,
    pronouns: Pronouns = None,
    background: Background = None,
    quest: Quest = None,
    swap: Swap = None,
    set: Parts = None,
) -> None:
    """Carry the tale on, after its gunslinger is gone."""


@with_options()
def do(
    options: Options,
    verb: Annotated[
        str | None, Argument(help="With none, they are listed.", show_default=False)
    ] = None,
    what: Annotated[list[str] | None, words("What it is done to, or with.", "[WHAT]")] = None,
) -> None:
    """Do something that only your campaign's game has."""
    runner = Runner.open(options)
    verbs = runner.game.VERBS
    if not verb:
        lines = [f"{name:10}{about}" for name, about in verbs.items()]
        screen.say("\n".join(lines) or "This game has no further verbs.")
        return
    if not (name := find(verb, verbs)) and verb.lower() not in runner.game.ACTIONS:
        games.refuse_if_anothers(verb.lower())
    runner.act(name or match(verb, verbs, "verb", "See them with: soloslinger do"), {"what": what})
