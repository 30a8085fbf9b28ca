"""The dice that count something in a result, as in "2d6 coyotes"."""

import re
from collections.abc import Callable

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused

DIE = r"\d{0,4}d(?:\d{1,7}|%)!?(?:(?:k[hl]?|d[hl]|r[ro]?)\d{1,4})?"
MORE = rf"(?: ?[-+−–x×*] ?(?:{DIE}|\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,9}})){{0,9}}"
# It is compiled when a player's table is first rolled, which spares every other command.
AMOUNT = (
    # What follows one of these words is the name of a die, or is for the player to roll.
    r"(?i)(?P<named>\b(?:an?|the|your|(?:re-?)?roll(?:s|ing)?|deal(?:s|ing)?|damage:?) )?"
    rf"(?<![\w+*/-])(?P<dice>(?:\d{{1,9}} ?[x×*] ?)?(?:\({DIE}{MORE}\)(?= ?[x×*])|{DIE}){MORE})"
    r"(?=(?P<coin>[cegps]p\b)| [\"'“‘*_]{0,2}(?P<word>[^\W\d]+|\{))"
    r"|(?P<open>[(\[{])|(?P<close>[)\]}])"
)
# After dice, these words show that nothing is being counted.
NOT_COUNTED = (
    r"(?i)(?:[^\W\d]+ )?(?:damage|dmg)\b|(?:die|dice|rolls?|table|weapon|attack|blast|bulky|x"
    r"|and|or|on|to|for|if|in|at|with|per|plus|vs|versus|against|instead|when|each|is|as)\b"
)


def rolled(text: str, total: Callable[[dice.Dice], int]) -> str:
    """The text with a number for each amount. Dice that describe a weapon stay as they are."""
    depth = 0

    def number(found: re.Match[str]) -> str:
        nonlocal depth
        if not found["dice"]:
            depth = depth + 1 if found["open"] else max(depth - 1, 0)
            return found[0]
        if found["named"] or re.compile(NOT_COUNTED).match(text, found.end() + 1):
            return found[0]
        # In brackets, "(2d6 riders)" counts and "(d8 slashing)" does not.
        if depth and not re.fullmatch(r"(?i).*s|[cegps]p|\{", found["coin"] or found["word"]):
            return found[0]
        try:
            cup = dice.parse(found["dice"].replace(",", ""))
        except Refused:
            return found[0]
        return str(total(cup))

    return re.sub(AMOUNT, number, text)
