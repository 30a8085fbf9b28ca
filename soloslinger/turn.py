"""A step, played on a state and turned into entries. Nothing here touches the disk."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from soloslinger import games
from soloslinger.engine.errors import Barred, Refused
from soloslinger.engine.warden import Page, Warden
from soloslinger.engine.words import lead_in
from soloslinger.journal import bookkeeping, delta
from soloslinger.journal.entry import Body, Changes, Draw, Entry, Front, ledger
from soloslinger.play.actions import Step
from soloslinger.play.choices import aftermath
from soloslinger.play.game import Game, Wishes
from soloslinger.play.map import land
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.state import Gauges, Story

# Told of each page as it is begun.
Watcher = Callable[[Page], None]


class Passage(Struct):
    """The pages of one entry, which are usually just one, and how things stood before them."""

    day: int
    when: str
    gauges: Gauges
    before: delta.Data
    pages: list[Page] = []
    changes: Changes = []

    def goes_on(self, page: Page, day: int) -> bool:
        return bool(page.passage) and (page.passage, day) == (self.pages[-1].passage, self.day)

    def add(self, page: Page, stamp: str, gauges: Gauges) -> Page:
        """Close the passage with this page and the list of changes. Gives it all as one page."""
        pages = self.pages
        if pages:
            page.joined, pages[0].title = True, page.passage
        if self.changes:
            pages[-1].lines.pop()
        pages.append(page)
        page.stamp = pages[0].stamp = stamp
        # A scene that heads the entry need not be named again where it opens.
        page.lines = [line.replace(f"{lead_in(pages[0].title)} ", "") for line in page.lines]
        self.changes = unshown(self.gauges, gauges, {it for each in pages for it in each.settled})
        if self.changes:
            page.lines.append(ledger(self.changes))
        return replace(
            page,
            title=pages[0].title,
            lines=[line for each in pages for line in each.lines],
            bookkeeping=[text for each in pages for text in each.bookkeeping],
            rolls=[roll for each in pages for roll in each.rolls],
            cards=[card for each in pages for card in each.cards],
        )


def first(game: Game[Any], w: Warden, wishes: Wishes, watch: Watcher) -> tuple[Story, Entry]:
    w.turn_page("new")
    watch(w.page)
    state = game.create(w, wishes)
    w.check_dice_used()
    w.page.stamp = land.stamp(state, w.tables)
    return state, to_entry(w.page, None, to_builtins(state))


def play(
    game: Game[Any], state: Story, w: Warden, step: Step | None, full_in: int, watch: Watcher
) -> list[Entry]:
    """The entries that a step makes. The state is changed in place.

    The entry at `full_in`, counting from 1, holds the whole state. With 0 none does.
    """
    entries, after = list[Entry](), to_builtins(state)
    passage: Passage | None = None
    while step:
        action = step.action
        games.require(game, action)
        if why := game.bars(state, action):
            raise Barred(why)
        w.turn_page(action.kind)
        watch(w.page)
        # What any story can do changes no gauge, and so need not load the rules.
        rules = game if isinstance(game, Ruleset) and action.state is not Story else None
        sheets = rules and rules.sheets
        now = Passage(state.day, state.when(), sheets.gauges(state) if sheets else {}, after)
        step = step.play(game, state, w)
        if rules:
            aftermath.settle(rules, state, w)
        if passage and passage.goes_on(w.page, now.day):
            entries.pop()
        else:
            passage = now
        stamp = land.stamp(state, w.tables, passage.when, w.page.where)
        page = passage.add(w.page, stamp, sheets.gauges(state) if sheets else {})
        before = None if len(entries) + 1 == full_in else passage.before
        after = to_builtins(state)
        entries.append(to_entry(page, before, after, passage.day, passage.changes))
    w.check_dice_used()
    check_loads(after, game)
    return entries


def check_loads(data: delta.Data, game: Game[Any]) -> None:
    """An entry that could not be loaded again must never be written."""
    try:
        convert(data, game.state)
    except ValueError as error:
        raise Refused(f"That would take a value out of bounds: {error}.") from None


def unshown(before: Gauges, after: Gauges, settled: set[str]) -> Changes:
    """The changes that the action has not shown itself."""
    return [
        (key[1], figure(old), figure(after[key]))
        for key, old in before.items()
        if key in after and after[key] != old and f"{key[1]} {old} → {after[key]}" not in settled
    ]


def figure(value: object) -> int | str:
    return value if type(value) is int else str(value)


def to_entry(
    page: Page,
    before: delta.Data | None,
    after: delta.Data,
    day: int = 0,
    changes: Changes | None = None,
) -> Entry:
    """The page's entry, full if there is no `before`. `day` is when it began, if earlier."""
    changed, unset = (after, []) if before is None else delta.between(before, after)
    rolls = [
        f"{label} {roll.notation}: {' '.join(map(str, roll.faces))}" for label, roll in page.rolls
    ]
    now = datetime.now().astimezone().replace(microsecond=0)
    front = Front(
        kind=page.kind,
        at=now,
        before=page.before,
        day=day or after.get("day", 0),
        round=page.round,
        changes=changes or [],
        cards=[Draw(card.name, card.reversed) for card in page.cards],
        outcome=page.outcome,
        rolls=rolls,
        bookkeeping=bookkeeping.marks(page.bookkeeping),
        full=before is None,
        unset=unset,
        state=changed,
    )
    return Entry(front, Body(page.title, list(filter(None, [page.stamp, *page.lines]))))
