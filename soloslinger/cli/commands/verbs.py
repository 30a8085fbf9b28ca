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
    Price,
    Pronouns,
    Quest,
    Question,
    Range,
    Swap,
    Target,
    Unlikely,
)
from soloslinger.cli.completion import among, names_in
from soloslinger.cli.declare import action
from soloslinger.cli.options import Options, with_options, words
from soloslinger.story.country.hexes import STEPS

MOVES = (
    *("shoot", "shoot-one", "special", "reload", "clear", "strike", "close", "resolve", "use"),
    *("improvise", "retreat"),
)


@with_options()
def new(
    options: Options,
    title: Annotated[list[str] | None, words("The campaign's title.", "[TITLE]")] = None,
    game: Annotated[str, Option(help=f"One of: {', '.join(games.GAMES)}.")] = games.DEFAULT,
    git: Annotated[bool | None, Option("--git/--no-git", help="Commit each entry.")] = None,
    name: Name = None,
    pronouns: Pronouns = None,
    background: Background = None,
    gun: Annotated[str | None, Option(help="Such as rifle.")] = None,
    quest: Quest = None,
    swap: Swap = None,
    set: Parts = None,
    avoid: Annotated[
        list[str] | None, Option(metavar="gore,spiders", help="Content to leave out.")
    ] = None,
) -> None:
    """Make a gunslinger and start a campaign."""
    from soloslinger.cli import founding

    answers: dict[str, Any] = {"title": title, "name": name, "pronouns": pronouns, "gun": gun}
    answers |= {
        "background": background,
        "quest": quest,
        "swap": swap,
        "set": set,
        "avoid": avoid,
        "git": git,
    }
    founding.found(options, game, answers)


@action("travel")
def travel(
    way: Annotated[
        list[str] | None,
        words(
            "n, ne, se, s, sw, nw, explore or forage.", "[WAY]", among(*STEPS, "explore", "forage")
        ),
    ] = None,
    to: Annotated[
        str | None, Option(metavar="PLACE", help="Ride and camp until you get there.")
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
    deck: Annotated[
        str | None, Option(metavar="book|majors|full", help="The d20, or a real deck.")
    ] = None,
    reversals: Annotated[
        bool | None, Option("--reversals/--upright", help="Allow reversed cards.")
    ] = None,
    spread: Annotated[bool, Option("--spread", help="Lay out three.")] = False,
    shuffle: Annotated[bool, Option("--shuffle", help="Put the drawn cards back first.")] = False,
    drawn: Annotated[
        list[str] | None, Option(metavar="CARD", help="One from your own deck.")
    ] = None,
) -> None:
    """Draw a card, for a question that is more than yes or no."""


@action("fight")
def fight(
    foes: Annotated[
        list[str] | None,
        words('Such as "2 thugs" harrier, or a stat line.', "[FOES]", names_in("foes")),
    ] = None,
    do: Annotated[
        str | None,
        Option(
            metavar="MOVE",
            help=f"In We Deal in Lead: {', '.join(MOVES)}. For any game, see: rules fights.",
            autocompletion=among(*MOVES),
        ),
    ] = None,
    auto: Annotated[bool, Option("--auto", help="Play it out by the plain plan.")] = False,
    target: Target = None,
    item: Annotated[str | None, Option("--with", help="The weapon or item to use.")] = None,
    setting: Annotated[str | None, Option(help="A relic weapon's setting or shape.")] = None,
    save: Annotated[str | None, Option(metavar="ABILITY", help="To improvise or defend.")] = None,
    range: Range = None,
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
    kind: Annotated[
        list[str] | None,
        words(
            "breather, camp, night or week.", "[KIND]", among("breather", "camp", "night", "week")
        ),
    ] = None,
    reload: Annotated[bool | None, Option("--reload", help="Load your gun first.")] = None,
    price: Price = None,
) -> None:
    """Take a breather, camp, sleep the night or heal for a week."""


@with_options("campaign", "seed", "yes")
def play(options: Options) -> None:
    """Sit down and play, from a menu. Piped input runs as a script."""
    from soloslinger.cli import loop

    loop.play(options)
