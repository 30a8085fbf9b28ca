"""Goods and prices in any game's own terms: rolled, put into words, wanted and agreed."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, listing
from soloslinger.story.country.events import Holds
from soloslinger.story.folk import meetings
from soloslinger.story.tale import Goods, Meeting, Tale

Handover = Callable[[Any, Warden, Goods], None]


class Want(Struct):
    details: str = ""
    takes: Goods | None = None
    gives: Goods | None = None
    trades: bool = False


class Coinage(Struct):
    """What a game calls the things that goods are counted in."""

    # By the field of Goods. A name in lower case is a plural, and loses its s for one.
    names: dict[str, str]
    # What hard work costs, with {} for how much.
    toil: str

    def amount(self, key: str, number: object) -> str:
        name = self.names[key]
        return f"{number} {name.removesuffix('s') if str(number) == '1' else name}"

    def priced(self, w: Warden, goods: Goods) -> Goods:
        """The goods with their dice rolled, so that a price is known before it is paid."""
        rolled = {}
        for key, label in self.names.items():
            if "d" in getattr(goods, key):
                roll = w.roll(label, getattr(goods, key))
                rolled[key] = str(roll.total)
                w.add(f"({capital(label)} {roll}.)")
        return replace(goods, **rolled)

    def describe(self, goods: Goods) -> str:
        parts = [self.amount(key, getattr(goods, key)) for key in self.names if getattr(goods, key)]
        others = (
            "something from your pack" if goods.item == "any" else goods.item.lower(),
            goods.treasure.lower(),
            goods.fatigue and self.toil.format(goods.fatigue),
            goods.promise and "a promise",
            goods.heal and "healing",
            goods.relic and "a relic",
            goods.rumour and "a rumour",
        )
        return listing(parts + [part for part in others if isinstance(part, str) and part])

    def shortfall(self, w: Warden, price: Goods, held: Mapping[str, int]) -> str:
        """Why someone who holds that much cannot pay, if they cannot."""
        for key, have in held.items():
            if have < (due := w.colour.number(getattr(price, key) or "0")):
                return f"That takes {self.amount(key, due)}, and you have {have}."
        return ""

    def got(self, w: Warden, key: str, notation: str) -> int:
        """Roll how much is received, and tell it."""
        roll = w.roll(self.names[key], notation)
        number = max(roll.total, 0)
        w.add(f"You get {self.amount(key, number)}{f' ({roll})' if roll.faces else ''}.")
        return number

    def want(self, tale: Tale, w: Warden, met: Meeting) -> Want:
        """Roll on the game's `want` table, which may make a bargain of the meeting."""
        row, roll = w.table("Want", "want")
        want = row.read(Want)
        w.add(f"Want: **{row.text}** ({roll}).")
        if want.details:
            w.add(w.colour.text(want.details, tale.seen))
        if want.takes:
            met.takes, met.gives = self.priced(w, want.takes), want.gives
        return want

    def propose(self, tale: Tale, w: Warden, met: Meeting, found: Holds) -> None:
        """The bargain of a hidden feature's stranger."""
        assert found.takes
        w.tell(w.colour.expand(found.bargain))
        met.takes, met.gives, met.won_over = self.priced(w, found.takes), found.gives, True
        meetings.present(tale, w, met)

    def label(self, met: Meeting) -> str:
        assert met.takes
        reward = f", for {self.describe(met.gives)}" if met.gives else ", to part in peace"
        return f"Deal: it costs {self.describe(met.takes)}{reward}"

    def deal(self, tale: Tale, w: Warden, met: Meeting, pay: Handover, get: Handover) -> None:
        assert met.takes
        w.head(f"A bargain: {met.title}", "deal", "bargain")
        w.tell(f"You agree. It costs {self.describe(met.takes)}.")
        # Paid first, a cost to the heart would be healed along with the rest.
        last = met.takes.heart if met.gives and met.gives.heal else ""
        pay(tale, w, replace(met.takes, heart="") if last else met.takes)
        if met.gives:
            get(tale, w, met.gives)
        if last:
            pay(tale, w, Goods(heart=last))
