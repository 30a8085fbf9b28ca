"""The tables in a text file, with what Obsidian's plugins make of its properties."""

import re

from soloslinger.table_import.cells import lists, sections
from soloslinger.table_import.formats import iron_vault, properties, solo_toolkit
from soloslinger.table_import.names import short
from soloslinger.table_import.rows import charts, naming, parts, weights
from soloslinger.table_import.rows.raw import RawTable
from soloslinger.table_import.source import Source


def raw_tables(text: str, source: Source) -> list[RawTable]:
    found = sections.read(iron_vault.rewritten(text), source)
    grids = [part for grid in found for part in parts.parted(grid, source)]
    tables = naming.named_tables(charts.without_charts(grids, source), source)
    link_calls(tables)
    for table in tables:
        weights.weigh_within(table, source)
    stated = properties.read(text, source.path)
    if iron_vault.ORACLE.search(text) and len(tables) == 1:
        for each in stated:
            if each.key == "name":
                tables[0].name = short(each.value) or tables[0].name
            if each.key in ("name", "type"):
                source.use(each.lines)
    if templates := solo_toolkit.templates_in(stated):
        tables += solo_toolkit.template_tables(templates, source.path.stem, tables)
        source.use(line for template in templates for line in template.lines)
    return tables


def link_calls(tables: list[RawTable]) -> None:
    """Make a slot of each [name] that is the name of another of the file's tables."""
    names = {table.name for table in tables}

    def slot(call: re.Match[str]) -> str:
        name = short(call[1])
        return f"{{{name}}}" if name in names and name != table.name else call[0]

    for table in tables:
        for row in table.rows:
            row.text = lists.CALL.sub(slot, row.text)
