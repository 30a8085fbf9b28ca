"""The top line: the tale, when and where, how much is written, and whether it is saved."""

from rich.table import Table
from rich.text import Text
from textual.widget import Widget

from soloslinger.engine import background
from soloslinger.engine.words import printable
from soloslinger.export.counts import words
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.screen.watching import RECENT


class Header(Widget):
    tale, stamp, status = "soloslinger", "", ""
    words = 0

    def render(self) -> Table:
        count = f"{self.words:,} {'word' if self.words == 1 else 'words'}" if self.words else ""
        left = Text.assemble((printable(self.tale), "bold"), "   ", printable(self.stamp))
        grid = Table.grid(expand=True, padding=(0, 0, 0, 2))
        grid.add_column(ratio=1, no_wrap=True, overflow="ellipsis")
        grid.add_column(no_wrap=True)
        grid.add_row(left, Text(f"{count}   {self.status}".strip(), "dim"))
        return grid


class WordCount:
    """The player's own words. Older entries are counted only once."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}

    def total(self, campaign: Campaign) -> int:
        links = campaign.loaded or campaign.links()
        unread = [link for link in links[:-RECENT] if link.file not in self.counts]
        for saved in reading.entries(campaign.journal, unread + links[-RECENT:]):
            background.give_way()
            self.counts[saved.link.file] = 0 if saved.hidden else words(saved.body.prose)
        return sum(self.counts[link.file] for link in links)
