"""The campaign's state as it was after any entry."""

from bisect import bisect_left, bisect_right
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
from soloslinger.journal.saved import SavedEntry
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.sheet import Sheet
from soloslinger.play.state import Adventure, Story


class History:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.game = games.load(campaign.settings.game)
        self.ruleset = self.game if isinstance(self.game, Ruleset) else None
        self.played_in = self.game.title if self.ruleset else ""
        self.tables = Library(*self.game.folders, own=campaign.folder / "tables")
        # The state as plain data, and the entry that it follows.
        self.data: delta.Data = {}
        self.key = ""
        # The same as a record, if it was sound.
        self.state: Story | None = None

    @cached_property
    def links(self) -> list[Link]:
        return self.campaign.links()

    def front(self, saved: SavedEntry) -> Front:
        fenced = f"+++{saved.front}+++" if saved.front else ""
        return self.campaign.parse_front(fenced, self.campaign.journal / saved.link.file)

    def sheet(self, state: Story) -> Sheet | None:
        return self.ruleset.sheets.sheet(state, self.tables) if self.ruleset else None

    def heroes(self, links: Iterable[Link]) -> list[str]:
        """Whose tale it was after each of those entries, as far as can be told."""
        names: dict[str, None] = {}
        for link in links:
            with suppress(Refused, OSError):
                if sheet := self.sheet(self.after(link)):
                    names[sheet.name] = None
        return list(names)

    def after(self, link: Link, front: Front | None = None) -> Story:
        """The state after an entry. It costs one step if the entries are taken in order."""
        last, self.state = self.state, None
        if front and (number := front.before.partition("-")[0]).isdecimal():
            # A chapter that was added later finds things as they stood at its place in the tale.
            at = bisect_left(self.links, int(number), key=lambda link: link.number)
            link, front = self.links[max(at - 1, 0)], None
        if front and (front.full or link.parent == self.key):
            fronts = [front]
        else:
            recent = self.campaign.recent(self.links[: bisect_right(self.links, link)])
            if not (fronts := [front for _, front in recent])[0].full:
                raise Refused(f"The entry before {recent[0][0].name} is missing.")
        self.data, self.key = {} if fronts[0].full else self.data, link.key
        for each in fronts:
            delta.apply(self.data, each.state, each.unset)
        path = self.campaign.journal / link.file
        try:
            if last and not fronts[0].full and only_adds(fronts[0]):
                state = self.stepped(last, fronts[0].state, str(path))
            else:
                state = convert(self.data, self.game.state, str(path))
        except Refused:
            self.campaign.refuse_faults(entry.read(path), path, self.game.state)
            raise
        self.state = state
        return state

    def stepped(self, last: Story, changed: delta.Data, where: str) -> Story:
        """The next state. The map and the cast grow, so only what is new in them is checked."""
        hexes, cast = self.data.get("hexes", {}), self.data.get("cast", {})
        spots = [
            *changed.get("hexes", ()),
            str(self.data.get("here")),
            str(self.data.get("came_from")),
        ]
        fresh = {"cast": {name: cast[name] for name in changed.get("cast", ())}}
        if hexes:
            fresh["hexes"] = {spot: hexes[spot] for spot in spots if spot in hexes}
        state: Story = convert(self.data | fresh, self.game.state, where)
        state.cast = last.cast | state.cast
        if isinstance(state, Adventure) and isinstance(last, Adventure):
            state.hexes = last.hexes | state.hexes
        return state


def only_adds(front: Front) -> bool:
    """Whether the entry takes nothing from the map or the cast."""
    return all(
        isinstance(front.state.get(key, {}), dict)
        and not any(key in path[:1] for path in front.unset)
        for key in ("hexes", "cast")
    )
