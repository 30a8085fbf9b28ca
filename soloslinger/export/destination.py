"""Where an export may be written."""

from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside
from soloslinger.journal import locate
from soloslinger.journal.tracked import OWN_PATHS


def checked(path: Path) -> Path:
    """The path in full, if a file can be put there without harm."""
    if path.exists() and not path.is_file():
        raise Refused(f"{path} is not a file. Name one, or use -o - for standard output.")
    return apart(path)


def folder(path: Path) -> Path:
    """The path in full, if a vault can be put there without harm."""
    if path == Path("-") or (path.exists() and not path.is_dir()):
        raise Refused(f"A vault is a folder, and {path} is not one. Choose another -o.")
    if locate.is_campaign(whole := apart(path)):
        raise Refused(f"{path} is a campaign. Give the vault its own folder: -o {path / 'vault'}")
    return whole


def apart(path: Path) -> Path:
    """The path in full, if its folder exists and is none of a campaign's own."""
    if not path.parent.is_dir():
        raise Refused(f"There is no folder {path.parent}. Make it, or choose another with -o.")
    whole = inside(path).resolve()
    for part in (whole, *whole.parents):
        if part.name.lower() in OWN_PATHS and locate.is_campaign(part.parent):
            raise Refused(f"{path} would be among the campaign's own files. Choose another -o.")
    return whole
