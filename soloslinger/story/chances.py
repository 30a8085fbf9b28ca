"""Exact chances of a table's rows, for `odds` in any game."""

from collections.abc import Iterable

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.story.oracle import leaning
from soloslinger.story.tale import Tale


def topic(w: Warden, known: Iterable[str]) -> str:
    """The first word, taken off the others, if it names something other than a fight."""
    first, *rest = w.given("foes") or [""]
    word, _, more = first.strip().partition(" ")
    if word.lower() not in known:
        return ""
    w.answers["foes"] = [*filter(None, [more]), *rest]
    return str(word.lower())


def by_row(w: Warden, name: str, notation: str = "", bonus: int = 0) -> dict[str, float]:
    table = w.tables.table(name)
    shares = dict.fromkeys((row.text.lower() for row in table.rows), 0.0)
    for total, chance in dice.chances(notation or table.dice).items():
        shares[table.rows[table.index(total + bonus)].text.lower()] += chance
    return shares


def report(w: Warden, title: str, shares: dict[str, float]) -> None:
    w.head(title)
    for text, chance in shares.items():
        w.tell(f"{capital(text)}: **{chance:.1%}**")
    w.page.data = dict(shares)


def oracle(tale: Tale, w: Warden) -> None:
    lean, notation = leaning(w)
    report(w, f"The oracle, {lean}" if lean else "The oracle", by_row(w, "oracle", notation))
