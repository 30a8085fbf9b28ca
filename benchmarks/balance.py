"""Whether one position on the menu, or one kind of choice, is the best in most scenes.

Each choice is priced in Lead, for a gunslinger whose abilities are all 10.
"""

from collections import Counter
from collections.abc import Iterator

from soloslinger.engine import dice
from soloslinger.engine.library import Library
from soloslinger.play.scenes import script
from soloslinger.play.scenes.script import Choice, Outcome, Script
from soloslinger.play.state import Goods

EVEN = 0.5


def mean(notation: str) -> float:
    totals = dice.parse(notation).totals() if notation else [0]
    return (totals[0] + totals[-1]) / 2


def price(goods: Goods | None) -> float:
    if not goods:
        return 0
    amounts = mean(goods.lead) + mean(goods.money) + mean(goods.rations) + 2 * mean(goods.heart)
    things = 3 * bool(goods.item) + 8 * bool(goods.treasure) + 10 * goods.relic + 4 * goods.heal
    return amounts + things + 2 * goods.fatigue + goods.rumour


def worth(it: Outcome) -> float:
    regard = sum(it.regard.values()) if isinstance(it.regard, dict) else it.regard
    good = price(it.gain) + 2 * (it.edge + regard + bool(it.fact)) + bool(it.reveal) + 10 * it.done
    bad = price(it.pay) + 1.5 * (mean(it.harm) + it.rival + it.alarm) + it.time
    bad += 8 * bool(it.fight) + 4 * bool(it.gone) + 2 * bool(it.promise) + 6 * it.forfeit
    return good - bad + EVEN * sum(map(worth, it.branches.values()))


def expected(choice: Choice) -> float:
    won = worth(choice.won)
    return (EVEN * (won + worth(choice.lost)) if choice.lost else won) - price(choice.pay)


def kind(choice: Choice) -> str:
    if choice.save:
        return "a roll"
    if choice.pay or choice.won.pay or choice.won.time:
        return "a price"
    return "the oracle or a card" if choice.won.branches else "a plain deed"


def scenes(tables: Library) -> Iterator[Script]:
    yield from filter(None, (script.named(tables, name) for name in script.written(tables)))
    for name in filter(tables.has_table, tables.index):
        yield from (script.of_row(row) for row in tables.table(name).rows if "choices" in row.data)


def report(tables: Library) -> str:
    positions, kinds = Counter[str](), Counter[str]()
    for scene in scenes(tables):
        best = max((choice for choice in scene.choices if not choice.needs), key=expected)
        positions[str(scene.choices.index(best) + 1)] += 1
        kinds[kind(best)] += 1
    shares = [
        ", ".join(f"{key} {n / tally.total():.0%}" for key, n in tally.most_common())
        for tally in (positions, kinds)
    ]
    return f"Best of {kinds.total()} scenes, by position: {shares[0]}. By kind: {shares[1]}."
