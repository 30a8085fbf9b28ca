"""Words to offer when the player presses Tab, in the shell or in `play`."""

from collections.abc import Callable

from soloslinger import games
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library


def among(*words: str) -> Callable[[], list[str]]:
    return lambda: list(words)


def names_in(record: str) -> Callable[[], list[str]]:
    def names() -> list[str]:
        try:
            found = Library(*games.load(games.DEFAULT).SHELVES).record(record, dict[str, object])
        except Refused:
            return []
        return [name.lower() for name in found]

    return names
