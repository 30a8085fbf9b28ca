"""Prompts for writers. Each is one written situation, and ends on a question."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, cycle, islice

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import DrawnCard, Warden
from soloslinger.engine.words import match, sentence, stems
from soloslinger.play.map import land
from soloslinger.play.prompts import cards, subjects
from soloslinger.play.state import Story

TRIES = 20
ALIASES = {"story": "seed", "story seed": "seed", "person": "character"}
# Gives one row as a prompt, with its slots filled afresh each time.
Source = Callable[[], str]


class Prompt(Struct):
    kind: str
    text: str


class Written(Struct):
    """What a prompt takes from a scene or a Quest, besides its text."""

    title: str = ""
    question: str = ""
    ending: str = ""


class Muse:
    def __init__(self, w: Warden) -> None:
        self.w = w
        self.questions = w.tables.record("muse-questions", dict[str, str])
        self.quest_questions = w.tables.record("muse-quest-questions", dict[str, str])
        self.kinds: dict[str, Callable[[], list[Source]]] = {
            "seed": lambda: self.sources("muse-seeds"),
            "card": self.cards,
            "character": lambda: self.sources("muse-characters"),
            "place": lambda: self.sources("muse-places") + self.scenes("features", self.place),
            "encounter": lambda: (
                self.sources("muse-encounters") + self.scenes("encounters", self.encounter)
            ),
            "quest": lambda: self.sources("muse-quests") + self.quests(),
        }

    def sources(
        self,
        name: str,
        tell: Callable[[Row], str] = lambda row: row.text,
        fits: Callable[[Row], bool] = lambda row: True,
        fill: dict[str, str] | None = None,
    ) -> list[Source]:
        table = self.w.tables.table(name)
        random = self.w.random

        def told(at: int) -> str:
            return tell(random.finish(table, at, fill or {}))

        rows = enumerate(table.rows)
        return [partial(told, at) for at, row in rows if random.allows(row.tags) and fits(row)]

    def scenes(self, part: str, tell: Callable[[Row], str]) -> list[Source]:
        """Every terrain's scenes that have a writer's question, and all of the player's own."""
        terrains = [
            row.read(land.TerrainRow).terrain for row in self.w.tables.table("terrain").rows
        ]
        found = []
        for name in dict.fromkeys(f"{terrain}-{part}" for terrain in terrains):
            if self.w.tables.has_own(name):
                found += self.sources(name, tell)
            else:
                found += self.sources(name, tell, self.has_question)
        return found

    def has_question(self, row: Row) -> bool:
        return row.read(Written).title in self.questions

    def quests(self) -> list[Source]:
        """The Quests of play that have a writer's question, and all of the player's own."""
        if self.w.tables.has_own("quests"):
            return self.sources("quests", self.quest)
        return self.sources("quests", self.quest, lambda row: row.text in self.quest_questions)

    def cards(self) -> list[Source]:
        # A scene has our card, focus and emotion written into it, so it cannot carry the player's.
        if any(map(self.w.tables.has_own, ("arcana", "focus", "emotion"))):
            return self.sources("arcana", self.card)
        return self.sources("muse-cards")

    def question(self, row: Row) -> str:
        scene = row.read(Written)
        return self.questions.get(scene.title) or scene.question

    def encounter(self, row: Row) -> str:
        return f"{sentence(row.text)} {self.w.random.expand(self.question(row))}".strip()

    def place(self, row: Row) -> str:
        title = row.read(Written).title
        return f"{sentence(title)} {self.encounter(row)}" if title else self.encounter(row)

    def quest(self, row: Row) -> str:
        if not (ending := self.w.random.expand(row.read(Written).ending)):
            return sentence(row.text)
        if told := self.quest_questions.get(row.text):
            return f"{sentence(row.text)} {self.w.random.expand(told, ending=ending)}"
        return self.w.random.text("muse-endings", aim=row.text, ending=ending)

    def card(self, row: Row) -> str:
        random = self.w.random
        face = DrawnCard(random.pick(row.text.split(" / ")), "", False)
        focus, emotion = random.draw("focus"), random.draw("emotion")
        gloss = cards.gloss(self.w, focus, emotion, face)
        return f"{focus.text} {emotion.text} {face}. {gloss} {cards.reading(self.w, face)}".strip()

    def about(self, known: list[subjects.Subject]) -> list[Source]:
        return [
            source
            for subject in known
            for source in self.sources(subject.table, fits=subject.fits, fill=subject.slots)
        ]

    def shuffled(self, kind: str, sources: list[Source]) -> list[tuple[str, Source]]:
        return [(kind, it) for it in self.w.random.random.sample(sources, len(sources))]

    def mentioning(self, word: str, kinds: list[str]) -> list[Prompt]:
        wanted = set(stems(word))
        told = [Prompt(kind, source()) for kind in kinds for source in self.kinds[kind]()]
        found = [prompt for prompt in told if wanted <= set(stems(prompt.text))]
        return self.w.random.random.sample(found, len(found))


def prompts(w: Warden, state: Story, kind: str, count: int, word: str = "") -> list[Prompt]:
    muse = Muse(w)
    if kind:
        kind = match(ALIASES.get(kind.lower(), kind), [*muse.kinds, "campaign"], "kind of prompt")
    if word and not stems(word):
        raise Refused("Give --about a word or a name, such as: --about water")
    first: list[Prompt] = []
    known = subjects.named(state, word) if word else subjects.unfinished(state)
    if kind == "campaign" or (word and known and not kind):
        if not known:
            raise Refused(subjects.nothing_known(word))
        deck = muse.shuffled("campaign", muse.about(known))
    elif word:
        first = muse.mentioning(word, [kind] if kind else list(muse.kinds))
        deck = muse.shuffled("seed", muse.sources("muse-words", fill={"word": word}))
    else:
        deck = muse.shuffled(kind or "seed", muse.kinds[kind or "seed"]())
    if not deck:
        raise Refused("Every such prompt is on your avoid list in campaign.toml.")
    return list(islice(chain(first, dealt(deck)), count))


def dealt(deck: list[tuple[str, Source]]) -> Iterator[Prompt]:
    """Prompts without end, going round the deck so that no row comes up twice until all have."""
    given: set[str] = set()
    spent: set[Source] = set()
    for kind, source in cycle(deck):
        # A row must repeat in the end, so a fresh wording is tried for, not insisted on.
        for _ in range(1 if source in spent else TRIES):
            if (text := source()) not in given:
                break
        else:
            spent.add(source)
        if text not in given or len(spent) == len(deck):
            given.add(text)
            yield Prompt(kind, text)
