"""Tables as players keep them, read by one pipeline of three steps.

    file -> cells/ -> rows/ -> validator.py -> Table

cells/        Markdown, CSV and lists alike become sheets: columns of cells under their headings.
rows/         A sheet's columns are paired into rolls and results. JSON has rows, so it joins here.
validator.py  The dice are settled, and each of their totals must fall on exactly one row.

Every step knows a roll by `rolls.py` and a title by `names.py`. None knows of a campaign.
"""

import re
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.engine.importing import cells, rows, validator
from soloslinger.engine.importing.cells import lines
from soloslinger.engine.importing.rows import documents
from soloslinger.engine.importing.validator import Checked

SUFFIXES = (*lines.SUFFIXES, *documents.SUFFIXES)
# Text that is copied from a chat or a forum comes inside a code fence.
FENCED = re.compile(r"\s*```\w*(?=\s)((?s:.*))```\s*")


def read(text: str, path: Path, die: str = "") -> list[Checked | Refused]:
    """Each table of the file, or why not. `die` is the player's word on the dice."""
    if (fenced := FENCED.fullmatch(text)) and "```" not in fenced[1]:
        text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    if path.suffix.lower() in documents.SUFFIXES or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        drafts = documents.drafts(text, path)
    else:
        drafts = [*rows.drafts(cells.sections(text, path), path)]
    validator.check_count(len(drafts), path)
    found: list[Checked | Refused] = []
    for draft in drafts:
        try:
            if isinstance(draft, Refused):
                raise draft
            # Among several tables, the player's word is only for those that have no dice.
            draft.die = (die if len(drafts) == 1 else "") or draft.die
            found.append(validator.checked(draft, die))
        except Refused as error:
            found.append(error)
    return found
