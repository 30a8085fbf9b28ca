"""Tables: the built-in ones, and the player's own."""

import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from soloslinger.cli.declare import anywhere
from soloslinger.cli.options import Options, noun, verb, with_options, words
from soloslinger.cli.runner import Runner
from soloslinger.cli.terminal import pager, screen
from soloslinger.engine import dice
from soloslinger.engine.colour import SLOT
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, read_text
from soloslinger.engine.library import Library, headers
from soloslinger.engine.tables import Row, Table, from_toml, span_text
from soloslinger.engine.words import clip, counted, listing, slug
from soloslinger.journal import chain, disk, locate
from soloslinger.story.rolling import rollable

if TYPE_CHECKING:
    from soloslinger.engine.importing.adding import Added, Batch

Name = Annotated[list[str] | None, words("A table's name.", "[NAME]")]

table = noun("Add, list, show and roll tables.")


@verb(table, "add")
@with_options("campaign", "yes", "json")
def add(
    options: Options,
    files: Annotated[list[Path], words("Markdown, CSV, text, JSON or our TOML.", "FILE...")],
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
        bool, Option("--override", help="Translate a built-in table, and keep its rules.")
    ] = False,
) -> None:
    """Add the tables in your files to the campaign."""
    from soloslinger.engine.importing import adding
    from soloslinger.engine.importing.offers import Wishes

    if name is not None and not slug(name):
        raise Refused(f'"{clip(name)}" cannot name a table. Give --name a letter or a digit.')
    wishes = Wishes(name or "", dice.parse(die).notation if die else "", override)
    runner = Runner.open(options)
    files = [Path(os.path.expanduser(file)) for file in files]
    batch = adding.gather(files, wishes, runner.tables, runner.game.check_tables)
    replacing = [offer.name for offer in batch.offers] if replace else []
    if options.interactive and not (replace or options.yes):
        replacing = agreed(adding.Shelf(runner.tables).in_the_way(batch))
    save(runner, batch, replacing)
    if options.json:
        screen.say(json.dumps([added_data(added) for added in batch.added]))
    for added in [] if options.json else batch.added:
        report(added)
    for problem in batch.problems:
        screen.complain(problem)
    if batch.problems:
        raise typer.Exit(1)


def save(runner: Runner, batch: "Batch", replacing: Collection[str]) -> list[Path]:
    """Write the batch's sound tables. Gives every path that was written or removed."""
    from soloslinger.engine.importing import adding

    with runner.campaign.locked():
        changes = adding.plan(batch, runner.tables, replacing, file_name)
        # New files come first, so that a crash cannot take a table and leave none in its place.
        new = {added.path for added in batch.added}
        for path in sorted(changes, key=lambda path: path not in new):
            if (data := changes[path]) is None:
                path.unlink()
            else:
                disk.write(path, data)
    return list(changes)


def file_name(name: str) -> str:
    stem = chain.file_slug(name) or "table"
    return f"{stem}-table" if locate.WINDOWS_DEVICE.fullmatch(stem) else stem


def agreed(names: list[str]) -> list[str]:
    """Which of the player's tables may be replaced."""
    from soloslinger.cli.terminal.prompts import Prompts

    if len(names) > 1:
        return Prompts().tick("You have these already. Replace which?", names)
    choices = {"no": "No, keep mine", "yes": "Yes, replace it"}
    question = "You have {} already. Replace it?"
    return [
        name for name in names if Prompts().choose(question.format(name), choices, "no") == "yes"
    ]


def size(found: Table) -> str:
    return f"{found.dice}, {counted(len(found.rows), 'row')}"


def data_of(found: Table) -> dict[str, Any]:
    return {"name": found.name, "dice": found.dice, "rows": len(found.rows)}


def added_data(added: "Added") -> dict[str, Any]:
    offer = added.offer
    about = data_of(offer.table) if offer.table else {"name": offer.name}
    return about | {"status": added.how, "path": str(added.path.absolute()), "notes": offer.notes}


def report(added: "Added") -> None:
    offer = added.offer
    about = size(offer.table) if offer.table else clip(listing(offer.section))
    did = "Already there, unchanged:" if added.how == "unchanged" else added.how.capitalize()
    screen.say(screen.wrapped(f"{did} {offer.name} ({about}).", hanging="  "))
    for note in offer.notes:
        screen.say(screen.wrapped(f"  {note}", hanging="  "))


