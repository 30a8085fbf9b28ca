"""Iron Vault's Markdown oracles, rewritten line for line as ordinary tables."""

import re
from itertools import product
from math import prod

from soloslinger.engine.tables import plain_die, span_text
from soloslinger.table_import.cells import dice_roller
from soloslinger.table_import.limits import LONGEST_ROW
from soloslinger.table_import.rolls import span

DIGIT_DICE = re.compile(r"\s*`?dice: *1?d\d{1,3}(?: *; *1?d\d{1,3})+`?\s*")
FIRST_CELL = re.compile(r"(\s*+\|?)([^|]*)(\|.*)", re.DOTALL)
ORACLE = re.compile(r"^type: *oracle_rollable\s*$", re.MULTILINE)
LINK = re.compile(r"\[[^\[\]]*\]\((?:datasworn:)?(?:oracle_rollable:|id:)([^()]*)\)")


def rewritten(text: str) -> str:
    if ORACLE.search(text):
        text = LINK.sub(lambda link: dice_roller.mark_of(link[1].rpartition("/")[2]), text)
    lines, sides = [], list[int]()
    for line in text.split("\n"):
        if not (row := FIRST_CELL.match(line)):
            sides = []
        elif DIGIT_DICE.fullmatch(row[2]):
            sides = [int(number) for number in re.findall(r"d(\d+)", row[2])]
            line = f"{row[1]}{'d66' if sides == [6, 6] else plain_die(prod(sides))}{row[3]}"
        elif sides:
            line = f"{row[1]}{totals(row[2], sides) or row[2]}{row[3]}"
        lines.append(line)
    return "\n".join(lines)


def totals(roll: str, sides: list[int]) -> str:
    """The totals that a roll such as `2-3;1-6` covers. Any dice but a d66 become one die."""
    parts = [span(part.strip()) for part in roll.split(";")]
    digits = [range(part.low, part.high + 1) for part in parts if part]
    if not len(parts) == len(digits) == len(sides) or prod(map(len, digits)) > LONGEST_ROW:
        return ""
    if not all(
        faces and faces[0] > 0 and faces[-1] <= most
        for faces, most in zip(digits, sides, strict=True)
    ):
        return ""
    runs = []
    for leading in product(*digits[:-1]):
        before = sum((face - 1) * prod(sides[at:]) for at, face in enumerate(leading, 1))
        before = 10 * leading[0] if sides == [6, 6] else before
        runs.append(span_text(before + digits[-1][0], before + digits[-1][-1]))
    return ", ".join(runs)
