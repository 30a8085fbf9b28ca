"""The exact chances of a table's rows, and how `odds` reports any such chances."""

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital


def by_row(w: Warden, name: str, notation: str = "", bonus: int = 0) -> dict[str, float]:
    table = w.tables.table(name)
    shares = dict.fromkeys((row.text.lower() for row in table.rows), 0.0)
    for total, chance in dice.chances(notation or table.dice).items():
        shares[table.row_for(total + bonus).text.lower()] += chance
    return shares


def report(w: Warden, title: str, shares: dict[str, float]) -> None:
    w.head(title)
    for text, chance in shares.items():
        w.tell(f"{capital(text)}: **{chance:.1%}**")
    w.page.data = dict(shares)