@verb(table, "list")
@with_options("campaign", "json")
def list_(
    options: Options,
    part: Annotated[list[str] | None, words("Only names that have this in them.", "[WORD]")] = None,
) -> None:
    """List your own tables, and the built-in ones."""
    library, wanted = Runner.open_if_any(options).tables, slug(" ".join(part or []))
    built_in = library.beside(None)
    own, problems = own_tables(library, built_in)
    mine = [found for name, found in own.items() if wanted in name]
    names = sorted(n for n in built_in.index.keys() - own if wanted in n and built_in.is_table(n))
    if options.json:
        found = [*mine, *map(built_in.table, names)]
        screen.say(json.dumps([data_of(each) | {"own": each.name in own} for each in found]))
    else:
        if mine:
            screen.say("Your tables", bold=True)
            screen.say(tabulated(mine, built_in.index) + "\n")
        screen.say(f"Built in: {counted(len(names), 'table')}", bold=True)
        if not wanted:
            screen.say(screen.wrapped("  " + ", ".join(compact(names)), hanging="  "))
            screen.say("\nSee more with: table list WORD, table show NAME", dim=True)
        elif names:
            screen.say(tabulated(list(map(built_in.table, names))))
    for problem in problems:
        screen.complain(problem)


def tabulated(found: list[Table], overridden: Collection[str] = ()) -> str:
    room, mark = max(len(each.name) for each in found), " (overrides the built-in one)"
    return "\n".join(f"  {t.name:{room}}  {size(t)}{mark * (t.name in overridden)}" for t in found)


def own_tables(library: Library, built_in: Library) -> tuple[dict[str, Table], list[Exception]]:
    """Each file is read apart from the others, so that a broken one hides none of them."""
    from soloslinger.engine.importing.ours import sections

    own, problems = {}, list[Exception]()
    for path in library.own_files():
        try:
            found = sections(text := read_text(inside(path)), path)
        except (Refused, OSError) as error:
            problems.append(error)
            continue
        for name in sorted(found.keys() & headers(text)):
            try:
                if name not in built_in.index or built_in.is_table(name):
                    own[name] = from_toml(name, found[name], str(path))
            except Refused as error:
                problems.append(error)
    return dict(sorted(own.items())), problems


def compact(names: list[str]) -> list[str]:
    """The names, with each large family of them as one."""
    families: dict[str, list[str]] = {}
    for name in names:
        families.setdefault(name.partition("-")[0] if "-" in name else f"{name} ", []).append(name)
    return [
        each
        for first, family in families.items()
        for each in ([f"{first}-… ({len(family)})"] if len(family) > 4 else family)
    ]


@verb(table, "show")
@with_options("campaign", "json")
def show(options: Options, name: Name = None) -> None:
    """Show a table's rows."""
    w = Runner.open_if_any(options).warden({"name": name})
    found = w.tables.table(rollable(w, w.write("name", "Which table?")))
    if options.json:
        rows = [row.data | {"low": row.low, "high": row.high} for row in found.rows]
        screen.say(json.dumps(data_of(found) | {"rows": rows}, default=str))
        return
    path = w.tables.sections(found.name)[-1][0]
    origin = str(path) if path.parent == w.tables.own else "built in"
    spans = [span_text(row.low, row.high) for row in found.rows]
    room = max(map(len, spans))
    lines = [screen.styled(screen.printable(f"{found.name} ({size(found)}; {origin})"), bold=True)]
    for span, row in zip(spans, found.rows, strict=True):
        line = screen.printable(f"{span:>{room}}  {shown(row)}")
        lines.append(screen.wrapped(line, hanging=" " * (room + 2)))
    pager.show("\n".join(lines), options.interactive)


def shown(row: Row) -> str:
    text = SLOT.sub(lambda slot: slot["literal"] or slot[0], row.text)
    again = [f"rolls again: {row.data['again']}"] if "again" in row.data else []
    return f"{text} [{', '.join(marks)}]" if (marks := again + row.tags) else text


@verb(table, "roll")
@anywhere("table")
def roll(name: Name = None) -> None:
    """Roll on a table. Inside a campaign it is journalled."""
