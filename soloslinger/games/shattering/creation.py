"""A new character, a new campaign, and the wanderer who comes after."""

from functools import partial

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, listing, sentence
from soloslinger.games.shattering import bounties, death, gear
from soloslinger.games.shattering.rules import loaded, rules
from soloslinger.games.shattering.state import STATS, Deeds, Gunslinger, State
from soloslinger.story.country import hexes, land, trail
from soloslinger.story.folk import people
from soloslinger.story.hero.draft import Draft
from soloslinger.story.tale import Known


def create(w: Warden) -> State:
    hero = make_gunslinger(w)
    state = State(
        day=1, phase="morning", here=hexes.ORIGIN, hexes=land.first_hex(w), gunslinger=hero
    )
    trail.open_tale(state, w, hero.name)
    bounties.post(state, w)
    return state


def heir(state: State, w: Warden) -> None:
    old = state.gunslinger
    if old.fate == "alive":
        raise Refused(f"{old.name} is alive, and the tale is still theirs.")
    if w.said("who"):
        w.choose("who", "", ["wanderer", "stranger"], what="heir")
    if old.fate == "slain":
        death.bury(state, w)
    new = state.gunslinger = make_gunslinger(w)
    trail.next_day(state)
    new.deeds = Deeds(heir=old.deeds.heir + 1, since=state.day)
    state.cast[old.name] = Known("person", f"came before, and died {old.cause}", state.here, True)
    w.head(f"{new.name} wanders in", new.name, "opening")
    w.tell(w.colour.text("wanderers", state.seen, person=old.name))
    if not state.hunted():
        bounties.post(state, w)


def tidy(tables: Library, key: str, text: str) -> str:
    return loaded(tables, text).name if key == "gun" else text


def make_gunslinger(w: Warden) -> Gunslinger:
    draft = Draft(w, "creation", partial(tidy, w.tables))
    parts, groups = draft.parts, draft.book.groups
    some = {key: "" if text.lower() == "none" else text for key, text in parts.items()}
    numbers = {stat: int(parts[stat.lower()]) for stat in STATS} | rules(w.tables).supplies
    hero = Gunslinger(
        **numbers,  # type: ignore[arg-type]
        name=parts["name"],
        pronouns=parts["pronouns"],
        background=parts["background"],
        age=int(parts["age"]),
        drive=parts["drive"],
        gun=loaded(w.tables, parts["gun"]),
        horse=some["horse"],
        dollars=int(parts["dollars"]),
        pack=[],
        traits={key: parts[key] for key in groups["Looks"] + groups["Nature"]},
    )
    for line in filter(None, (some["weapon"], some["keepsake"])):
        count, name = gear.how_many(line)
        gear.acquire(hero, w, name, count)
    who = f"{article(hero.background.lower())}, aged {hero.age}"
    w.tell(f"**{hero.name}** ({hero.pronouns}), {who}{draft.shown('name', 'background', 'age')}.")
    w.add(people.portrait(w.tables, hero.traits))
    w.tell(draft.scores(*draft.book.abilities))
    owned = [thing.lower() for thing in (hero.gun.name, hero.horse, *hero.pack) if thing]
    owned += [gear.amount(key, getattr(hero, key)) for key in gear.SUPPLIES]
    w.tell(f"You have: {listing(owned)}.")
    w.tell(f"**Drive.** {sentence(hero.drive)}")
    return hero
