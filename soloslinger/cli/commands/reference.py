"""Looking things up."""

from typing import Annotated

from soloslinger.cli import manual
from soloslinger.cli.options import words


def rules(
    topic: Annotated[list[str] | None, words("Such as duel or scars.", "[TOPIC]")] = None,
) -> None:
    """Look up a rule. House rulings are marked."""
    manual.show(" ".join(topic or []))
