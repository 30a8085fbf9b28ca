"""Dice, prompts and the rules. None of these needs a campaign."""

import json
from typing import Annotated

from msgspec import to_builtins
from typer import Option

from soloslinger import games
from soloslinger.cli.completion import among
from soloslinger.cli.dialogue import Dialogue, act_anywhere
from soloslinger.cli.options import Options, joined, with_options, words
from soloslinger.cli.terminal import screen
from soloslinger.engine.library import Library

KINDS = ("seed", "card", "character", "place", "encounter", "quest")


@with_options()
def roll(
    options: Options,
    notation: Annotated[
        list[str] | None, words("Such as d20, 2d6-1, 4d6kh3, d%, d66, 4dF or 3d6!.", "[DICE]")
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
) -> None:
    """Get a writing prompt. Nothing is written."""
    from soloslinger.play.prompts.muse import prompts

    dialogue = Dialogue.open_if_any(options)
    runner = dialogue.runner
    # The default game's tables supply whatever another game lacks, such as Quests.
    folders = dict.fromkeys((*games.load(games.DEFAULT).folders, *runner.game.folders))
    runner.tables = Library(*folders, own=runner.tables.own)
    found = prompts(dialogue.warden(), " ".join(kind or ["seed"]), count)
    if options.json:
        screen.say(json.dumps(to_builtins(found)))
    else:
        screen.say(
            ("\n\n" if screen.is_terminal() else "\n").join(screen.wrapped(p.text) for p in found)
        )


@with_options("campaign")
def rules(
    options: Options,
    topic: Annotated[list[str] | None, words("Such as duel or scars.", "[TOPIC]")] = None,
) -> None:
    """Look up a rule. House rulings are marked."""
    from soloslinger.cli import manual

    manual.show(" ".join(topic or []), options.campaign)
