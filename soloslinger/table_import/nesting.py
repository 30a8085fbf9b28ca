"""Which new tables call themselves, or nest too far, found without rolling them."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from soloslinger.engine import slots
from soloslinger.engine.errors import Refused
from soloslinger.engine.generator import DEEPEST, MOST_DRAWS, SLOT
from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row, Table
from soloslinger.engine.words import clip


def called(row: Row) -> list[str]:
    return [call.name for call in calls_of(row)]


def calls_of(row: Row) -> list[slots.Call]:
    """What the row's slots ask for. The text of a row that rolls again is never read."""
    inners = [] if "again" in row.data else [slot["inner"] for slot in SLOT.finditer(row.text)]
    return [slots.call(inner) for inner in inners if inner and "|" not in inner]


def faults(new: dict[str, Table], library: Library) -> Iterator[tuple[str, Refused]]:
    known = reachable(new, library)
    calls = {
        name: sorted({other for row in table.rows for other in called(row)} & known.keys())
        for name, table in known.items()
    }
    while loop := a_loop(calls):
        for at, name in enumerate(loop):
            del calls[name]
            if name in new:
                way = [*loop[at:], *loop[:at], name]
                place = next(row.place for row in new[name].rows if way[1] in called(row))
                shown = clip(" > ".join(way), 200)
                yield name, Refused(f"{place}: {name} calls itself: {shown}. Break the loop.")
    costs: dict[str, tuple[int, int]] = {}
    for name in TopologicalSorter(calls).static_order():
        try:
            if name in calls:
                costs[name] = cost(known[name], costs)
        except Refused as error:
            if name in new:
                yield name, error


def a_loop(calls: dict[str, list[str]]) -> list[str]:
    """Tables of which each calls the next, and the last the first, if there are any."""
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        return list(error.args[1][:0:-1])
    return []


def reachable(new: dict[str, Table], library: Library) -> dict[str, Table]:
    known, waiting, met = dict(new), list(new.values()), set(new)
    while waiting:
        for name in {name for row in waiting.pop().rows for name in called(row)} - met:
            met.add(name)
            try:
                known[name] = library.table(name)
            except Refused:
                # Plain text in braces, or a table whose own fault `table list` reports.
                continue
            waiting.append(known[name])
    return known


def cost(table: Table, costs: dict[str, tuple[int, int]]) -> tuple[int, int]:
    """The most levels and further draws that a roll can take, given those of other tables."""
    levels = draws = 0
    plain = [row for row in table.rows if "again" not in row.data]
    if not plain:
        raise Refused(f"{table.rows[0].place}: every row rolls again. Give one a result.")
    once = levels, draws
    for row in plain + [row for row in table.rows if "again" in row.data]:
        times = row.data.get("again")
        if times is None:
            inner = [(*costs[it.name], it.most) for it in calls_of(row) if it.name in costs]
            levels = max(levels, 1 + max((deep for deep, _, _ in inner), default=0))
            draws = max(draws, sum(most * (1 + many) for _, many, most in inner))
            once = levels, draws
        elif type(times) is int and times > 0:
            levels, draws = once[0] + 1, max(draws, times * (1 + once[1]))
        else:
            raise Refused(f"{row.place}: again is how many times to roll. Write it like 2.")
        if levels > DEEPEST or draws > MOST_DRAWS:
            limit = f"{DEEPEST} levels and {MOST_DRAWS:,} draws"
            raise Refused(f"{row.place}: this nests past the limit of {limit}. Simplify it.")
    return levels, draws
