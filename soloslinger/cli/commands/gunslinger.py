"""The gunslinger's sheet, and what they do outside the six verbs."""

import json
from typing import Annotated

from typer import Argument, Option

from soloslinger import games
from soloslinger.cli.commands.completion import among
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
from soloslinger.cli.dialogue import Dialogue, act, look, open_runner
from soloslinger.cli.options import Options, joined, with_options, words
from soloslinger.cli.terminal import printing
from soloslinger.engine.words import find, match
from soloslinger.play.game import Wishes


@with_options("campaign", "json")
def sheet(options: Options) -> None:
    """Show the character sheet."""
    runner = open_runner(options)
    rules, state = runner.ruleset.sheets, runner.load()
    if options.json:
        printing.say(json.dumps(rules.sheet_data(state, runner.tables)))
    else:
        from soloslinger.cli.terminal import sheets

        sheets.draw(rules.sheet(state, runner.tables), runner.stamp())


@with_options()
def encounter(
    options: Options,
    answer: Annotated[
        list[str] | None,
        words(
            "talk, deal, hide, leave, fight or duel.",
            "[ANSWER]",
            among("talk", "deal", "hide", "leave", "fight"),
        ),
    ] = None,
    do: Annotated[str, Option(metavar="MOVE", help="Your first move, if you fight.")] = "",
    item: Annotated[str, Option("--with", help="What to give, in a deal.")] = "",
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Talk to, hide from, leave or fight whoever you have met."""
    from soloslinger.play.encounters import answers

    act(options, answers.encounter(joined(answer), do, item, advantage, disadvantage))


@with_options()
def save(
    options: Options,
    ability: Annotated[str, Argument(help="Such as DEX.", show_default=False)] = "",
    risk: Annotated[list[str] | None, words("What is at stake.", "[RISK]")] = None,
    difficulty: Difficulty = "",
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Roll against one of your abilities, to get through a risk."""
    from soloslinger.play.hero import saves

    act(options, saves.save(ability, joined(risk), difficulty, advantage, disadvantage))


@with_options()
def set_(
    options: Options,
    changes: Annotated[
        list[str] | None, words("Such as grit=6 gun=rifle lead+=3.", "[CHANGES]")
    ] = None,
) -> None:
    """Change any value on the sheet yourself, as in: set grit=6"""
    from soloslinger.play.hero import values

    act(options, values.set_values(changes or []))


@with_options()
def duel(
    options: Options,
    foes: Annotated[list[str] | None, words("A harrier, a group or a stat line.", "[FOES]")] = None,
) -> None:
    """Fight a duel, with one shot each."""
    from soloslinger.games.lead.combat.duel import duel

    act(options, duel(foes or []))


@with_options("campaign", "json")
def odds(
    options: Options,
    foes: Annotated[
        list[str] | None, words("Foes; or save DEX, oracle, duel FOE or ritual.", "[WHAT]")
    ] = None,
    surprised: Annotated[bool, Option("--surprised", help="They have the drop on you.")] = False,
    range: Range = "",
    likely: Likely = False,
    unlikely: Unlikely = False,
    difficulty: Difficulty = "",
    group: Group = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """See your chances in a fight or a roll. Nothing is written."""
    topic, _, more = joined(foes).partition(" ")
    match topic.lower():
        case "oracle" | "ask":
            from soloslinger.play.prompts import oracle

            step = oracle.odds(likely, unlikely)
        case "save":
            from soloslinger.play.hero import saves

            step = saves.odds(more, difficulty, advantage - disadvantage)
        case "duel":
            from soloslinger.games.lead.combat import duel

            first, *others = foes or []
            step = duel.odds([*first.strip().split(" ", 1)[1:], *others])
        case "ritual":
            from soloslinger.games.lead.weird import ritual

            step = ritual.odds(difficulty=difficulty, group=group)
        case _:
            from soloslinger.play.fights.odds import odds
            from soloslinger.play.ruleset import Orders

            step = odds(Orders(foes or [], range=range, surprised=surprised or None))
    look(options, step)


@with_options()
def heir(
    options: Options,
    who: Annotated[list[str] | None, words("kin, stranger or a companion's name.", "[WHO]")] = None,
    name: Name = "",
    pronouns: Pronouns = "",
    background: Background = "",
    quest: Quest = "",
    swap: Swap = "",
    set: Parts = None,
) -> None:
    """Carry on with a new gunslinger, after the last one is gone."""
    from soloslinger.play.hero import heirs

    act(
        options,
        heirs.heir(joined(who), Wishes(name, pronouns, background, "", quest, swap, set or [])),
    )


@with_options()
def do(
    options: Options,
    verb: Annotated[str, Argument(help="With none, they are listed.", show_default=False)] = "",
    what: Annotated[list[str] | None, words("What it is done to, or with.", "[WHAT]")] = None,
) -> None:
    """List or take the actions that only your campaign's game has."""
    dialogue = Dialogue.open(options)
    verbs = {each.action.kind: each for each in dialogue.runner.ruleset.verbs()}
    if not verb:
        lines = [f"{name:10}{each.help}" for name, each in verbs.items()]
        printing.say("\n".join(lines) or "This game has no further verbs.")
        return
    if not find(verb, verbs):
        verbs |= {each.action.kind: each for each in games.verbs() if each.action.kind == verb}
    chosen = verbs[match(verb, verbs, "verb", "See them with: soloslinger do")]
    dialogue.act(chosen.action(joined(what)))
