"""Noticing what another command, or an editor, has done to the campaign."""

import os
from collections.abc import Iterable
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.journal import chain, settings
from soloslinger.journal.campaign import FULL_EVERY, Campaign

# So many of the newest entries are watched for edits. Any new, renamed or
# replaced file shows in its folder.
RECENT = FULL_EVERY


def stamp(path: Path | str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


class Watch:
    def __init__(self, folder: Path) -> None:
        """Make it before reading the campaign, so that no change can fall between the two."""
        self.unchecked: Campaign | None = None
        self.stamps: dict[Path | str, object] = {}
        self.folder, tables = folder, folder / "tables"
        self.add([folder / "journal", folder / settings.FILE, tables, *tables.glob("*")])

    def add(self, paths: Iterable[Path | str]) -> None:
        self.stamps |= {path: stamp(path) for path in paths}

    def add_entries(self, campaign: Campaign | None) -> None:
        """With no campaign, it would not load: watch for the entry at fault to be mended."""
        journal, self.unchecked = self.folder / "journal", campaign
        recent = (campaign.loaded if campaign else chain.links(journal))[-RECENT:]
        self.add(os.path.join(journal, link.file) for link in recent)

    def changed(self) -> bool:
        # A result is drawn from its action's listing, which is older than the folder's stamp.
        campaign, self.unchecked = self.unchecked, None
        try:
            if campaign and campaign.links() != campaign.loaded:
                return True
        except (Refused, OSError):
            return True
        return any(stamp(path) != was for path, was in self.stamps.items())
