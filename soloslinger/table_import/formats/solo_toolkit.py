"""Solo RPG Toolkit's notes, in which a line that ends in `^4` or `!4` counts four times."""

import re

from soloslinger.table_import.formats.plain_json import weigh
from soloslinger.table_import.rows.raw import RawTable

# A longer number is one of Obsidian's own block ids.
WEIGHT = re.compile(r" [\^!]([1-9]\d{0,3})$")


def read_weights(table: RawTable) -> None:
    found = [WEIGHT.search(row.text) for row in table.rows]
    if any(found) and not any(row.roll for row in table.rows):
        weigh(table, [int(weight[1]) if weight else 1 for weight in found])
        for row in table.rows:
            row.text = WEIGHT.sub("", row.text)
