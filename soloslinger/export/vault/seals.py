"""The checksum by which a file shows that the export wrote it, and that nobody has changed it.

It covers the file's name too, so a copy is the player's. As each file speaks for itself, there is
no list of files to be lost, merged or believed.
"""

import re
from codecs import BOM_UTF8
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from soloslinger.export.vault.names import safe

# A note has this as a property, and a map as an attribute. The campaign's ID and the sum follow.
KEY = "soloslinger"
SEAL = re.compile(rb"""^(?:soloslinger: |<svg data-soloslinger=)["']?(\w{4})-(\w{16})""", re.M)
BLANK = "0" * 16
# A picture has the sum at the end of its name.
PICTURE = re.compile(r"(.*) (\w{4})-([0-9a-f]{16})(\.\w+)")
PICTURES = "pictures"


def checksum(path: str, data: bytes) -> str:
    return sha256(normalize("NFC", path).encode(errors="replace") + b"\0" + data).hexdigest()[:16]


def unsealed(campaign: str) -> str:
    return f"{campaign}-{BLANK}"


def sealed(path: str, text: str) -> bytes:
    """The file, with its sum in place of the blank."""
    data = text.encode()
    return with_sum(data, checksum(path, data))


def with_sum(data: bytes, digits: str) -> bytes:
    return SEAL.sub(lambda seal: seal[0][: -len(BLANK)] + digits.encode(), data, count=1)


def picture_path(campaign: str, name: str, ending: str, data: bytes) -> str:
    return f"{PICTURES}/{safe(name)} {campaign}-{checksum(safe(name) + ending, data)}{ending}"


def read(path: str, file: Path) -> bytes:
    """A file as it was before git or an editor changed its line ends."""
    data = file.read_bytes()
    if path.startswith(f"{PICTURES}/"):
        return data
    return data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")


def examine(path: str, file: Path) -> tuple[str, bool]:
    """The ID of the campaign that wrote the file, if one did, and whether it is still as it was."""
    if file.is_symlink() or not file.is_file():
        return "", False
    if path.startswith(f"{PICTURES}/"):
        if not (named := PICTURE.fullmatch(file.name)):
            return "", False
        return named[2], named[3] == checksum(named[1] + named[4], read(path, file))
    if file.suffix not in (".md", ".svg") or not (seal := SEAL.search(data := read(path, file))):
        return "", False
    return seal[1].decode(), seal[2].decode() == checksum(path, with_sum(data, BLANK))
