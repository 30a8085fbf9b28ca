"""Tables: the built-in ones, and the player's own."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from soloslinger.cli.dialogue import Dialogue, act_anywhere, open_runner
from soloslinger.cli.options import Options, joined, noun, verb, with_options, words
from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, slug

table = noun("Add random tables of your own, and list, show or roll any table.")


@verb(table, "add")
@with_options("campaign", "yes", "json")
def add(
    options: Options,
    files: Annotated[
        list[Path], words("Markdown, CSV, text, JSON, our TOML or a folder.", "FILE...")
    ],
    name: Annotated[
        str | None, Option("--name", help="The table's name, or a prefix for several.")
    ] = None,
    die: Annotated[
        str | None, Option("--die", "--dice", help="Its dice, if the file leaves them open.")
    ] = None,
    replace: Annotated[
        bool, Option("--replace", help="Replace your own tables of the same names.")
    ] = False,
    override: Annotated[
        bool, Option("--override", help="Take the place of a built-in table of that name.")
    ] = False,
    read_as: Annotated[
        list[str] | None,
        Option("--read-as", help="The reading of a file that has several, such as weights."),
    ] = None,
) -> None:
    """Add the tables in your files to the campaign."""
    from soloslinger.cli import adding
    from soloslinger.table_import.candidates import AddOptions
    from soloslinger.table_import.source import READINGS

    readings = tuple(map(slug, read_as or []))
    if not set(readings) <= READINGS.keys():
        raise Refused(f"--read-as takes one of these: {', '.join(READINGS)}.")
    add_options = AddOptions(
        name or "", dice.parse(die).notation if die else "", override, readings
    )
    if name is not None and not slug(name):
        raise Refused(f'"{clip(name)}" cannot name a table. Give --name a letter or a digit.')
    if not adding.add(options, open_runner(options), files, add_options, replace):
        raise typer.Exit(1)


@verb(table, "list")
@with_options("campaign", "json")
def list_(
    options: Options,
    part: Annotated[list[str] | None, words("Only names that have this in them.", "[WORD]")] = None,
) -> None:
    """List your own tables, and the built-in ones."""
    from soloslinger.cli.terminal import tables

    tables.list_(
        Dialogue.open_if_any(options).runner.tables, slug(" ".join(part or [])), options.json
    )


@verb(table, "show")
@with_options("campaign", "json")
def show(
    options: Options,
    name: Annotated[list[str] | None, words("A table, a foe or an item.", "[NAME]")] = None,
    toml: Annotated[
        bool, Option("--toml", help="As our TOML, to edit or translate and then add.")
    ] = False,
) -> None:
    """Show a table's rows, or the entry of a foe or an item."""
    from soloslinger.cli.terminal import tables

    w = Dialogue.open_if_any(options).warden()
    tables.show(w, w.write("Which table?", joined(name), needed="name"), toml, options)


@verb(table, "roll")
@with_options()
def roll(
    options: Options,
    name: Annotated[list[str] | None, words("A table's name.", "[NAME]")] = None,
    section: Annotated[str, Option("--section", help="Roll on one of its sections alone.")] = "",
    count: Annotated[int, Option("--count", "-n", min=1, max=1000, help="How many times.")] = 1,
    mod: Annotated[
        int, Option("--mod", min=-1_000_000, max=1_000_000, help="Add this to each roll.")
    ] = 0,
) -> None:
    """Roll on a table. Inside a campaign it is journalled."""
    from soloslinger.play.prompts import rolling

    act_anywhere(options, rolling.table(joined(name), section, count, mod))


@verb(table, "remove")
@with_options("campaign", "json")
def remove(
    options: Options, name: Annotated[list[str], words("One of your own tables.", "NAME")]
) -> None:
    """Take one of your tables out of play. It is kept in tables/removed."""
    from soloslinger.cli import removing

    removing.remove(options, open_runner(options), joined(name))
