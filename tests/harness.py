"""Ways to play in a test: in memory, through the command line, or as a real process."""

import copy
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

from soloslinger import games
from soloslinger.cli import main, turn
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden

COMMAND = [sys.executable, "-m", "soloslinger"]

# The average gunslinger of docs/rules.md, in a duster, with 5 of 12 slots full.
AVERAGE = [
    *("name=Rebecca Kruse", "background=Outlaw", "gun=six shooter", "lead=12", "grit=7"),
    *("str=10", "dex=10", "hrt=10", "armour=waxed cotton duster", "melee=machete"),
    *("hat=none", "gear=none", "tool=none", "trinket=none", "bonus=none"),
]


@cache
def library(game):
    return Library(*games.load(game).SHELVES)


class Table:
    """A campaign in memory. Keywords to `do` are the command's parameters."""

    def __init__(self, game="lead", dice=None, seed=0, **answers):
        self.game, self.tables, self.settings = games.load(game), library(game), {}
        self.state, self.entry = turn.first(self.game, self.warden(dice, seed, answers), id)

    def warden(self, dice=None, seed=0, answers=None, defaults=False):
        return Warden(
            self.tables,
            answers=answers,
            faces=dice,
            seed=seed,
            defaults=defaults,
            settings=self.settings,
        )

    def do(self, action, dice=None, /, *, seed=0, yes=False, **answers):
        """With `dice`, exactly those faces must be rolled. A refusal leaves the state as it was."""
        state = copy.deepcopy(self.state)
        w = self.warden(dice, seed, answers, yes)
        self.entries = turn.play(self.game, state, w, action, 1, id)
        self.state, self.entry = state, self.entries[-1]
        return self.entry

    def set(self, *changes):
        self.do("set", changes=list(changes))
        return self

    @property
    def hero(self):
        return self.state.gunslinger

    @property
    def foes(self):
        return self.state.fight.foes

    @property
    def text(self):
        return self.entry.body.markdown()

    @property
    def outcome(self):
        return self.entry.front.outcome


def average(*changes):
    table = Table(set=AVERAGE)
    return table.set(*changes) if changes else table


class Shell:
    """The command line, in this process and in the current folder."""

    def __init__(self, capture):
        self.capture = capture
        self.folder = Path("campaigns/dust-road")

    def __call__(self, *args, status=0):
        code = main.run([str(arg) for arg in args])
        self.out, self.err = self.capture.readouterr()
        assert status in (code, None), self.out + self.err
        return self.out

    def json(self, *args):
        return json.loads(self(*args, "--json"))

    def refused(self, *args, status=1):
        """The message of a command that must fail and change nothing."""
        before = snapshot(Path())
        self(*args, status=status)
        assert snapshot(Path()) == before
        return self.err

    def start(self, *more):
        self("new", "Dust Road", "--seed", 1, *(f"--set={part}" for part in AVERAGE), *more)
        return self

    @property
    def entries(self):
        return sorted((self.folder / "journal").glob("[0-9]*.md"))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def process(*args, **more):
    more.setdefault("input", b"")
    return subprocess.run([*COMMAND, *args], capture_output=True, check=False, **more)
