"""The entry point: finds the command, and turns errors into a line and an exit status."""

import io
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from soloslinger import __version__
from soloslinger.cli import unsaved
from soloslinger.cli.commands import MODULE_OF, build
from soloslinger.cli.options import Session
from soloslinger.cli.terminal import printing
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.words import nearest

NAME = "soloslinger"
# The exit status that a shell gives for Ctrl-C.
BACKED_OUT = 130
PIPED_PROSE = {("-m", "-"), ("--note", "-"), ("note", "-")}


class Commands(TyperGroup):
    """The commands, each built only when it is run, as building them all is slow."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(MODULE_OF)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name.lower() in MODULE_OF:
            return build(cmd_name.lower())
        if not ctx.resilient_parsing and (near := nearest(cmd_name, list(MODULE_OF))):
            ctx.fail(f"No such command {cmd_name!r}. Did you mean {near[0]!r}?")
        return None


app = typer.Typer(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    # The list is longer than a screen, so its end is what stays in view.
    epilog="To begin, run: soloslinger play. It offers the rest as you need them.\n\n"
    "For a command's options, add --help, as in: soloslinger fight --help",
)


@app.callback(invoke_without_command=True)
def soloslinger(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    campaign: Annotated[Path | None, typer.Option("-C", "--campaign", hidden=True)] = None,
) -> None:
    """A solo game and journal for We Deal in Lead, the weird-west role-playing game."""
    # Before the command as well as after it, as git takes it.
    ctx.obj.campaign = campaign or ctx.obj.campaign
    if version:
        printing.say(f"{NAME} {__version__}")
        raise typer.Exit
    if not ctx.invoked_subcommand:
        raise typer.Exit(run(["play"], ctx.obj))


@cache
def root() -> Any:
    return typer.main.get_command(app)


def run(args: list[str], session: Session | None = None) -> int:
    """Run one command. Gives its exit status."""
    session = session or Session()
    status = attempt(args, session)
    if status and not PIPED_PROSE.isdisjoint(pairwise(args)):
        unsaved.empty_the_pipe(session)
    return status


def attempt(args: list[str], session: Session) -> int:
    try:
        root().main(args, NAME, obj=session)
    except SystemExit as done:
        return int(done.code or 0)
    except BackedOut:
        return BACKED_OUT
    except (Refused, OSError) as error:
        printing.complain(error)
        return 2 if getattr(error, "key", None) else 1
    return 0


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform == "win32":
        from soloslinger.cli.terminal import windows

        windows.prepare()
    # Arguments are UTF-8 like everything else, even where the locale says ASCII.
    raw = [arg.encode(errors="surrogateescape") for arg in sys.argv[1:]]
    return run([arg.decode(errors="surrogateescape") for arg in raw])
