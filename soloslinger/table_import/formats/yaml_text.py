"""YAML, in which Foundry's packs are kept in git, as the values that JSON would have."""

import json
import re
from pathlib import Path
from typing import Any

from soloslinger.engine.errors import Refused

SUFFIXES = (".yml", ".yaml")
# YAML's own types would make false of the result "No", and 8 of the roll 010.
TYPED = re.compile(r"null|true|false|0|-?[1-9][0-9]{0,8}")
DEEPEST = 50


def parsed(text: str, path: Path) -> list[Any]:
    import yaml

    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST:
                raise Refused(f"{path} has too deep a nest. The limit is {DEEPEST} levels.")
            # An alias can stand for more than any limit on the file's size would allow.
            if isinstance(event, yaml.AliasEvent) and event.start_mark:
                place = f"{path}, line {event.start_mark.line + 1}"
                raise Refused(f"{place}: an alias is not read. Write out what it stands for.")
        return [typed(value) for value in yaml.load_all(text, yaml.BaseLoader)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else str(path)
        cause = getattr(error, "problem", "it has a character that YAML does not allow")
        raise Refused(f"{place}: bad YAML: {cause}. Correct it there.") from None


def typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(typed, value))
    return json.loads(value) if TYPED.fullmatch(value) else value
