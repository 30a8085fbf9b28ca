"""A ritual: site, intent, cost, result and aftermath."""

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.games.lead import goods
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.harm import endings, hardship, scars
from soloslinger.games.lead.saves import roll_save, save_chance
from soloslinger.games.lead.state import Gunslinging, Scar, State
from soloslinger.play.actions import Offer, action
from soloslinger.play.encounters.meetings import Holds
from soloslinger.play.map import hexes, land
from soloslinger.play.prompts import chances, oracle
from soloslinger.play.state import Goods
from soloslinger.play.trade import prices

NO_AIM = {"none": "Something else"}


class Rites(Struct):
    backlash: str
    difficulty: dict[str, int]


class Result(Struct):
    gloss: str = ""
    favour: bool = False
    boon: bool = False
    complication: bool = False
    eater: bool = False


def bonus_for(w: Warden, difficulty: str) -> int:
    levels = w.tables.record("rites", Rites).difficulty
    return levels[w.choose("How hard a thing is it?", list(levels), difficulty, what="difficulty")]


def together(state: State, w: Warden, group: bool | None) -> bool:
    if group and not state.company:
        raise Refused("You ride alone, so there is no group to work it with.")
    return bool(state.company) and w.agrees("Together? (advantage, at risk to the Order)", group)


def troubles(state: State) -> dict[str, Scar]:
    """The scars that only a ritual ends."""
    return {scar.name.lower(): scar for scar in state.gunslinger.suffers("ritual")}


def aims(state: State) -> dict[str, str]:
    """What a ritual here could do by the rules, with a label for each."""
    found = {name: f"End being {name}" for name in troubles(state)}
    if "gateway" in hexes.at(state).marks:
        found["gateway"] = "Open the gateway"
    return found


def check_aim(state: State, w: Warden, against: str) -> None:
    """Refuse an aim that the rules know of, but that is not to be had here and now."""
    if not against or find(against, aims(state) | NO_AIM):
        return
    if find(against, ["gateway"]):
        raise Refused(f"There is no gateway here.{land.nearest(state, w.tables, 'gateway')}")
    rows = w.tables.table("scars").rows
    if scar := find(against, [row.text for row in rows if row.read(scars.Mark).until == "ritual"]):
        raise Refused(f"You are not {scar}, so there is nothing to end. Leave out --against.")


@action("ritual", Gunslinging, "peace")
def ritual(
    state: State,
    w: Warden,
    intent: str = "",
    site: str = "",
    cost: str = "",
    against: str = "",
    price: bool | None = None,
    difficulty: str = "",
    group: bool | None = None,
) -> None:
    hero = state.gunslinger
    check_aim(state, w, against)
    find_site(state, w, site)
    known = aims(state)
    # An intent in the player's words is aimed at a trouble only if it names it.
    meant = next((aim for aim in known if aim[:5] in intent.lower() or not intent), "none")
    aim = w.choose("What is it for?", known | NO_AIM, against, default=meant, what="purpose")
    intent = w.write("What do you intend?", intent, default=known.get(aim, ""))
    bonus = bonus_for(w, difficulty)
    group = together(state, w, group)
    w.head(f"A ritual: {intent}" if intent else "A ritual", "failure", "ritual")
    due = name_cost(state, w, cost, price)
    w.confirm(f"The Eater Outside hears {risk(w, bonus):.1%} of such rites. Go through with it?")
    begun = roll_save(w, "HRT", hero.HRT, 1 if group else 0)
    w.tell(f"{'You all' if group else 'You'} begin: {begun}.")
    if not begun:
        recoil(state, w, group)
        return
    goods.pay(state, w, due)
    hero.deeds.rituals += 1
    result = roll_result(state, w, bonus)
    if result.favour and (scar := troubles(state).get(aim)):
        scars.mend(state, w, scar)
    if result.favour and aim == "gateway":
        hexes.unmark(state, "gateway")
        hexes.mark(state, "door")
        w.add("The gateway stands open, as steady as any door.")
    if hero.fate == "alive":
        w.tell(f"**Aftermath.** {w.random.text('ritual-aftermaths', state.seen)}")


@action("odds", State)
def odds(state: State, w: Warden, difficulty: str = "", group: bool | None = None) -> None:
    begins = save_chance(state.gunslinger.HRT, 1 if together(state, w, group) else 0)
    rows = chances.by_row(w, "ritual", bonus=bonus_for(w, difficulty))
    shares = {"it does not begin": 1 - begins} | {text: begins * p for text, p in rows.items()}
    chances.report(w, "A ritual", shares)


def offers(state: State) -> list[Offer]:
    if not at_site(state):
        return []
    if not (known := aims(state)):
        return [Offer("Ritual", ritual())]
    return [
        Offer(label, ritual(against=aim), group="Ritual") for aim, label in (known | NO_AIM).items()
    ]


def risk(w: Warden, bonus: int) -> float:
    rows, shares = w.tables.table("ritual").rows, chances.by_row(w, "ritual", bonus=bonus)
    return sum(shares[row.text.lower()] for row in rows if row.read(Result).eater)


def at_site(state: State) -> bool:
    return bool({"site", "gateway"} & set(hexes.at(state).marks))


def find_site(state: State, w: Warden, site: str) -> None:
    if site:
        hexes.mark(state, "site")
        w.tell(f"**Site.** {sentence(site)}")
    elif not at_site(state):
        spot = hexes.nearest(state, "site")
        way = f"Go to {land.directions(state, w.tables, spot)}" if spot else "Explore to find one"
        raise Refused(f'A ritual needs a site. {way}, or name one here with --site "the chapel".')


def name_cost(state: State, w: Warden, own: str, price: bool | None) -> Goods:
    if own:
        w.tell(f"**Cost.** {sentence(own)}")
        return Goods()
    if prices.instead(state, w, price, short=False):
        return Goods()
    if not (drawn := goods.draw_cost(state, w, "ritual-costs")):
        raise Refused('You have nothing that the rite wants. Name a cost with --cost "my name".')
    row, due = drawn
    toil = str(hardship.toil(state, w, due.fatigue)) if due.fatigue else ""
    terms = filter(None, [goods.describe(replace(due, fatigue=0)), toil])
    w.tell(f"**Cost.** {row.text} ({', '.join(terms)})")
    return due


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
    result = row.read(Result)
    w.page.outcome = row.text.lower()
    w.tell(f"**{row.text}** ({roll}{f', +{bonus}' if bonus else ''}). {result.gloss}")
    if result.complication:
        oracle.complicate(state, w)
    if result.boon:
        boon = w.random.draw("ritual-boons")
        w.add(boon.text)
        goods.gain(state, w, goods.fixed(w, boon.read(Holds).gives or Goods()))
    if result.eater:
        held = roll_save(w, "STR", hero.STR)
        w.add(f"{held}. {'It looks away.' if held else 'You are **torn from the world**.'}")
        if held:
            scars.mend_all(state, w, "critical")
        else:
            endings.end(state, w, "gone", "Taken by the Eater Outside")
    return result
