"""Prompts for writers, from the same tables as play."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, match, sentence
from soloslinger.play.map import land
from soloslinger.play.people import portraits
from soloslinger.play.prompts import cards

TRIES = 20
# In proportion to their rows.
AIMS = ["quests", *["muse-aims"] * 3]


class Prompt(Struct):
    kind: str
    text: str


class Muse:
    def __init__(self, w: Warden) -> None:
        self.w = w
        # No row comes up twice until its table has run out.
        self.seen: dict[str, str] = {}

    def row(self, name: str, /, **fill: str) -> str:
        return self.w.random.text(name, self.seen, **fill)

    def terrain(self) -> str:
        return self.w.random.draw("terrain").read(land.TerrainRow).terrain

    def where(self, terrain: str) -> dict[str, str]:
        return {"place": self.row(f"{terrain}-names"), "sight": self.row(f"{terrain}-arrivals")}

    def who(self) -> dict[str, str]:
        quest = self.row(self.w.random.pick(AIMS))
        return {
            "name": portraits.name(self.w),
            "calling": article(self.row("background").lower()),
            "looks": portraits.sketch(self.w),
            "aim": quest[:1].lower() + quest[1:],
        }

    def card(self) -> str:
        random = self.w.random
        focus, emotion = random.draw("focus"), random.draw("emotion")
        name = random.pick(self.row("arcana").split(" / "))
        reading = cards.lookup(self.w, name).upright
        return f"{focus.text} {emotion.text} {name}. {cards.gloss(focus, emotion)} {reading}"

    def character(self) -> str:
        traits = {trait: self.w.random.text(trait) for trait in portraits.traits(self.w.tables)}
        return self.row(
            "muse-characters", **self.who(), portrait=portraits.portrait(self.w.tables, traits)
        )

    def place(self) -> str:
        terrain = self.terrain()
        return self.row(
            "muse-places", **self.where(terrain), secret=self.row(f"{terrain}-features")
        )

    def encounter(self) -> str:
        return self.row(f"{self.terrain()}-encounters")

    def quest(self) -> str:
        row = self.w.random.draw("quests", self.seen)
        steps = row.data.get("milestones") or [{}]
        rumour = self.w.random.expand(self.w.random.pick(steps).get("rumour", ""))
        return (
            self.row("muse-quests", aim=row.text, rumour=rumour) if rumour else sentence(row.text)
        )

    def seed(self) -> str:
        terrain = self.terrain()
        card = self.w.random.pick(self.row("arcana").split(" / "))
        gloss = cards.gloss(self.w.random.draw("focus"), self.w.random.draw("emotion"))
        parts = self.who() | self.where(terrain) | {"scene": self.row(f"{terrain}-encounters")}
        return self.row("muse-seeds", **parts, card=card, gloss=gloss)


def prompts(w: Warden, kind: str, count: int) -> list[Prompt]:
    muse = Muse(w)
    makers = {
        "seed": muse.seed,
        "card": muse.card,
        "character": muse.character,
        "place": muse.place,
        "encounter": muse.encounter,
        "quest": muse.quest,
    }
    also = {"story": "seed", "story seed": "seed", "person": "character"}
    kind = match(also.get(kind.lower(), kind), makers, "kind of prompt")
    texts: list[str] = []
    given: set[str] = set()
    for _ in range(count):
        # A small table must repeat in the end, so a fresh text is tried for, not insisted on.
        for _ in range(TRIES if len(given) == len(texts) else 1):
            if (text := makers[kind]()) not in given:
                break
        texts.append(text)
        given.add(text)
    return [Prompt(kind, text) for text in texts]
