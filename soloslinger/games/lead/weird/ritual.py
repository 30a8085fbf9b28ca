"""A ritual: site, intent, cost, result and aftermath."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.games.lead import endings, hardship, scars
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import goods
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import State
from soloslinger.story.country import hexes, land
from soloslinger.story.country.events import Holds
from soloslinger.story.fighting import chances
from soloslinger.story.folk import prices
from soloslinger.story.prompts import oracle
from soloslinger.story.tale import Goods


class Rites(Struct):
    backlash: str
    difficulty: dict[str, int]


class Result(Struct):
    gloss: str = ""
    favour: bool = False
    boon: bool = False
    complication: bool = False
    eater: bool = False


def difficulty(w: Warden) -> int:
    levels = w.tables.record("rites", Rites).difficulty
    return levels[
        w.choose("difficulty", "How hard a thing is it?", list(levels), what="difficulty")
    ]


def together(state: State, w: Warden) -> bool:
    if w.given("group") and not state.company:
        raise Refused("You ride alone, so there is no group to work it with.")
    return bool(state.company) and w.offer("group", "Together? (advantage, at risk to the Order)")


def ritual(state: State, w: Warden) -> None:
    hero = state.gunslinger
    find_site(state, w)
    troubles = {scar.name.lower(): scar for scar in hero.suffers("ritual")}
    aims = {name: f"End being {name}" for name in troubles}
    aims |= {"gateway": "Open the gateway"} if "gateway" in hexes.at(state).marks else {}
    # An intent in the player's words is aimed at a trouble only if it names it.
    named = [aim for aim in aims if aim[:5] in w.said("intent").lower() or not w.said("intent")]
    options = aims | {"none": "Something else"}
    aim = w.choose("against", "What is it for?", options, (*named, "none")[0], what="purpose")
    intent = w.write("intent", "What do you intend?", aims.get(aim))
    bonus, group = difficulty(w), together(state, w)
    w.head(f"A ritual: {intent}", "failure", "ritual")
    price = name_cost(state, w)
    w.confirm(f"The Eater Outside hears {risk(w, bonus):.1%} of such rites. Go through with it?")
    begun = roll_save(w, "HRT", hero.HRT, int(group))
    w.tell(f"You {'all ' * group}begin: {begun}.")
    if not begun:
        recoil(state, w, group)
        return
    goods.pay(state, w, price)
    hero.deeds.rituals += 1
    result = roll_result(state, w, bonus)
    if result.favour and aim in troubles:
        scars.mend(state, w, troubles[aim])
    if result.favour and aim == "gateway":
        hexes.unmark(state, "gateway")
        hexes.mark(state, "door")
        w.add("The gateway stands open, as steady as any door.")
    if hero.fate == "alive":
        w.tell(f"**Aftermath.** {w.colour.text('ritual-aftermaths', state.seen)}")


def risk(w: Warden, bonus: int) -> float:
    rows, shares = w.tables.table("ritual").rows, chances.by_row(w, "ritual", bonus=bonus)
    return sum(shares[row.text.lower()] for row in rows if row.read(Result).eater)


def find_site(state: State, w: Warden) -> None:
    if site := w.said("site"):
        hexes.mark(state, "site")
        w.tell(f"**Site.** {sentence(site)}")
    elif not {"site", "gateway"} & set(hexes.at(state).marks):
        spot = hexes.nearest(state, "site")
        way = f"Go to {land.directions(state, w.tables, spot)}" if spot else "Explore to find one"
        raise Refused(f'A ritual needs a site. {way}, or name one here with --site "the chapel".')


def name_cost(state: State, w: Warden) -> Goods:
    if own := w.said("cost"):
        w.tell(f"**Cost.** {sentence(own)}")
        return Goods()
    if prices.instead(state, w, short=False):
        return Goods()
    for _ in w.tables.table("ritual-costs").rows:
        row = w.colour.draw("ritual-costs", state.seen)
        price = goods.fixed(w, row.read(Holds).takes or Goods())
        if not goods.cannot_pay(state, w, price):
            w.tell(f"**Cost.** {row.text} ({goods.describe(price)})")
            return price
    raise Refused('You have nothing that the rite wants. Name a cost with --cost "my name".')


def recoil(state: State, w: Warden, group: bool) -> None:
    loss = w.roll("HRT lost", w.tables.record("rites", Rites).backlash)
    w.add(f"It will not take. The cost is not collected, but you lose {loss.total} HRT ({loss}).")
    hardship.lose(state, w, state.gunslinger, "HRT", loss.total, "")
    if group:
        losses.test_order(state, w, state.gunslinger)


def roll_result(state: State, w: Warden, bonus: int) -> Result:
    hero, table = state.gunslinger, w.tables.table("ritual")
    roll = w.roll("Ritual", table.dice)
    row = table.rows[table.index(roll.total + bonus)]
    result, w.page.outcome = row.read(Result), row.text.lower()
    w.tell(f"**{row.text}** ({roll}{f', +{bonus}' if bonus else ''}). {result.gloss}")
    if result.complication:
        oracle.complicate(state, w)
    if result.boon:
        boon = w.colour.draw("ritual-boons")
        w.add(boon.text)
        goods.receive(state, w, goods.fixed(w, boon.read(Holds).gives or Goods()))
    if result.eater:
        held = roll_save(w, "STR", hero.STR)
        w.add(f"{held}. {'It looks away.' if held else 'You are **torn from the world**.'}")
        if held:
            scars.mend_all(state, w, "critical")
        else:
            endings.end(state, w, "gone", "Taken by the Eater Outside")
    return result
