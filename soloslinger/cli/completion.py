"""Words to offer when the player presses Tab, in the shell or in `play`."""

from collections.abc import Callable

from soloslinger.cli.options import Options, Sitting
from soloslinger.cli.runner import Runner
from soloslinger.engine.errors import Refused


def among(*words: str) -> Callable[[], list[str]]:
    return lambda: list(words)


def names_in(record: str) -> Callable[[], list[str]]:
    def names() -> list[str]:
        try:
            tables = Runner.open_if_any(Options(Sitting())).tables
            return [name.lower() for name in tables.record(record, dict[str, object])]
        except (Refused, OSError):
            return []

    return names
