"""`odds` in any game: the exact chances of a table's rows, and a fight played many times."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct, msgpack, to_builtins
from msgspec.structs import replace

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.story.prompts.oracle import leaning
from soloslinger.story.tale import Tale

T = TypeVar("T", bound=Tale)
# How one fight ended (victory, retreat, defeat or dead), its rounds, and the shots fired.
Trial = tuple[str, int, int]

FIGHTS = 2000
GLANCE = 300
SEED = 19
# Fights so long that they would roll more than this between them are played fewer times.
MOST_ROLLS = 500_000


class Odds(Struct):
    fights: int
    win: float
    fled: float
    down: float
    dead: float
    rounds: float
    lead: float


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


def trials(start: T, w: Warden, fights: int, play_out: Callable[[T, Warden], Trial]) -> Odds:
    """Play a fight that has been set up, many times over, by the plain plan."""
    packed, unpack = msgpack.encode(start), msgpack.Decoder(type(start)).decode
    quiet, tally, rounds, shots = rehearsal(w), Counter[str](), 0, 0
    rolls = 0
    while tally.total() < fights and rolls < MOST_ROLLS:
        quiet.turn_page("")
        ending, length, spent = play_out(unpack(packed), quiet)
        tally[ending] += 1
        rounds, shots, rolls = rounds + length, shots + spent, rolls + len(quiet.page.rolls)
    fights = tally.total()
    win, fled, down, dead = (
        tally[end] / fights for end in ("victory", "retreat", "defeat", "dead")
    )
    return Odds(fights, win, fled, down, dead, rounds / fights, shots / fights)


def rehearsal(w: Warden) -> Warden:
    """With its own seed, one sheet gives one set of odds, and the player's rolls are untouched."""
    return Warden(w.tables, answers={"auto": True}, seed=SEED)


def bare(tale: T) -> T:
    """A copy without the map and the memory, which are slow to copy and change no fight."""
    here = {tale.here: tale.hexes[tale.here]}
    slim = replace(
        tale, hexes=here, came_from=None, seen={}, cast={}, threads={}, clocks={}, tagalongs={}
    )
    return msgpack.decode(msgpack.encode(slim), type=type(tale))


def verdict(w: Warden, odds: Odds) -> str:
    bands = w.tables.record("dangers", dict[str, float])
    return next(text for text, least in bands.items() if odds.win >= least)


def danger(w: Warden, odds: Odds) -> str:
    down = f", are left for dead {odds.down:.0%}" if odds.down else ""
    # A few hundred fights cannot show that there is no risk at all.
    dead = f"{odds.dead:.0%}" if odds.dead >= 0.01 else "under 1%"
    return f"{verdict(w, odds)}: you win about {odds.win:.0%}{down} and die {dead}."


def report_fight(w: Warden, against: str, odds: Odds, shots: str) -> None:
    w.head(f"Against {against}")
    fled = f", get away {odds.fled:.0%}" if odds.fled else ""
    w.tell(f"**{verdict(w, odds)}.** Win {odds.win:.0%}{fled},")
    w.add(f"down but alive {odds.down:.0%}, dead {odds.dead:.0%}.")
    w.tell(f"About {odds.rounds:.1f} rounds and {odds.lead:.1f} {shots},")
    w.add(f"from {odds.fights:,} fights by the plain plan.")
    w.page.data = to_builtins(odds)
