"""Reading the player's files, which may have come from a stranger's repository."""

import tomllib
from pathlib import Path
from typing import Any

from soloslinger.engine.errors import Refused

MEGABYTE = 1 << 20
LARGEST_TABLE = 5 * MEGABYTE
LARGEST_ENTRY = 50 * MEGABYTE


def inside(path: Path) -> Path:
    """The path, unless it is a link, which could lead out of the campaign."""
    if path.is_symlink():
        raise Refused(f"{path} is a symbolic link, which is not followed. Put a copy in its place.")
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise Refused(f"{path} is over the limit of {limit // MEGABYTE} MB. Split it.")
    return path.read_bytes()


def read_text(path: Path, limit: int = LARGEST_TABLE) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refused(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise Refused(f"{path}: bad TOML: {error}. Correct it there.") from None
    except RecursionError:
        raise Refused(f"{path}: the TOML is nested too deeply. Flatten it.") from None
