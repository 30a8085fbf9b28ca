"""The tables in a text file, with what Obsidian's plugins make of its properties."""

from soloslinger.table_import.cells import sections
from soloslinger.table_import.formats import iron_vault, properties, solo_toolkit
from soloslinger.table_import.names import short
from soloslinger.table_import.rows import charts, naming, parts
from soloslinger.table_import.rows.raw import RawTable
from soloslinger.table_import.source import Source


def raw_tables(text: str, source: Source) -> list[RawTable]:
    found = sections.read(iron_vault.rewritten(text), source)
    grids = [part for grid in found for part in parts.parted(grid)]
    tables = naming.named_tables(charts.without_charts(grids, source), source)
    stated = properties.read(text, source.path)
    if iron_vault.ORACLE.search(text) and len(tables) == 1:
        for each in stated:
            if each.key == "name":
                tables[0].name = short(each.value) or tables[0].name
            if each.key in ("name", "type"):
                source.use(each.lines)
    if templates := solo_toolkit.templates_in(stated):
        tables.append(solo_toolkit.template_table(templates, source.path.stem, tables))
        source.use(line for template in templates for line in template.lines)
    return tables
