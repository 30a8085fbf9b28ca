"""The Warden: where a rule gets its dice, tables and decisions, and tells what happened."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Literal, Protocol

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.dice import Roll
from soloslinger.engine.errors import BackedOut, Refused, Unanswered
from soloslinger.engine.generator import Generator, Memory
from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row
from soloslinger.engine.words import capital, counted, find, match, one_line

YES_OR_NO = ("yes", "no")


class Preferences(Struct, kw_only=True):
    """The settings that bear on the rules."""

    encounters: Literal["all", "book"] = "all"
    deck: Literal["book", "majors", "full"] = "book"
    reversals: bool = False
    # Whether scenes have written choices.
    choices: bool = True
    avoid: list[str] = []


class DrawnCard(Struct):
    """A card, as it was turned up."""

    name: str
    mark: str
    reversed: bool

    def __str__(self) -> str:
        return f"{self.name} reversed" if self.reversed else self.name


class Page(Struct):
    """What one action has to say."""

    kind: str
    title: str = ""
    outcome: str = ""
    stamp: str = ""
    # Where it happened, if that is not where the hero ends up.
    where: str = ""
    lines: list[str] = []
    # What in those lines is no part of the story, such as a save or a price.
    bookkeeping: list[str] = []
    rolls: list[tuple[str, Roll]] = []
    cards: list[DrawnCard] = []
    # Changes that the lines show already, such as "Grit 6 → 2".
    settled: set[str] = set()
    # Which journaling questions suit what happened.
    theme: str = ""
    # Quiet pages that follow one another with the same passage are one entry, under that title.
    passage: str = ""
    # It has joined the entry of the page before.
    joined: bool = False
    # Which round of a fight this is, from 1.
    round: int = 0
    # For a chapter that is added later, the key of the entry that it goes before.
    before: str = ""
    # What a player at a terminal is taken on to.
    then: Literal["", "encounter", "fight", "parley"] = ""
    # What --json prints, for a command that only looks.
    data: Any = None


class Player(Protocol):
    """Someone at a terminal."""

    def show(self, aside: str) -> None: ...
    def choose(self, question: str, options: Mapping[str, str], default: str) -> str: ...
    def write(self, question: str, default: str) -> str: ...
    def faces(self, label: str, count: int, sides: int) -> list[int]: ...


class Warden:
    def __init__(
        self,
        tables: Library,
        *,
        faces: Iterable[int] | None = None,
        seed: int | None = None,
        player: Player | None = None,
        defaults: bool = False,
        preferences: Preferences | None = None,
    ) -> None:
        """With `faces`, even none, the rules roll real dice and never the generator."""
        self.tables = tables
        self.player = player
        self.defaults = defaults
        self.preferences = preferences or Preferences()
        self.random = Generator(tables, Random(seed), self.preferences.avoid)
        self.page = Page("")
        self._faces = None if faces is None else deque(faces)

    def roll(self, label: str, notation: str) -> Roll:
        cup = dice.parse(notation)
        if self._faces is None:
            roll = cup.roll(self.random.faces)
        else:
            roll = cup.roll(lambda count, sides: self._real_faces(label, count, sides))
        if roll.faces:
            self.page.rolls.append((label, roll))
        return roll

    def table(
        self, label: str, name: str, notation: str = "", memory: Memory | None = None
    ) -> tuple[Row, Roll]:
        """Roll on a table, with its own dice unless the rule names others."""
        table = self.tables.table(name)
        if self._faces is None:
            roll, at = self.random.throw(table, notation or table.dice, memory)
            self.page.rolls.append((label, roll))
        else:
            roll = self.roll(label, notation or table.dice)
            at = table.index(roll.total)
        row = self.random.finish(table, at, {})
        self.page.rolls += [("Amount", amount) for amount in row.amounts]
        return row, roll

    def _real_faces(self, label: str, count: int, sides: int) -> list[int]:
        assert self._faces is not None
        given = [self._faces.popleft() for _ in range(min(count, len(self._faces)))]
        faces = [dice.check_face(face, sides, label) for face in given]
        if missing := count - len(faces):
            if not self.player:
                wanted = counted(missing, "more face")
                raise Refused(f"{label} needs {wanted} of a d{sides}. Add to --dice.")
            faces += self.player.faces(label, missing, sides)
        return faces

    @property
    def real_dice(self) -> bool:
        """Whether the player rolls for the rules, with --dice or at a prompt."""
        return self._faces is not None

    @property
    def has_faces(self) -> bool:
        """Whether some of the faces given with --dice are still to be used."""
        return bool(self._faces)

    def check_dice_used(self) -> None:
        if self._faces:
            spare = ",".join(map(str, self._faces))
            raise Refused(f"--dice has more faces than were rolled. Leave off the last: {spare}.")

    @property
    def asking(self) -> bool:
        """Whether questions reach a person."""
        return self.player is not None and not self.defaults

    def choose(
        self,
        question: str,
        options: Mapping[str, str] | Iterable[str],
        given: str = "",
        *,
        default: str = "",
        needed: str = "",
        what: str = "choice",
        aliases: Mapping[str, str] | None = None,
    ) -> str:
        """One of the options, which may map to their labels: the one given, or else asked for.

        With nobody to ask it is the default or the first, unless `needed` names an argument.
        """
        labels = options if isinstance(options, Mapping) else {o: capital(o) for o in options}
        if given:
            alias = find(given, aliases or {}, partly=False)
            return match(aliases[alias] if aliases and alias else given, labels, what)
        default = default or next(iter(labels))
        if self.defaults or len(labels) == 1:
            return default
        if self.player:
            return self.player.choose(question, labels, default)
        if needed:
            raise Unanswered(needed, question, list(labels))
        return default

    def agrees(
        self, question: str, given: bool | None = None, *, ask: bool = True, default: str = "yes"
    ) -> bool:
        """A yes or no that is no unless the player says so."""
        if given is not None:
            return given
        return ask and self.asking and self.choose(question, YES_OR_NO, default=default) == "yes"

    def confirm(self, question: str) -> None:
        """A last chance, at a terminal, to back out with nothing written."""
        if self.asking and not self.agrees(question):
            raise BackedOut

    def write(self, question: str, given: str = "", *, default: str = "", needed: str = "") -> str:
        """A line in the player's words: given, asked for or the default.

        With none of those it is empty, unless `needed` names an argument.
        """
        lacking = bool(needed) and not default
        if not given and self.player and (self.asking or lacking):
            given = one_line(self.player.write(question, default))
        if not given and lacking:
            raise Unanswered(needed, question, [])
        return given or default

    def turn_page(self, kind: str) -> None:
        self.page = Page(kind)

    def tell(self, text: str, *, story: bool = True) -> None:
        """Start a new paragraph of the entry. Whole sentences that are not `story` are marked."""
        self.page.lines.append(text)
        if not story:
            self.page.bookkeeping.append(text)

    def add(self, text: str, *, story: bool = True) -> None:
        """Go on with the last paragraph."""
        lines = self.page.lines
        lines.append(f"{lines.pop()} {text}" if lines else text)
        if not story:
            self.page.bookkeeping.append(text)

    def head(self, title: str, outcome: str = "", theme: str = "") -> None:
        self.page.title, self.page.outcome, self.page.theme = title, outcome, theme

    def aside(self, text: str) -> None:
        """Show something that helps the player decide and does not belong in the journal."""
        if self.player and self.asking:
            self.player.show(text)
