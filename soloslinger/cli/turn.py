"""An action, played on a state and turned into entries. Nothing here touches the disk."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import convert, to_builtins

from soloslinger import games
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Page, Warden
from soloslinger.engine.words import capital
from soloslinger.games import Game
from soloslinger.journal import delta
from soloslinger.journal.campaign import FULL_EVERY
from soloslinger.journal.entry import Body, Entry, Front
from soloslinger.story.country import land
from soloslinger.story.tale import Gauges, Tale

# Told of each page as it is begun.
Watcher = Callable[[Page], None]


def first(game: Game, w: Warden, watch: Watcher) -> tuple[Tale, Entry]:
    w.turn_page("new")
    watch(w.page)
    state = game.create(w)
    w.check_dice_used()
    w.page.stamp = f"{land.when(state)}, {land.where(state, w.tables)}"
    return state, to_entry(w.page, None, to_builtins(state))


def play(game: Game, state: Tale, w: Warden, name: str, number: int, watch: Watcher) -> list[Entry]:
    """The entries that follow entry `number`. The state is changed in place."""
    entries, after = list[Entry](), to_builtins(state)
    while name:
        action = games.action(game, name)
        if why := game.forbids(state, name):
            raise Refused(why)
        w.turn_page(name)
        watch(w.page)
        when, gauges = land.when(state), game.gauges(state)
        action(state, w)
        w.page.stamp = f"{when}, {land.where(state, w.tables)}"
        if changes := ledger(gauges, game.gauges(state), w.page.settled):
            w.tell(changes)
        number += 1
        before, after = after, to_builtins(state)
        entries.append(to_entry(w.page, before if number % FULL_EVERY else None, after))
        name = w.page.again
    w.check_dice_used()
    check_loads(after, game)
    return entries


def check_loads(data: delta.Data, game: Game) -> None:
    """An entry that could not be loaded again must never be written."""
    try:
        convert(data, game.State)
    except ValueError as error:
        raise Refused(f"That would take a value out of bounds: {error}.") from None


def ledger(before: Gauges, after: Gauges, settled: set[str]) -> str:
    """Both ends of every change that the action has not shown itself."""
    changes = [
        f"{key[1]} {old} → {after[key]}"
        for key, old in before.items()
        if key in after and after[key] != old
    ]
    left = ", ".join(change for change in changes if change not in settled)
    return left and f"{capital(left)}."


def to_entry(page: Page, before: dict[str, Any] | None, after: dict[str, Any]) -> Entry:
    changed, unset = (after, []) if before is None else delta.between(before, after)
    rolls = [
        f"{label} {roll.notation}: {' '.join(map(str, roll.faces))}" for label, roll in page.rolls
    ]
    now = datetime.now().astimezone().replace(microsecond=0)
    front = Front(page.kind, now, page.outcome, rolls, before is None, unset, changed)
    return Entry(front, Body(page.title, list(filter(None, [page.stamp, *page.lines]))))
