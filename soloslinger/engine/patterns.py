"""Regular expressions that are compiled on first use, as a command needs few of those it loads."""

import re
from typing import Any, cast


class Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self.flags), name)
        setattr(self, name, found)
        return found


def compile(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], Uncompiled(pattern, flags))
