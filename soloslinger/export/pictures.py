"""The pictures of one book, each read once and in a form that every format can show."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

from soloslinger.export.typography import line
from soloslinger.journal.pictures import ENDINGS, Pictures


class Picture(NamedTuple):
    # The player's file, and a name for `data` that is safe anywhere and unique in the book.
    path: Path
    name: str
    # A PNG or a JPEG, the right way up, without the camera's record of where it was taken.
    data: bytes
    media_type: str
    # In pixels.
    width: int
    height: int


class Album:
    def __init__(self, folder: Path, notices: list[str]) -> None:
        self.files = Pictures(folder)
        self.notices = notices
        self.read: dict[Path, Picture | None] = {}
        self.missed: set[str] = set()

    @property
    def pictures(self) -> list[Picture]:
        """The pictures that have been asked for so far."""
        return [picture for picture in self.read.values() if picture]

    def path(self, address: str) -> Path | None:
        """The file that is meant. The player is told of a picture that is not in the folder."""
        path = self.files.find(address)
        local = "://" not in address and address.lower().endswith(ENDINGS)
        if local and not path and address not in self.missed:
            self.missed.add(address)
            self.notices.append(
                f"The picture {line(address)} is not in {self.files.folder}, so only its name is"
                " shown. Copy the file there; a symbolic link is not followed."
            )
        return path

    def picture(self, address: str) -> Picture | None:
        if not (path := self.path(address)):
            return None
        if path not in self.read:
            self.read[path] = load(path, f"picture-{len(self.read) + 1}")
            if not self.read[path]:
                self.notices.append(
                    f"{path} cannot be read as a picture, so only its name is shown."
                    " Save it as a PNG or a JPEG."
                )
        return self.read[path]


def load(path: Path, stem: str) -> Picture | None:
    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "AVIF")) as opened,
        ):
            kind = "jpeg" if opened.format in ("JPEG", "MPO") else "png"
            image = ImageOps.exif_transpose(opened)
            if image.mode == "I;16":
                image = image.point(lambda grey: grey / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    image.info.clear()
    image.save(data := io.BytesIO(), kind, quality=90)
    return Picture(path, f"{stem}.{kind}", data.getvalue(), f"image/{kind}", *image.size)
