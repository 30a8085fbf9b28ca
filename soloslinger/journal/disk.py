"""Writing so that a crash leaves either the old file or the new one, whole."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside


def encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise Refused("That text is not UTF-8. Set your terminal or file to UTF-8.") from None


def write(path: Path, data: bytes) -> None:
    inside(path.parent).mkdir(exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            flush(file.fileno())
        move(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def flush(file: int) -> None:
    try:
        os.fsync(file)
    except OSError as error:
        # Some network and phone file systems cannot be asked to.
        if error.errno not in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP):
            raise


def move(source: Path, target: Path) -> None:
    inside(target.parent).mkdir(exist_ok=True)
    source.replace(target)
    # The rename lasts only once its folder is flushed. Windows cannot open a folder to do so.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def work_tree(folder: Path) -> Path | None:
    """The git work tree that the folder lies in, if any."""
    folder = folder.resolve()
    return next((up for up in (folder, *folder.parents) if (up / ".git").exists()), None)
