"""Tables, listed and shown."""

import json
from collections.abc import Collection
from typing import Any

from soloslinger.cli.options import Options
from soloslinger.cli.terminal import pager, printing
from soloslinger.engine.generator import SLOT
from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row, Table, span_text
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import clip, counted, printable
from soloslinger.play.prompts.rolling import rollable
from soloslinger.table_import import browsing, toml_text


def size(found: Table) -> str:
    return f"{found.dice}, {counted(len(found.rows), 'row')}"


def data_of(found: Table) -> dict[str, Any]:
    return {"name": found.name, "dice": found.dice, "rows": len(found.rows)}


def list_(library: Library, wanted: str, as_json: bool) -> None:
    built_in, (own, problems) = library.beside(None), browsing.own_tables(library)
    mine = [found for name, found in own.items() if wanted in name]
    names = sorted(n for n in built_in.index.keys() - own if wanted in n and built_in.is_table(n))
    if as_json:
        found = [*mine, *map(built_in.table, names)]
        printing.say(json.dumps([data_of(each) | {"own": each.name in own} for each in found]))
    else:
        if mine:
            printing.say("Your tables", bold=True)
            printing.say(tabulated(mine, built_in.index) + "\n")
        printing.say(f"Built in: {counted(len(names), 'table')}", bold=True)
        if not wanted:
            printing.say(printing.wrapped("  " + ", ".join(compact(names)), hanging="  "))
            printing.say("\nSee more with: table list WORD, table show NAME", dim=True)
        elif names:
            printing.say(tabulated(list(map(built_in.table, names))))
    for problem in problems:
        printing.complain(problem)


def tabulated(found: list[Table], overridden: Collection[str] = ()) -> str:
    room, mark = max(len(each.name) for each in found), " (overrides the built-in one)"
    return "\n".join(
        f"  {t.name:{room}}  {size(t)}{mark if t.name in overridden else ''}" for t in found
    )


def compact(names: list[str]) -> list[str]:
    """The names, with each large family of them as one."""
    families: dict[str, list[str]] = {}
    for name in names:
        families.setdefault(name.partition("-")[0] if "-" in name else f"{name} ", []).append(name)
    return [
        each
        for first, family in families.items()
        for each in ([f"{first}-… ({len(family)})"] if len(family) > 4 else family)
    ]


def show(w: Warden, typed: str, as_toml: bool, options: Options) -> None:
    if written := browsing.looked_up(w.tables, typed):
        text = json.dumps(written, default=str) if options.json else toml_text.text_of(written)
        pager.show(printable(text.rstrip()), options.interactive)
        return
    found = w.tables.table(rollable(w, typed))
    path, section = w.tables.sections(found.name)[-1]
    if options.json:
        rows = [row.data | {"low": row.low, "high": row.high} for row in found.rows]
        printing.say(json.dumps(data_of(found) | {"rows": rows}, default=str))
    elif as_toml:
        printing.say(toml_text.text_of({found.name: section}).rstrip())
    else:
        origin = str(path) if path.parent == w.tables.own else "built in"
        pager.show(drawn(found, origin, section.get("sections")), options.interactive)


def drawn(found: Table, origin: str, parts: object) -> str:
    spans = [span_text(row.low, row.high) for row in found.rows]
    room = max(map(len, spans))
    lines = [printing.styled(printable(f"{found.name} ({size(found)}; {origin})"), bold=True)]
    if isinstance(parts, list):
        lines.append(printing.wrapped(printable(f"Sections: {', '.join(map(str, parts))}")))
    for span, row in zip(spans, found.rows, strict=True):
        line = printable(f"{span:>{room}}  {shown(row)}")
        lines.append(printing.wrapped(line, hanging=" " * (room + 2)))
    return "\n".join(lines)


def first_rows(found: Table) -> str:
    """Enough of a table to see whether it was read rightly."""
    rows = {span_text(row.low, row.high): clip(shown(row), 66) for row in found.rows[:3]}
    room = max(map(len, rows))
    return "\n".join(printable(f"  {span:>{room}}  {text}") for span, text in rows.items())


def shown(row: Row) -> str:
    text = SLOT.sub(lambda slot: slot["literal"] or slot[0], row.text)
    again = [f"rolls again: {row.data['again']}"] if "again" in row.data else []
    return f"{text} [{', '.join(marks)}]" if (marks := again + row.tags) else text
