"""Tables: the built-in ones, and the player's own."""

from typing import Annotated

from soloslinger.cli.declare import anywhere
from soloslinger.cli.options import noun, verb, words

Table = Annotated[list[str] | None, words("A table's name.", "[NAME]")]

table = noun("Add, list, show and roll tables.")


@verb(table, "roll")
@anywhere("table")
def roll(name: Table = None) -> None:
    """Roll on a table. Inside a campaign it is journalled."""
