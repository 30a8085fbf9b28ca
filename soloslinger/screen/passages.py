"""The journal's entries and the unsaved pages after them, each read when it is asked for."""

from collections.abc import Sequence
from contextlib import suppress

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import DrawnCard, Page, Warden
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.saved import SavedEntry
from soloslinger.play.prompts import cards
from soloslinger.runner import Runner
from soloslinger.screen.typesetting import Passage

# More new entries than this are not one turn, but a sync or the like.
LONGEST_TURN = 12
MOST_READ = 200


class Passages:
    campaign: Campaign

    def __init__(self) -> None:
        self.links: list[Link] = []
        self.unsaved: list[Passage] = []
        # The first entry of the latest turn.
        self.turn = 0
        self.read: dict[int, tuple[SavedEntry, list[DrawnCard]]] = {}
        self.warden: Warden | None = None

    def update(self, campaign: Campaign) -> bool:
        """Catch up with the entries as they were loaded. Gives whether the newest is another."""
        self.read.clear()
        before, links = self.links, reading.in_order(campaign, campaign.loaded or campaign.links())
        self.campaign, self.links = campaign, links
        if before and before[-1].key == links[-1].key:
            self.turn = max(self.turn + len(links) - len(before), 0)
            return False
        added = len(links) - len(before)
        self.turn = len(before) if before and 0 < added <= LONGEST_TURN else len(links) - 1
        self.unsaved = []
        return True

    def hold(self, pages: Sequence[Page]) -> None:
        self.unsaved = [
            Passage("" if it.joined else it.title, "", list(it.lines), cards=list(it.cards))
            for it in pages
            if it.lines
        ]

    @property
    def first_fresh(self) -> int:
        return len(self.links) if self.unsaved else self.turn

    def __len__(self) -> int:
        return len(self.links) + len(self.unsaved)

    def __getitem__(self, index: int) -> Passage:
        if index >= len(self.links):
            return self.unsaved[index - len(self.links)]
        saved, faces = self.entry(index)
        body = saved.body
        stamp, *told = body.told or [""]
        earlier = self.entry(index - 1)[0].body.told if index else []
        stamp = news(stamp, ", ".join([*earlier[:1], body.title]))
        chapter = saved.kind == "chapter"
        return Passage(body.title, stamp, told, body.prose, faces, chapter, index >= self.turn)

    def day(self, index: int) -> int:
        return self.entry(min(index, len(self.links) - 1))[0].day

    def entry(self, index: int) -> tuple[SavedEntry, list[DrawnCard]]:
        if index not in self.read:
            if len(self.read) >= MOST_READ:
                self.read.clear()
            [saved] = reading.entries(self.campaign.journal, [self.links[index]])
            self.read[index] = saved, self.faces(saved)
        return self.read[index]

    def faces(self, saved: SavedEntry) -> list[DrawnCard]:
        """The cards of an entry. If it or the deck is damaged, its words still name them."""
        campaign = self.campaign
        with suppress(Refused, OSError):
            if saved.kind == "card" or "\ncards" in saved.head:
                w = self.warden = self.warden or Runner.open(campaign.folder, {}).warden()
                drawn = saved.cards(campaign.front(saved.link, campaign.journal)[1])
                return [
                    DrawnCard(it.name, cards.lookup(w, it.name).mark, it.reversed) for it in drawn
                ]
        return []


def news(listed: str, earlier: str) -> str:
    """The parts of a list, such as when and where, that have not been said."""
    old = earlier.split(", ")
    return ", ".join(part for part in listed.split(", ") if part not in old)
