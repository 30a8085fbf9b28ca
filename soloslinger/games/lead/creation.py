"""A new gunslinger, and a new campaign to put them in."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, listing, sentence
from soloslinger.games.lead import quest
from soloslinger.games.lead.draft import ABILITIES, Draft, label
from soloslinger.games.lead.gear import guns, pack
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.state import Gunslinger, State
from soloslinger.story import hexes, land, people


def create(w: Warden) -> State:
    hero = make_gunslinger(w)
    state = State(
        day=1, phase="morning", here=hexes.ORIGIN, hexes=land.first_hex(w), gunslinger=hero
    )
    w.head(f"{hero.name} rides in", hero.name, "opening")
    w.tell(w.colour.text("openings", place=hexes.at(state).name))
    quest.point_the_way(state, w)
    return state


def make_gunslinger(w: Warden, fixed: dict[str, str] | None = None) -> Gunslinger:
    draft = Draft(w, fixed)
    if w.asking:
        draft.review()
    parts, groups = draft.parts, draft.book.groups
    strength, dexterity, heart, grit = (int(parts[key]) for key in (*ABILITIES, "grit"))
    hero = Gunslinger(
        name=parts["name"],
        grit=grit,
        max_grit=grit,
        STR=strength,
        max_STR=strength,
        DEX=dexterity,
        max_DEX=dexterity,
        HRT=heart,
        max_HRT=heart,
        pronouns=parts["pronouns"],
        background=parts["background"],
        age=int(parts["age"]),
        quest=parts["quest"],
        lead=int(parts["lead"]),
        rations=draft.book.rations,
        fatigue=0,
        pack=[],
        gun=guns.loaded(w.tables, parts["gun"], parts["grip"], parts["engraving"]),
        traits={key: parts[key] for key in groups["Looks"] + groups["Nature"]},
    )
    for key in groups["Gear"]:
        if (line := parts[key]).lower() != "none":
            hat = f"{line.removesuffix(' hat')} hat (small)"
            pack.stow(hero, w.tables, item(w.tables, hat if key == "hat" else line))
    introduce(w, hero, draft)
    return hero


def introduce(w: Warden, hero: Gunslinger, draft: Draft) -> None:
    who = f"{article(hero.background.lower())}, aged {hero.age}"
    w.tell(f"**{hero.name}** ({hero.pronouns}), {who}{draft.shown('name', 'background', 'age')}.")
    w.add(people.portrait(w.tables, hero.traits))
    scores = [f"{label(k)} {draft.parts[k]}{draft.shown(k)}" for k in (*ABILITIES, "grit", "lead")]
    swap = f" {listing(map(label, draft.swapped))} were swapped." if draft.swapped else ""
    w.tell(f"{', '.join(scores)}.{swap}")
    gear = [thing.name.lower() for thing in pack.carried(hero, w.tables)]
    w.tell(f"Gun: {guns.describe(hero.gun)}{draft.shown('gun', 'grip', 'engraving')}.")
    w.add(f"Pack: {listing([*gear, f'{hero.rations} rations'])}.")
    w.tell(f"**Quest.** {sentence(hero.quest)}")
