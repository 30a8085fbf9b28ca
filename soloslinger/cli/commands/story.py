"""The map, and what the story remembers."""

from typing import Annotated

from typer import Option

from soloslinger.cli.commands.flags import About
from soloslinger.cli.declare import action, query
from soloslinger.cli.options import Options, noun, verb, with_options, words
from soloslinger.cli.runner import Runner

Named = Annotated[list[str] | None, words("Its name.", "[NAME]")]

cast = noun("The people and places of the story.", "list")
thread = noun("What is left open.", "list")
clock = noun("What is coming, a tick at a time.", "list")


@with_options("campaign")
def map_(
    options: Options,
    name: Annotated[list[str] | None, words("A place to centre on.", "[PLACE]")] = None,
) -> None:
    """Draw the map, with your trail."""
    from soloslinger.cli.terminal import maps
    from soloslinger.story.country import routes

    runner = Runner.open(options)
    state = runner.load()
    maps.draw(
        state, runner.tables, routes.place_named(state, " ".join(name)) if name else state.here
    )


@with_options("campaign")
def recap(options: Options) -> None:
    """Where you are, how you are, and what is open."""
    from soloslinger.cli import loop

    loop.show_recap(Runner.open(options))


@action("chapter")
def chapter(title: Annotated[list[str] | None, words("Its title.", "[TITLE]")] = None) -> None:
    """Begin a new chapter."""


@verb(cast, "list")
@query("cast")
def cast_list() -> None:
    """Show everyone and everywhere."""


@verb(cast, "add")
@action("add-cast")
def cast_add(
    name: Named = None,
    about: About = None,
    place: Annotated[bool, Option("--place", help="It is a place, not a person.")] = False,
) -> None:
    """Add a person or a place, or update one."""


@verb(cast, "remove")
@action("remove-cast")
def cast_remove(name: Named = None) -> None:
    """Write someone out, so that the dice stop bringing them back."""


@verb(thread, "list")
@query("threads")
def thread_list() -> None:
    """Show the threads, open ones first."""


@verb(thread, "add")
@action("add-thread")
def thread_add(name: Named = None, about: About = None) -> None:
    """Open a thread, or update one."""


@verb(thread, "close")
@action("close-thread")
def thread_close(
    name: Named = None,
    abandon: Annotated[bool, Option("--abandon", help="It is dropped, not settled.")] = False,
) -> None:
    """Tie a thread off."""


@verb(clock, "list")
@query("clocks")
def clock_list() -> None:
    """Show the clocks."""


@verb(clock, "add")
@action("add-clock")
def clock_add(
    name: Named = None,
    size: Annotated[int, Option(min=1, max=100, help="How many ticks it has.")] = 6,
) -> None:
    """Start a clock. Complications and signs may advance it."""


@verb(clock, "tick")
@action("tick-clock")
def clock_tick(
    name: Named = None, by: Annotated[int, Option(help="How far; below 0 winds it back.")] = 1
) -> None:
    """Advance a clock."""


@verb(clock, "remove")
@action("remove-clock")
def clock_remove(name: Named = None) -> None:
    """Stop a clock."""
