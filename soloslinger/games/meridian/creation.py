"""A new drifter, and a new campaign to put them in."""

from functools import partial
from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, sentence
from soloslinger.games.meridian import gear, hexcraft, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, Drifter, State
from soloslinger.play.game import Wishes
from soloslinger.play.hero import values
from soloslinger.play.hero.creation import NewHero, begin
from soloslinger.play.state import Thread

WORDS = ("name", "pronouns", "calling", "background", "burden", "keepsake", "oddity")


class NewDrifter(NewHero):
    """A drifter in the making, whose attributes share points. Those not placed are dealt."""

    def roll_all(self) -> None:
        self.points = dict.fromkeys(ATTRIBUTES, 0)
        self.placed: dict[str, int] = {}
        super().roll_all()

    def roll(self, key: str) -> None:
        super().roll(key)
        if key in ATTRIBUTES:
            self.placed.pop(key, None)
            self.points = dict.fromkeys(ATTRIBUTES, 0) | rules(self.w.tables).dealt
            self.deal()

    def type(self, key: str, text: str) -> None:
        book = rules(self.w.tables)
        if key in self.book.dice:
            text = text.removeprefix("+")
        if key not in ATTRIBUTES:
            super().type(key, text)
            return
        if text not in map(str, range(book.highest + 1)):
            raise Refused(f"{self.label(key)} starts at 0 to {book.highest}.")
        placed = self.placed | {key: int(text)}
        if sum(placed.values()) > book.points:
            raise Refused(f"The attributes share {book.points} points. Lower another first.")
        self.placed = placed
        self.dice[key] = ""
        self.deal()

    def deal(self) -> None:
        book, points = rules(self.w.tables), self.points
        points |= self.placed
        while over := sum(points.values()) - book.points:
            limit = 0 if over > 0 else book.highest
            free = [a for a in book.spread if a not in self.placed and points[a] != limit]
            if not free:
                break
            points[self.w.random.pick(free)] += -1 if over > 0 else 1
        self.parts |= {attribute: str(score) for attribute, score in points.items()}


def create(w: Warden, wishes: Wishes) -> State:
    state = begin(State, w, make_drifter(w, wishes, {}))
    # The burden is the first thread, ahead of the opening's.
    state.threads = {state.gunslinger.burden: Thread("open")} | state.threads
    return state


def tidy(tables: Library, key: str, text: str) -> str:
    if key == "gun":
        return gear.gun_named(tables, text) or "none"
    return text


def listed(text: str) -> list[str]:
    return [name for name in values.listed(text) if name.lower() != "none"]


def make_drifter(w: Warden, wishes: Wishes, fixed: dict[str, str]) -> Drifter:
    new = NewDrifter(w, wishes, "creation", partial(tidy, w.tables), fixed)
    book = rules(w.tables)
    parts = new.parts
    fields: dict[str, Any] = {key: parts[key] for key in WORDS}
    fields |= {key.replace("-", "_"): int(parts[key]) for key in new.book.dice}
    fields |= dict.fromkeys(("blood", "nerve", "wounds", "doom", "xp"), 0)
    gun = gear.gun_named(w.tables, parts["gun"])
    pack = [gear.catalogue_name(w.tables, name) for name in listed(parts["gear"])]
    hero = Drifter(
        **fields,
        level=1,
        gun=gun,
        shots=gear.item(w.tables, gun).shots,
        bullets=book.bullets,
        rations=book.rations,
        pack=pack + [name for name in book.outfit if name not in pack],
        features=listed(parts["features"]),
    )
    hero.blood, hero.nerve = traits.max_blood(hero, w.tables), traits.max_nerve(hero, w.tables)
    introduce(w, hero, new)
    hexcraft.learn(hero, w, hero.weird)
    return hero


def introduce(w: Warden, hero: Drifter, new: NewHero) -> None:
    dice = new.shown("name", "background", "burden")
    w.tell(f"**{hero.name}** ({hero.pronouns}), {hero.calling}{dice}.")
    w.add(f"{sentence(hero.background)} {sentence(hero.burden)}")
    w.tell(", ".join(f"{a.title()} {hero.score(a):+}" for a in ATTRIBUTES) + ".", story=False)
    w.add(
        f"Blood {hero.blood}, Nerve {hero.nerve}, Defense {traits.defense(hero, w.tables)}.",
        story=False,
    )
    if hero.features:
        w.add(sentence(f"Features: {listing(hero.features)}"), story=False)
    things = [name.lower() for name in (hero.gun, *hero.pack) if name]
    things += [f"{hero.bullets} bullets", f"{hero.rations} rations", f"${hero.dollars}"]
    w.tell(f"You carry: {listing(things)}{new.shown('dollars')}.", story=False)
    w.add(f"You keep {hero.keepsake}, and {hero.oddity}{new.shown('keepsake', 'oddity')}.")
