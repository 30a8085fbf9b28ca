"""Journals to measure on: a campaign made by mixed play, and the same prose for jrnl."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from soloslinger import games
from soloslinger.cli import turn
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.journal import chain
from soloslinger.journal.campaign import FULL_EVERY, Campaign
from soloslinger.journal.settings import FORMAT, Settings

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
    return next(iter(Library(*games.load(key).SHELVES).record("foes", dict[str, object])))


def wishes(random, state):
    """What the player would do next, in order of preference. A refusal moves on to the next."""
    yield "heir", {}
    if state.fight:
        yield "fight", {}
    yield "aid", {}
    if state.encounter:
        yield "encounter", {"answer": random.choice(["talk", "talk", "hide", "fight"])}
    if state.phase == "night":
        yield "rest", {"kind": "night"}
    yield random.choices(
        [
            ("travel", {"way": random.choice(WAYS)}),
            ("ask", {"question": "Does it go my way?"}),
            ("card", {}),
            ("note", {}),
            ("meet", {}),
            ("rest", {"kind": "week"}),
            ("set", {"changes": ["rations=3"]}),
        ],
        [45, 20, 8, 15, 4, 2, 6],
    )[0]
    yield "rest", {"kind": "week"}
    yield "rest", {"kind": "night"}
    yield "note", {}


def build(folder: Path, size: int, key: str = "lead", seed: int = 2) -> None:
    """Play about `size` entries into folder/campaign, with the same prose in folder/jrnl.txt."""
    random, game = Random(seed), games.load(key)
    tables = Library(*game.SHELVES)
    text = " ".join(row.text for row in tables.table("complications").rows).lower()
    vocabulary = [word for word in text.split() if word.isalpha()]

    def warden(answers):
        return Warden(tables, answers=answers, seed=random.getrandbits(32), defaults=True)

    state, first = turn.first(game, warden({}), id)
    campaign = Campaign.create(folder / "campaign", Settings(FORMAT, "Long Road", key), first)
    last, texts = campaign.links()[-1], [prose(random, vocabulary)]
    # The average journal ends halfway between two full entries, which is what loading pays for.
    size += FULL_EVERY // 2 if size > FULL_EVERY else 0
    while last.number < size or game.hint(state) or game.forbids(state, "travel"):
        assert last.number < size + 1000, f"The play is stuck: {game.hint(state)}"
        for action, answers in wishes(random, state):
            try:
                [entry] = turn.play(game, state, warden(answers), action, last.number, id)
                break
            except Refused:
                continue
        entry.body.prose = prose(random, vocabulary)
        texts.append(entry.body.prose)
        # Straight to the file: a hundred thousand flushes would add nothing but waiting.
        last = chain.following(last, entry.body.title)
        (campaign.journal / last.file).write_bytes(entry.text().encode())
    start = datetime(2020, 1, 1)
    dated = (f"[{start + timedelta(minutes=n):%Y-%m-%d %H:%M}] {t}\n" for n, t in enumerate(texts))
    (folder / "jrnl.txt").write_text("\n".join(dated))
    (folder / "jrnl.yaml").write_text(JRNL_SETTINGS)
