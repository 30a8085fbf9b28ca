"""A line of a file, parted into cells."""

import re

from msgspec import Struct

# The line under a table's header, or the border of a table that is drawn in ASCII.
RULE = re.compile(r"(?=.*-)(?=.*[|+])[-|:+=\s]{3,}")


class TextLine(Struct):
    number: int
    cells: list[str]
    # What parts the cells of a table's row. Other lines have none, and one cell.
    separator: str = ""
    heading: int = 0
    header: bool = False
    bullet: bool = False
    indent: int = 0
    after_gap: bool = False
    id: str = ""
    # Where it ends, if a quoted cell runs over several lines.
    last: int = 0

    @property
    def numbers(self) -> range:
        return range(self.number, max(self.number, self.last) + 1)


def fitted(line: TextLine, width: int) -> list[str]:
    """The line's cells, made up to `width`. Any beyond it are joined to the last."""
    glue = {"|": "|", "\t": " "}.get(line.separator, line.separator + " ")
    cells = [*line.cells[: width - 1], glue.join(filter(str.strip, line.cells[width - 1 :]))]
    return [cell.strip() for cell in cells] + [""] * (width - len(cells))
