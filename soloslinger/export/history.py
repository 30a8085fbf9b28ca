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
        # The same as a record, if it was sound.
        self.state: Tale | None = None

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
        last, self.state = self.state, None
        if front and (front.full or link.parent == self.key):
            fronts = [front]
        else:
            recent = self.campaign.recent(self.links[: bisect_right(self.links, link)])
            if not (fronts := [front for _, front in recent])[0].full:
                raise Refused(f"The entry before {recent[0][0].name} is missing.")
        self.data, self.key = {} if fronts[0].full else self.data, link.key
        for each in fronts:
            delta.apply(self.data, each.state, each.unset)
        where = str(self.campaign.journal / link.file)
        if last and not fronts[0].full and only_adds(fronts[0]):
            self.state = self.stepped(last, fronts[0].state, where)
        else:
            self.state = convert(self.data, self.game.State, where)
        return self.state

    def stepped(self, last: Tale, changed: delta.Data, where: str) -> Tale:
        """The map and the cast grow with the tale, so only what is new in them is checked."""
        hexes, cast = self.data["hexes"], self.data.get("cast", {})
        spots = [
            *changed.get("hexes", ()),
            str(self.data.get("here")),
            str(self.data.get("came_from")),
        ]
        fresh = {
            "hexes": {spot: hexes[spot] for spot in spots if spot in hexes},
            "cast": {name: cast[name] for name in changed.get("cast", ())},
        }
        state = convert(self.data | fresh, self.game.State, where)
        state.hexes, state.cast = last.hexes | state.hexes, last.cast | state.cast
        return state


def only_adds(front: Front) -> bool:
    """Whether the entry takes nothing from the map or the cast."""
    return all(
        isinstance(front.state.get(key, {}), dict)
        and not any(key in path[:1] for path in front.unset)
        for key in ("hexes", "cast")
    )
