"""Reading a file of tables, in three steps.

cells/     Markdown, CSV and lists alike become grids: columns of cells under their headings.
rows/      A grid's columns are paired into rolls and results. JSON has rows, so it joins here.
validator  The dice are settled, and each of their totals must fall on exactly one row.
"""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import Table
from soloslinger.table_import import validator
from soloslinger.table_import.formats import json_tables, notes, solo_toolkit
from soloslinger.table_import.rows.raw import RawTable
from soloslinger.table_import.source import Source

# Text that is copied from a chat or a forum comes inside a code fence.
FENCED = re.compile(r"\s*```\w*(?=\s)((?:[^`]++|`(?!``))*+)```\s*")
JSON = re.compile(r'\s*+(?:[\w. ]++=|export default)?\s*+(?:(?:\[\s*)?\{|\[)\s*"')


def read(source: Source, die: str = "") -> list[tuple[Table, RawTable] | Refused]:
    """Each table of the file, or why not. `die` is the player's word on the dice."""
    text, path = re.sub(r"\r\n?", "\n", source.text), source.path
    if fenced := FENCED.fullmatch(text):
        text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    if path.suffix.lower() in json_tables.SUFFIXES or JSON.match(text):
        raw_tables = json_tables.raw_tables(text, source)
    else:
        raw_tables = [*notes.raw_tables(text, source)]
    validator.check_count(len(raw_tables), source)
    found: list[tuple[Table, RawTable] | Refused] = []
    for table in raw_tables:
        try:
            if isinstance(table, Refused):
                raise table
            solo_toolkit.read_weights(table)
            # Among several tables, the player's word is only for those that have no dice.
            table.die = (die if len(raw_tables) == 1 else "") or table.die
            found.append((validator.checked(table, die), table))
        except Refused as error:
            found.append(error)
    return found
