"""Rolling up a companion, and taking one on."""

from msgspec import Struct

from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, match
from soloslinger.games.lead.bestiary import Profile, read_line
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import named
from soloslinger.games.lead.state import ABILITIES, Companion, State
from soloslinger.play.people import portraits, pronouns, relations

MOST_COMPANIONS = 20


class Beast(Struct):
    stats: str
    about: str
    eager: bool = False


class Recruit(Struct):
    abilities: str
    grit: str
    pay: str = ""


def beasts(tables: Library) -> dict[str, Beast]:
    return tables.record("beasts", dict[str, Beast])


def unused_name(state: State, w: Warden, typed: str, table: str = "") -> str:
    taken = [fighter.name for fighter in state.side]
    if typed:
        if typed.casefold() in map(str.casefold, taken):
            raise Refused(f"{typed} already rides with you. Choose another name.")
        return typed
    name = w.random.text(table) if table else portraits.name(state, w)
    while name in taken:
        name += " the Younger"
    return name


def beast(state: State, w: Warden, kind: str, name: str = "") -> Companion:
    kind = match(kind, beasts(w.tables), "beast")
    block = read_line(w.tables, kind, Profile(beasts(w.tables)[kind].stats))
    attack = block.attacks[0]
    name = unused_name(state, w, name, "beast-names")
    scores = [block.grit, block.STR, block.DEX, block.HRT]
    return with_scores(
        name, scores, kind="beast", about=kind, weapon=f"{attack.name} ({attack.damage})"
    )


def person(state: State, w: Warden, kind: str, real_dice: bool, name: str = "") -> Companion:
    recruit = w.tables.record("recruits", dict[str, Recruit])[kind]

    def roll(label: str, notation: str) -> int:
        return w.roll(label, notation).total if real_dice else w.random.number(notation)

    scores = [roll(named(w, ability), recruit.abilities) for ability in ABILITIES]
    scores.insert(0, roll("Grit", recruit.grit))
    weapon = w.random.text("simple-weapons")
    name = unused_name(state, w, name)
    ally = with_scores(name, scores, kind=kind, about=portraits.sketch(w), weapon=weapon)
    ally.pay = roll("Pay", recruit.pay) if recruit.pay else 0
    return ally


def fellow(state: State, w: Warden, real_dice: bool = False, name: str = "") -> Companion:
    ally = person(state, w, "gunslinger", real_dice, name)
    row = w.table("Gun", "gun")[0] if real_dice else w.random.draw("gun")
    ally.gun = guns.loaded(w.tables, row.text)
    return ally


def with_scores(name: str, scores: list[int], **rest: str) -> Companion:
    figures: dict[str, int] = {}
    for key, score in zip(("grit", *ABILITIES), scores, strict=True):
        figures |= {key: score, f"max_{key}": score}
    return Companion(name=name, **figures, **rest)  # type: ignore[arg-type]


def arms(tables: Library, ally: Companion) -> str:
    if ally.gun:
        return f"{ally.gun.name.lower()} ({guns.make(tables, ally.gun).damage})"
    weapon = item(tables, ally.weapon)
    return f"{weapon.name.lower()} ({weapon.damage})"


def figures(tables: Library, ally: Companion) -> str:
    heart = rules(tables).abilities["HRT"]
    scores = f"{ally.grit} Grit, {ally.STR} STR, {ally.DEX} DEX, {ally.HRT} {heart}"
    return f"{scores}, {arms(tables, ally)}"


def role(ally: Companion) -> str:
    if ally.kind == "beast":
        return f"{'trained' if ally.trained else 'wild'} {ally.about.lower()}"
    if ally.kind == "hireling":
        return f"hireling at {ally.pay} Lead a day" if ally.pay else "hireling for a share"
    return "fellow gunslinger"


def describe(tables: Library, ally: Companion) -> str:
    looks = "" if ally.kind == "beast" else f", {ally.about}"
    return f"**{ally.name}**, {article(role(ally))}{looks} ({figures(tables, ally)})"


def as_foe(w: Warden, ally: Companion) -> str:
    return f"{ally.name}: {figures(w.tables, ally)}{', gunslinger' if ally.gun else ''}"


def take_on(state: State, w: Warden, ally: Companion, share: bool | None) -> None:
    w.head(ally.name, ally.name)
    if share:
        ally.pay = 0
    rolled = [f"{label} {roll}" for label, roll in w.page.rolls]
    w.tell(f"{describe(w.tables, ally)}.")
    if rolled:
        w.add(f"({'; '.join(rolled)}.)", story=False)
    else:
        w.add(beasts(w.tables)[ally.about].about)
    terms = {
        "wage": f"Pay {ally.pay} Lead a day",
        "share": "Offer a share of the spoils",
        "no": "No",
    }
    answer = w.choose("Take them on?", terms) if ally.pay else ""
    if answer == "no":
        raise BackedOut
    if answer == "share":
        ally.pay = 0
        w.add("You agree on a share instead.")
    join(state, w, ally)


def no_room(state: State) -> str:
    if len(state.company) < MOST_COMPANIONS:
        return ""
    return f"{MOST_COMPANIONS} is as many as can ride with you. Part with one first."


def join(state: State, w: Warden, ally: Companion) -> None:
    if why := no_room(state):
        raise Refused(why)
    state.company.append(ally)
    known = relations.enter(state, ally.name, role(ally) if ally.kind == "beast" else ally.about)
    known.at, known.gone, known.regard = None, False, max(known.regard, 1)
    relations.remember(state, ally.name, pronouns.told(state, ally.name, "{they} joined you"))
    if state.order and state.order.bond != "sundered":
        state.order.members.append(ally.name)
    w.page.theme = "company"
    w.add(f"**{ally.name}** rides with you now.")
