"""Dice and writing prompts. Neither needs a campaign."""

import json
from typing import Annotated

from msgspec import to_builtins
from typer import Option

from soloslinger import games
from soloslinger.cli.commands.completion import among
from soloslinger.cli.dialogue import Dialogue, act_anywhere
from soloslinger.cli.options import Options, joined, with_options, words
from soloslinger.cli.terminal import printing
from soloslinger.engine.library import Library
from soloslinger.engine.words import find
from soloslinger.play.state import Story

KINDS = ("seed", "card", "character", "place", "encounter", "quest", "campaign")


@with_options()
def roll(
    options: Options,
    notation: Annotated[
        list[str] | None,
        words(
            "Such as d20, 2d6-1, 4d6kh3, d%, d66, 3d6x10 or 4d6r1. Commas part several.", "[DICE]"
        ),
    ] = None,
    label: Annotated[str, Option("--for", help="What the roll is for.")] = "",
) -> None:
    """Roll any dice. Inside a campaign it is journalled."""
    from soloslinger.play.prompts import rolling

    act_anywhere(options, rolling.roll(joined(notation), label))


@with_options("campaign", "seed", "json")
def muse(
    options: Options,
    kind: Annotated[
        list[str] | None, words(f"One of: {', '.join(KINDS)}.", "[KIND]", among(*KINDS))
    ] = None,
    count: Annotated[int, Option("--count", "-n", min=1, max=100_000, help="How many.")] = 1,
    about: Annotated[
        str, Option(metavar="WORD", help="Any word, or a person, place or thread of yours.")
    ] = "",
) -> None:
    """Get a writing prompt. Nothing is written."""
    from soloslinger.play.prompts.muse import prompts

    dialogue = Dialogue.open_if_any(options)
    runner = dialogue.runner
    # The default game's tables supply whatever another game lacks, such as Quests.
    folders = dict.fromkeys((*games.load(games.DEFAULT).folders, *runner.game.folders))
    runner.tables = Library(*folders, own=runner.tables.own)
    # Only these read the journal, so the rest work whatever state it is in.
    wanted = joined(kind)
    own = runner.folder and (about or find(wanted, ["campaign"]))
    state = runner.load() if own else Story(day=1)
    found = prompts(dialogue.warden(), state, wanted, count, about.strip())
    if options.json:
        printing.say(json.dumps(to_builtins(found)))
    else:
        printing.say(
            ("\n\n" if printing.is_terminal() else "\n").join(
                printing.wrapped(p.text) for p in found
            )
        )
