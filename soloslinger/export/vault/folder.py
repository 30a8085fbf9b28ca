"""Bringing a vault's folder up to date, without touching anything of the player's."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside
from soloslinger.export.vault import seals
from soloslinger.export.vault.names import key
from soloslinger.journal import disk

FRONT_PAGE = "README.md"
FOLDERS = ("chapters", "people", "places", "threads", seals.PICTURES)


class Update(Struct):
    written: int = 0
    unchanged: int = 0
    removed: int = 0
    # The player's files: those that stand where a note would, and those that were once notes.
    kept: list[Path] = []
    left_over: list[Path] = []


def files(root: Path) -> Iterator[tuple[str, Path]]:
    """Whatever lies where the vault's files do, each with its path as the vault would spell it."""
    for found in sorted(root.iterdir()) if root.exists() else []:
        if (folder := found.name.lower()) not in FOLDERS:
            yield found.name, found
        elif inside(found).is_dir():
            yield from ((f"{folder}/{file.name}", file) for file in sorted(found.iterdir()))
        else:
            raise Refused(f"{found} is in the way of a folder. Move it, or choose another -o.")


def examine(path: str, file: Path) -> tuple[str, bool]:
    try:
        return seals.examine(path, file)
    except PermissionError:
        return "", False


def update(root: Path, campaign: str, wanted: dict[str, bytes]) -> Update:
    done, present = Update(), list(files(root))
    if examine(FRONT_PAGE, root / FRONT_PAGE)[0] not in ("", campaign):
        raise Refused(f"{root} is the vault of another campaign. Choose another -o.")
    keys, taken, own = set(map(key, wanted)), set[str](), dict[str, Path]()
    # What goes must go first, as a new name may differ from an old one only in its case.
    for path, file in present:
        writer, intact = examine(path, file)
        if (writer, intact) == (campaign, True):
            if path in wanted:
                own[path] = file
            else:
                remove(file, root)
                done.removed += 1
        elif key(path) in keys:
            taken.add(key(path))
            done.kept.append(file)
        elif writer == campaign:
            done.left_over.append(file)
    root.mkdir(exist_ok=True)
    for path, data in wanted.items():
        file = own.get(path, root / path)
        if path in own and seals.read(path, file) == data:
            done.unchanged += 1
        elif path in own or key(path) not in taken:
            # An editor may have saved it while the others were being written.
            if os.path.lexists(file) and examine(path, file) != (campaign, True):
                done.kept.append(file)
            else:
                disk.write(file, data)
                done.written += 1
    return done


def remove(file: Path, root: Path) -> None:
    disk.remove(file)
    if file.parent != root:
        # This fails unless it was the folder's last file.
        with suppress(OSError):
            file.parent.rmdir()
