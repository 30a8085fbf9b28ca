"""The top line: the tale, when and where, how much is written, and whether it is saved."""

from rich.text import Text
from textual.strip import Strip

from soloslinger.engine import background
from soloslinger.export.counts import words
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.screen import lines
from soloslinger.screen.pane import Fitted
from soloslinger.screen.watching import RECENT


class Header(Fitted):
    tale, stamp, status = "soloslinger", "", ""
    words = 0

    def fit(self, width: int) -> list[Strip]:
        count = f"{self.words:,} {'word' if self.words == 1 else 'words'}" if self.words else ""
        left = lines.text([(self.tale, "bold"), (f"   {self.stamp}", "")])
        right = Text("  " + f"{count}   {self.status}".strip(), "dim")
        left = lines.cut(left, room := width - right.cell_len)
        left.align("left", room)
        return [lines.strip(Text.assemble(left, right))]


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
