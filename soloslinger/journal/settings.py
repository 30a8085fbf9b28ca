"""campaign.toml: what the campaign is and how the player likes to play it."""

from pathlib import Path
from typing import Literal

import tomli_w
from msgspec import Struct, to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, parse_toml, read_text
from soloslinger.engine.tables import convert
from soloslinger.engine.words import match

FILE = "campaign.toml"
FORMAT = 1
CHOICES = {"game", "dice", "encounters", "deck"}


class TooNew(Refused):
    """The campaign was written by a later version."""


class Settings(Struct, forbid_unknown_fields=True):
    format: int
    title: str
    game: str
    dice: Literal["digital", "physical"] = "digital"
    encounters: Literal["all", "book"] = "all"
    deck: Literal["book", "majors", "full"] = "book"
    reversals: bool = False
    git: bool = False
    avoid: list[str] = []

    def toml(self) -> str:
        return tomli_w.dumps(to_builtins(self))


def read(folder: Path) -> Settings:
    path = inside(folder / FILE)
    data = {key.lower(): value for key, value in parse_toml(read_text(path), path).items()}
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise TooNew(
            f"{path} is format {version}, newer than this soloslinger. Upgrade to open it."
        )
    known, what = Settings.__struct_fields__, f"setting in {path} called"
    data = {match(key, known, what, "Remove it."): value for key, value in data.items()}
    for key in CHOICES & data.keys():
        data[key] = str(data[key]).strip().lower()
    return convert(data, Settings, str(path))
