"""The campaign's state as it was after any entry."""

from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from soloslinger import games
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.tables import convert
from soloslinger.journal import delta, entry
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Front
from soloslinger.journal.reading import Leaf
from soloslinger.story.tale import Tale


class History:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.game = games.load(campaign.settings.game)
        self.ruleset = games.GAMES[games.key_of(campaign.settings.game)]
        self.tables = Library(*self.game.SHELVES, own=campaign.folder / "tables")
        # The state as plain data, and the entry that it follows.
        self.data: delta.Data = {}
        self.key = ""

    @cached_property
    def links(self) -> list[Link]:
        return self.campaign.links()

    def front(self, leaf: Leaf) -> Front:
        fenced = f"+++{leaf.front}+++" if leaf.front else ""
        return entry.parse_front(fenced, self.campaign.journal / leaf.link.file)

    def heroes(self, links: Iterable[Link]) -> list[str]:
        """Whose tale it was after each of those entries, as far as can be told."""
        names: dict[str, None] = {}
        for link in links:
            with suppress(Refused, OSError):
                names[self.game.sheet(self.after(link), self.tables).name] = None
        return list(names)

    def after(self, link: Link, front: Front | None = None) -> Tale:
        """Entries taken in order cost one step each. Any other is built up from a full one."""
        if front and (front.full or link.parent == self.key):
            fronts = [front]
        else:
            recent = self.campaign.recent(self.links[: bisect_right(self.links, link)])
            if not (fronts := [front for _, front in recent])[0].full:
                raise Refused(f"The entry before {recent[0][0].name} is missing.")
        self.data, self.key = {} if fronts[0].full else self.data, link.key
        for each in fronts:
            delta.apply(self.data, each.state, each.unset)
        return convert(self.data, self.game.State, str(self.campaign.journal / link.file))
