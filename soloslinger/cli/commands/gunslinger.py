"""The gunslinger's sheet, and what they do outside the six verbs."""

import json
from typing import Annotated

from typer import Argument, Option

from soloslinger.cli.commands.verbs import Advantage, Disadvantage
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.runner import Runner, action
from soloslinger.cli.terminal import screen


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
        list[str] | None, words("talk, deal, hide, leave or fight.", "[ANSWER]")
    ] = None,
    do: Annotated[str | None, Option(metavar="MOVE", help="Your first move, if you fight.")] = None,
    item: Annotated[str | None, Option("--with", help="What to give, in a deal.")] = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Deal with whoever you have met."""


@action("save")
def save(
    ability: Annotated[str | None, Argument(help="STR, DEX or HRT.", show_default=False)] = None,
    risk: Annotated[list[str] | None, words("What is at stake.", "[RISK]")] = None,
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
