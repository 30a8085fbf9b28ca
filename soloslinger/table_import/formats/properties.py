"""The properties at the top of an Obsidian note. Keys may repeat, so this is not quite YAML."""

import re
from pathlib import Path
from typing import NamedTuple

from soloslinger.table_import.cells.sections import FRONT_MATTER

PROPERTY = re.compile(r"^(\w[^:\n]*):[ \t]*(?:[|>]-?)?(.*(?:\n[ \t].*)*)", re.MULTILINE)


class Property(NamedTuple):
    key: str
    value: str
    lines: range
    place: str


def read(text: str, path: Path) -> list[Property]:
    block = found[1] if (found := FRONT_MATTER.match(text)) else ""
    properties, line, at = [], 2, 0
    for each in PROPERTY.finditer(block):
        line, at = line + block.count("\n", at, each.start()), each.start()
        value = re.sub(r"""^(["'])(.*)\1$""", r"\2", " ".join(each[2].split())).replace('\\"', '"')
        lines = range(line, line + each[0].count("\n") + 1)
        properties.append(Property(each[1].strip(), value, lines, f"{path}, line {line}"))
    return properties
