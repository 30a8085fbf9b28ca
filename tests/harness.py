"""Ways to play in a test: in memory, through the command line, or as a real process."""

import copy
import inspect
import json
import pkgutil
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

from clones import need_git

from soloslinger import games, play, turn
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Preferences, Warden
from soloslinger.journal import bookkeeping
from soloslinger.play.actions import Action
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Orders

WITH_RULES = [key for key in games.KEYS if key != "none"]
COMMAND = [sys.executable, "-m", "soloslinger"]

# The average gunslinger of docs/rules/lead.md, in a duster, with 5 of 12 slots full.
AVERAGE = [
    *("name=Rebecca Kruse", "background=Outlaw", "gun=six shooter", "lead=12", "grit=7"),
    *("str=10", "dex=10", "hrt=10", "armour=waxed cotton duster", "melee=machete"),
    *("hat=none", "gear=none", "tool=none", "trinket=none", "bonus=none"),
]


@cache
def library(game):
    return Library(*games.load(game).folders)


@cache
def actions(game):
    """The game's actions, by the kind of entry that they write."""
    found, state = {}, games.load(game).state
    for package in (play, *(import_module(f"{games.__name__}.{key}") for key in ("lead", game))):
        names = [
            each.name for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        ]
        for module in (package, *map(import_module, names)):
            for it in vars(module).values():
                if isinstance(it, Action) and (it.kind not in found or issubclass(state, it.state)):
                    found[it.kind] = it
    return found


def step(game, kind, /, **given):
    """The step that a command would make of those parameters."""
    action = actions(game)[kind] if isinstance(kind, str) else kind
    takes = inspect.signature(action.rule).parameters
    for name, bundle in (("orders", Orders), ("wishes", Wishes)):
        if name in takes:
            inner = [key for key in given if key in bundle.__struct_fields__ and key not in takes]
            given[name] = bundle(**{key: given.pop(key) for key in inner})
    return action(**given)


class Table:
    """A campaign in memory. Keywords to `do` are the action's arguments."""

    player = None

    def __init__(self, game="lead", dice=None, seed=0, **wishes):
        self.key, self.game, self.tables, self.settings = game, games.load(game), library(game), {}
        w = self.warden(dice, seed)
        self.state, self.entry = turn.first(self.game, w, Wishes(**wishes), id)

    def warden(self, dice=None, seed=0, defaults=False):
        preferences = Preferences(**self.settings)
        return Warden(
            self.tables,
            faces=dice,
            seed=seed,
            defaults=defaults,
            preferences=preferences,
            player=self.player,
        )

    def do(self, action, dice=None, /, *, seed=0, yes=False, **given):
        """With `dice`, exactly those faces must be rolled. A refusal leaves the state as it was."""
        return self.take(step(self.key, action, **given), dice, seed=seed, yes=yes)

    def take(self, step, dice=None, *, seed=0, yes=False):
        state = copy.deepcopy(self.state)
        self.entries = turn.play(self.game, state, self.warden(dice, seed, yes), step, 0, id)
        self.state, self.entry = state, self.entries[-1]
        return self.entry

    def offers(self):
        return self.game.offers(self.state, self.warden())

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
    def story(self):
        """The newest entry without its bookkeeping."""
        marks = self.entry.front.bookkeeping.split()
        said = [
            it for line in self.text.splitlines() for it in bookkeeping.sentences(line.strip("> "))
        ]
        return " ".join(it for it in said if bookkeeping.mark(it) not in marks)

    def shown(self, question, action, **given):
        """The labels that a player is shown for that question, taking each default."""
        self.player = Mock(choose=Mock(side_effect=lambda question, options, default: default))
        self.do(action, **given)
        asked = {call.args[0]: call.args[1] for call in self.player.choose.call_args_list}
        self.player = None
        return list(asked[question].values())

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
        from soloslinger.cli import main

        if "--git" in args:
            need_git()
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


def editor(code):
    """A value for $EDITOR that runs Python code, in which `draft` is the file's path."""
    script = Path("editor.py").absolute()
    script.write_text(f"import pathlib, sys\ndraft = pathlib.Path(sys.argv[1])\n{code}\n")
    return f'"{sys.executable}" "{script}"'


def process(*args, **more):
    more.setdefault("input", b"")
    return subprocess.run([*COMMAND, *args], capture_output=True, check=False, **more)
