"""The six verbs."""

from typing import Annotated, Any

from typer import Option

from soloslinger import games
from soloslinger.cli.commands.flags import (
    Advantage,
    Background,
    Disadvantage,
    Likely,
    Name,
    Parts,
    Pronouns,
    Quest,
    Question,
    Swap,
    Target,
    Unlikely,
)
from soloslinger.cli.options import Options, with_options, words
from soloslinger.cli.runner import action


@with_options()
def new(
    options: Options,
    title: Annotated[list[str] | None, words("The campaign's title.", "[TITLE]")] = None,
    game: Annotated[str, Option(help=f"One of: {', '.join(games.GAMES)}.")] = games.DEFAULT,
    name: Name = None,
    pronouns: Pronouns = None,
    background: Background = None,
    gun: Annotated[str | None, Option(help="Such as rifle.")] = None,
    quest: Quest = None,
    swap: Swap = None,
    set: Parts = None,
) -> None:
    """Make a gunslinger and start a campaign."""
    from soloslinger.cli import founding

    answers: dict[str, Any] = {"title": title, "name": name, "pronouns": pronouns, "gun": gun}
    answers |= {"background": background, "quest": quest, "swap": swap, "set": set}
    founding.found(options, game, answers)


@action("travel")
def travel(
    way: Annotated[
        list[str] | None, words("n, ne, se, s, sw, nw, explore or forage.", "[WAY]")
    ] = None,
    hunger: Annotated[str | None, Option(metavar="eat|endure", help="If hunger strikes.")] = None,
) -> None:
    """Spend a phase on the trail: ride, explore or forage."""


@action("ask")
def ask(
    question: Question = None,
    likely: Likely = False,
    unlikely: Unlikely = False,
) -> None:
    """Ask the oracle whether things go your way."""


@action("card")
def card(
    question: Question = None,
) -> None:
    """Draw a card, for a question that is more than yes or no."""


@action("fight")
def fight(
    foes: Annotated[
        list[str] | None, words('Such as "2 thugs" harrier, or a stat line.', "[FOES]")
    ] = None,
    do: Annotated[
        str | None,
        Option(
            metavar="MOVE",
            help="shoot, shoot-one, special, reload, clear, strike, close, resolve, use, "
            "improvise or retreat.",
        ),
    ] = None,
    auto: Annotated[bool, Option("--auto", help="Play it out by the plain plan.")] = False,
    target: Target = None,
    item: Annotated[str | None, Option("--with", help="The weapon or item to use.")] = None,
    save: Annotated[str | None, Option(metavar="ABILITY", help="What improvise tests.")] = None,
    range: Annotated[str | None, Option(help="Open at close, short, medium or long.")] = None,
    surprised: Annotated[
        bool | None, Option("--surprised/--ready", help="Who has the drop.")
    ] = None,
    quick_draw: Annotated[
        bool | None, Option("--quick-draw", help="Beat surprise: 1 Fatigue.")
    ] = None,
    enhanced: Annotated[bool, Option("--enhanced", help="Attack from a strong position.")] = False,
    diminished: Annotated[bool, Option("--diminished", help="Attack from a weak one.")] = False,
    untrained: Annotated[bool, Option("--untrained", help="Shoot as a non-gunslinger.")] = False,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
) -> None:
    """Start a fight, or play its next round."""


@action("rest")
def rest(
    kind: Annotated[list[str] | None, words("breather, camp, night or week.", "[KIND]")] = None,
    reload: Annotated[bool | None, Option("--reload", help="Load your gun first.")] = None,
) -> None:
    """Take a breather, camp, sleep the night or heal for a week."""
