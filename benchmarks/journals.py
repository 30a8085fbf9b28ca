"""Journals to measure on: a campaign made by mixed play, and the same prose for jrnl."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from soloslinger import games, turn
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.journal import chain
from soloslinger.journal.campaign import FULL_AFTER, FULL_EVERY, Campaign, full_in
from soloslinger.journal.settings import FORMAT, Settings
from soloslinger.play.encounters import meetings
from soloslinger.play.game import Wishes
from soloslinger.play.hero import values
from soloslinger.play.prompts import cards, oracle
from soloslinger.play.story import writing
from soloslinger.play.trail import rest, travel

WORDS = 60
# The word that the searches look for. About one entry in a hundred has it.
NEEDLE = "tumbleweed"
WAYS = ["n", "ne", "se", "se", "ne", "s", "nw", "explore", "forage"]
# jrnl's defaults. With any missing, it would rewrite the file at every run.
JRNL_SETTINGS = """\
colors: {body: none, date: none, tags: none, title: none}
default_hour: 9
default_minute: 0
editor: ''
encrypt: false
highlight: true
indent_character: '|'
journals: {default: {journal: jrnl.txt}}
linewrap: 79
tagsymbols: '#@'
template: false
timeformat: '%Y-%m-%d %H:%M'
version: '4.6'
"""


def prose(random, vocabulary):
    words = random.choices(vocabulary, k=WORDS)
    if random.random() < 0.01:
        words[random.randrange(WORDS)] = NEEDLE
    return f"{' '.join(words[:8]).capitalize()}. {' '.join(words[8:]).capitalize()}."


def foe(key: str) -> str:
    """The first of the game's bestiary."""
    return next(iter(Library(*games.load(key).folders).record("foes", dict[str, object])))


def steps(random, state, offers):
    """What the player would do next, in order of preference. A refusal moves on to the next."""
    if state.waiting():
        answers = [offer.step for offer in offers() if offer.kind == "answer" and not offer.barred]
        yield from answers[:1] if state.fight else random.sample(answers, len(answers))
    if state.phase == "night":
        yield rest.rest("night")
    yield random.choices(
        [
            travel.travel(random.choice(WAYS)),
            oracle.ask("Does it go my way?"),
            cards.card(),
            writing.note(),
            meetings.meet(),
            rest.rest("week"),
            values.set_values(["rations=3"]),
        ],
        [45, 20, 8, 15, 4, 2, 6],
    )[0]
    yield rest.rest("week")
    yield rest.rest("night")
    yield writing.note()


def build(folder: Path, size: int, key: str = "lead", seed: int = 2) -> None:
    """Play about `size` entries into folder/campaign, with the same prose in folder/jrnl.txt."""
    random, game = Random(seed), games.load(key)
    tables = Library(*game.folders)
    text = " ".join(row.text for row in tables.table("complications").rows).lower()
    vocabulary = [word for word in text.split() if word.isalpha()]

    def warden():
        return Warden(tables, seed=random.getrandbits(32), defaults=True)

    state, first = turn.first(game, warden(), Wishes(), id)
    campaign = Campaign.create(folder / "campaign", Settings(FORMAT, "Long Road", key), first)
    last, texts = campaign.links()[-1], [prose(random, vocabulary)]
    # The average journal ends halfway between two full entries, which is what loading pays for.
    sizes = [(campaign.journal / last.file).stat().st_size]

    def long_enough():
        half = max(FULL_AFTER * sizes[0] * len(sizes) / max(sum(sizes[1:]), 1), FULL_EVERY) / 2
        return last.number >= size and (size < FULL_EVERY or half <= len(sizes) < 1.5 * half)

    while not long_enough() or state.waiting() or game.bars(state, travel.travel):
        assert last.number < 1.2 * size + 1000, f"The play is stuck: {state.waiting()}"
        for step in steps(random, state, lambda: game.offers(state, warden())):
            try:
                new = turn.play(game, state, warden(), step, full_in(last.number, sizes), id)
                break
            except Refused:
                continue
        for entry in new:
            entry.body.prose = prose(random, vocabulary)
            texts.append(entry.body.prose)
            # Straight to the file: a hundred thousand flushes would add nothing but waiting.
            last = chain.following(last, entry.body.title)
            written = (campaign.journal / last.file).write_bytes(entry.text().encode())
            sizes = [written] if entry.front.full else [*sizes, written]
    start = datetime(2020, 1, 1)
    dated = (f"[{start + timedelta(minutes=n):%Y-%m-%d %H:%M}] {t}\n" for n, t in enumerate(texts))
    (folder / "jrnl.txt").write_text("\n".join(dated))
    (folder / "jrnl.yaml").write_text(JRNL_SETTINGS)
