"""The campaign's state as it was after any entry."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from soloslinger import games
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.tables import convert
from soloslinger.journal import chain, delta, entry
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Front
from soloslinger.journal.saved import SavedEntry
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.sheet import Sheet
from soloslinger.play.state import Story

# The state's tables that grow as the tale goes on.
GROWING = ("hexes", "cast", "threads", "sites", "traces", "pins", "seen")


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
        # For each table that is being followed, the rows set since `changed_rows` last gave them.
        self.touched: dict[str, dict[str, Any]] = {}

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
        """The state after an entry, which is only lent: the next call changes its tables.

        Taken in order, the entries are each read once at most.
        """
        last, self.state = self.state, None
        if front and (number := front.before.partition("-")[0]).isdecimal():
            # A chapter that was added later finds things as they stood at its place in the tale.
            at = bisect_left(self.links, int(number), key=lambda link: link.number)
            link, front = self.links[max(at - 1, 0)], None
        follows = front and (front.full or link.parent == self.key)
        fronts = [front] if front and follows else self.leading_to(link)
        if fronts and fronts[0].full:
            last, self.data = None, {}
        self.key = link.key
        for each in fronts:
            delta.apply(self.data, each.state, each.unset)
        path = self.campaign.journal / link.file
        try:
            if last and all(map(only_adds, fronts)):
                self.state = self.stepped(last, fronts, str(path))
            else:
                self.touched = {}
                self.state = convert(self.data, self.game.state, str(path))
        except Refused:
            self.campaign.refuse_faults(entry.read(path), path, self.game.state)
            raise
        return self.state

    def leading_to(self, link: Link) -> list[Front]:
        """The entries up to that one, from a full one or else from where the data stands."""
        fronts, line = list[Front](), self.links[: bisect_right(self.links, link)]
        for each in chain.line(line):
            if each.key == self.key:
                break
            fronts.append(self.campaign.front(each, self.campaign.journal)[1])
            if fronts[-1].full:
                break
        else:
            raise Refused(f"The entry before {Path(each.file).name} is missing.")
        return fronts[::-1]

    def stepped(self, last: Story, fronts: list[Front], where: str) -> Story:
        """The next state. Of the tables that grow, only the rows that have changed are checked."""
        tables = [key for key in GROWING if key in self.data]
        named = {key: [row for it in fronts for row in rows(it, key)] for key in tables}
        if "hexes" in named:
            # A state must hold the hexes that it speaks of.
            named["hexes"] += [str(self.data.get("here")), str(self.data.get("came_from"))]
        fresh = {
            key: {row: self.data[key][row] for row in named[key] if row in self.data[key]}
            for key in tables
        }
        state: Story = convert(self.data | fresh, self.game.state, where)
        for key in tables:
            new, whole = getattr(state, key), getattr(last, key)
            whole.update(new)
            setattr(state, key, whole)
            self.touched.get(key, {}).update(new)
        return state

    def changed_rows(self, table: str) -> dict[str, Any] | None:
        """The rows of a table that may have changed since this was last asked, if that is known."""
        found = self.touched.get(table)
        if table in GROWING:
            self.touched[table] = {}
        return found


def rows(front: Front, table: str) -> list[str]:
    """The names of the rows that an entry changes in one of the state's tables."""
    thinned = [path[1] for path in front.unset if path[:1] == [table]]
    return [*front.state.get(table, ()), *thinned]


def only_adds(front: Front) -> bool:
    """Whether the entry takes no row from a table that grows."""
    return all(isinstance(front.state.get(key, {}), dict) for key in GROWING) and not any(
        0 < len(path) < 3 and path[0] in GROWING for path in front.unset
    )
