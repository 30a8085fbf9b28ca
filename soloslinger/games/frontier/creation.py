"""A new character, outfitted by their past career."""

from functools import partial

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.frontier.state import Settler, State
from soloslinger.games.lead import creation, heirs
from soloslinger.games.lead.gear import guns
from soloslinger.story.country import hexes, land, trail
from soloslinger.story.hero.draft import Draft


class Career(Struct):
    gun: str
    pack: list[str]
    funds: str


def create(w: Warden) -> State:
    hero = make_settler(w)
    state = State(
        day=1, phase="morning", here=hexes.ORIGIN, hexes=land.first_hex(w), gunslinger=hero
    )
    trail.open_tale(state, w, hero.name)
    return state


def heir(state: State, w: Warden) -> None:
    heirs.heir(state, w, make_settler)


def make_settler(w: Warden, fixed: dict[str, str] | None = None) -> Settler:
    draft = Draft(w, "frontier-creation", partial(creation.tidy, w.tables), fixed)
    careers = {row.text: row for row in w.tables.table("background").rows}
    known = find(draft.parts["background"], careers, partly=False)
    career = careers[known].read(Career) if known else w.tables.record("own-career", Career)
    funds = w.roll("Funds", career.funds)
    draft.parts["lead"], draft.dice["lead"] = str(funds.total), str(funds)
    if draft.parts["gun"] == draft.book.text["gun"]:
        draft.parts["gun"] = career.gun
    gun = guns.loaded(w.tables, draft.parts["gun"])
    hero = Settler(**creation.particulars(w, draft), gun=gun, quest="", fame=0, honor=0)
    creation.outfit(w, hero, draft, career.pack)
    return hero
