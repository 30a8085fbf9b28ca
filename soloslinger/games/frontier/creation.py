"""A new character, outfitted by their past career."""

from functools import partial

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.frontier.state import Settler
from soloslinger.games.lead import creation
from soloslinger.games.lead.gear import guns
from soloslinger.play.game import Wishes
from soloslinger.play.hero.creation import NewHero


class Career(Struct):
    gun: str
    pack: list[str]
    funds: str


def make_settler(w: Warden, wishes: Wishes, fixed: dict[str, str]) -> Settler:
    new = NewHero(w, wishes, "frontier-creation", partial(creation.tidy, w.tables), fixed)
    careers = {row.text: row for row in w.tables.table("background").rows}
    known = find(new.parts["background"], careers, partly=False)
    career = careers[known].read(Career) if known else w.tables.record("own-career", Career)
    funds = w.roll("Funds", career.funds)
    new.parts["lead"], new.dice["lead"] = str(funds.total), str(funds)
    if new.parts["gun"] == new.book.text["gun"]:
        new.parts["gun"] = career.gun
    gun = guns.loaded(w.tables, new.parts["gun"])
    hero = Settler(**creation.particulars(w, new), gun=gun, quest="", fame=0, honor=0)
    creation.outfit(w, hero, new, career.pack)
    return hero
