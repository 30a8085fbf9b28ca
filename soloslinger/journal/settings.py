"""campaign.toml: what the campaign is and how the player likes to play it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import tomli_w
from msgspec import to_builtins

from soloslinger.engine import patterns
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, parse_toml, read_text
from soloslinger.engine.tables import convert
from soloslinger.engine.warden import Preferences
from soloslinger.engine.words import clip, find, nearest
from soloslinger.journal import delta

FILE = "campaign.toml"
FORMAT = 1
KEYS_SUM = patterns.compile(r"# keys ([0-9a-f]{8})\b")
IF_NEWER = "If it is from a newer soloslinger, upgrade."
CHOICES = {"game", "dice", "encounters", "deck"}


class TooNew(Refused):
    """A file of the campaign was written by a later version."""


class Settings(Preferences, forbid_unknown_fields=True):
    format: int
    title: str
    game: str
    dice: Literal["digital", "physical"] = "digital"
    git: bool = False

    def toml(self) -> str:
        data = to_builtins(self)
        return tomli_w.dumps(data).replace("\n", f"  # keys {keys_sum(data)}\n", 1)


def keys_sum(data: delta.Data) -> str:
    """A checksum of the keys alone. It tells a newer version's from those that a hand has typed."""
    return delta.checksum(dict.fromkeys(data))


def cure_for_key(key: str, known: Iterable[str]) -> str:
    """What to do about an unknown key in a file that a hand may have edited."""
    near = nearest(key, list(known))
    cure = f"Did you mean {near[0]}?" if near else "If it is your own, remove it."
    return f"{cure} {IF_NEWER}"


def setting(key: str, path: Path) -> str:
    if not (found := find(key, known := Settings.__struct_fields__)):
        raise Refused(
            f'There is no setting in {path} called "{clip(key)}". {cure_for_key(key, known)}'
        )
    return found


def read(folder: Path) -> Settings:
    path = inside(folder / FILE)
    text = read_text(path)
    data = {key.lower(): value for key, value in parse_toml(text, path).items()}
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise TooNew(
            f"{path} is format {version}, newer than this soloslinger. Upgrade to open it."
        )
    if data.keys() - Settings.__struct_fields__ and keys_sum(data) in KEYS_SUM.findall(text):
        raise TooNew(f"{path} was written by a newer soloslinger. Upgrade to open it.")
    data = {setting(key, path): value for key, value in data.items()}
    for key in CHOICES & data.keys():
        data[key] = str(data[key]).strip().lower()
    try:
        return convert(data, Settings, str(path))
    except Refused as error:
        raise Refused(f"{error} {IF_NEWER}") from None
