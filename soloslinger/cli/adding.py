"""Adding tables: read the files, ask before replacing, write, commit and report."""

import glob
import json
import os
import sys
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

from soloslinger.cli.dialogue import commit
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import printing
from soloslinger.cli.terminal.tables import data_of, first_rows, size
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, clip, listing, printable
from soloslinger.journal import chain, disk, locate
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.scenes import checking
from soloslinger.play.sites import checking as sites
from soloslinger.runner import Runner
from soloslinger.table_import import adding
from soloslinger.table_import.adding import Added, Batch, Found
from soloslinger.table_import.candidates import AddOptions
from soloslinger.table_import.source import READINGS


def add(
    options: Options, runner: Runner, files: list[Path], add_options: AddOptions, replace: bool
) -> bool:
    """Add the files' tables, and say whether every one was sound."""
    files = [each for file in files for each in expanded(file)]
    ask = which_reading if options.interactive and not options.yes else None
    batch = adding.gather(files, add_options, runner.tables, partial(check, runner), ask)
    replacing = [candidate.name for candidate in batch.candidates] if replace else []
    if options.interactive and not (replace or options.yes):
        replacing = agreed(adding.in_the_way(batch, runner.tables))
    save(runner, batch, replacing)
    if options.json:
        printing.say(json.dumps([added_data(added, batch) for added in batch.added]))
    for added in [] if options.json else batch.added:
        report(added)
    for note in batch.notes:
        to = sys.stderr if options.json else sys.stdout
        print(printing.wrapped(printable(note), hanging="  "), file=to)
    # The variants of one grid share their faults.
    for problem in {str(problem): problem for problem in batch.problems}.values():
        printing.complain(problem)
    if new := [added.candidate.name for added in batch.added if added.how != "unchanged"]:
        commit(runner, f"Add to the tables: {listing(new)}")
    return not batch.problems


def expanded(typed: Path) -> list[Path]:
    """The files meant by ~, * and ?, which neither Windows' shells nor `play` expand."""
    path = os.path.expanduser(typed)
    if os.path.lexists(path) or not {"*", "?"} & set(path):
        return [Path(path)]
    if not (found := glob.glob(path.replace("[", "[[]"))):
        raise Refused(f"No file matches {typed}.")
    return sorted(map(Path, found))


def check(runner: Runner, tables: Library) -> None:
    """Refuse records and scenes that the rules could not use."""
    runner.game.check_tables(tables)
    if isinstance(runner.game, Ruleset):
        for fault in checking.faults(runner.game, tables, tables.own_names()):
            raise Refused(fault)
        for fault in sites.faults(tables, tables.own_names()):
            raise Refused(fault)


def save(runner: Runner, batch: Batch, replacing: Collection[str]) -> None:
    with runner.campaign.locked():
        changes = adding.plan(batch, runner.tables, replacing, file_name)
        # New files come first, so that a crash cannot take a table and leave none in its place.
        new = {added.path for added in batch.added}
        for path in sorted(changes, key=lambda path: path not in new):
            if (data := changes[path]) is None:
                disk.remove(path)
            else:
                disk.write(path, data)


def file_name(name: str) -> str:
    stem = chain.file_slug(name) or "table"
    return f"{stem}-table" if locate.WINDOWS_DEVICE.fullmatch(stem) else stem


def which_reading(cause: str, readings: dict[str, Found]) -> str:
    from soloslinger.cli.terminal.prompts import Prompts

    printing.say(printing.wrapped(printable(f"{cause}.")))
    for reading, found in readings.items():
        printing.say(f"If {READINGS[reading]}:", bold=True)
        for each in found[:2]:
            if isinstance(each, Refused):
                printing.say(printing.wrapped(printable(f"  {each}"), hanging="  "))
            elif each.table:
                printing.say(f"  {each.name} ({size(each.table)})\n{first_rows(each.table)}")
    choices = {reading: capital(READINGS[reading]) for reading in readings}
    choices["none"] = "None: leave this file out"
    return Prompts().choose("Which is right?", choices, next(iter(choices)))


def agreed(names: list[str]) -> list[str]:
    """Which of the player's tables may be replaced."""
    if not names:
        return []
    from soloslinger.cli.terminal.prompts import Prompts

    if len(names) > 1:
        return Prompts().tick("You have these already. Replace which?", names)
    choices = {"no": "No, keep mine", "yes": "Yes, replace it"}
    answer = Prompts().choose(f"You have {names[0]} already. Replace it?", choices, "no")
    return names if answer == "yes" else []


def added_data(added: Added, batch: Batch) -> dict[str, Any]:
    candidate = added.candidate
    about = data_of(candidate.table) if candidate.table else {"name": candidate.name}
    return about | {
        "status": added.how,
        "path": str(added.path.absolute()),
        "notes": candidate.notes + [n for n in batch.notes if n.startswith(f"{candidate.file}: ")],
    }


def report(added: Added) -> None:
    candidate = added.candidate
    about = size(candidate.table) if candidate.table else clip(listing(candidate.section))
    did = "Already there, unchanged:" if added.how == "unchanged" else added.how.capitalize()
    printing.say(printing.wrapped(f"{did} {candidate.name} ({about}).", hanging="  "))
    if candidate.table and added.how != "unchanged":
        printing.say(first_rows(candidate.table))
    for note in candidate.notes:
        printing.say(printing.wrapped(f"  {note}", hanging="  "))
