"""The Warden: where a rule gets its dice, tables and decisions, and tells what happened."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.colour import Colour, Memory
from soloslinger.engine.dice import Roll
from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row
from soloslinger.engine.words import capital, counted, match


class Face(Struct):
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
    lines: list[str] = []
    rolls: list[tuple[str, Roll]] = []
    cards: list[Face] = []
    # Changes that the lines show already, such as "Grit 6 → 2".
    settled: set[str] = set()
    # Which journaling questions suit what happened.
    theme: str = ""
    # The action that goes straight on, in another entry of the same command.
    again: str = ""
    # The action that a player at a terminal is taken on to.
    then: str = ""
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
        answers: Mapping[str, Any] | None = None,
        faces: Iterable[int] | None = None,
        seed: int | None = None,
        player: Player | None = None,
        defaults: bool = False,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        """With `faces`, even none, the rules roll real dice and never the generator."""
        self.tables = tables
        self.answers = dict(answers or {})
        self.player = player
        self.defaults = defaults
        self.settings = settings or {}
        self.colour = Colour(tables, Random(seed), self.settings.get("avoid", ()))
        self.page = Page("")
        self._faces = None if faces is None else deque(faces)

    def roll(self, label: str, notation: str) -> Roll:
        cup = dice.parse(notation)
        if self._faces is None:
            roll = cup.roll(self.colour.faces)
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
            roll, at = self.colour.throw(table, notation or table.dice, memory)
            self.page.rolls.append((label, roll))
        else:
            roll = self.roll(label, notation or table.dice)
            at = table.index(roll.total)
        return self.colour.finish(table, at, {}), roll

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

    def check_dice_used(self) -> None:
        if self._faces:
            spare = ",".join(map(str, self._faces))
            raise Refused(f"--dice has more faces than were rolled. Leave off the last: {spare}.")

    @property
    def asking(self) -> bool:
        """Whether questions reach a person."""
        return self.player is not None and not self.defaults

    def given(self, key: str) -> Any:
        """What the command line said for this key, if anything."""
        return self.answers.get(key)

    def said(self, key: str) -> str:
        """The same as one line of text, so that several words need no quotes."""
        answer = self.answers.get(key)
        text = (
            " ".join(answer) if isinstance(answer, list) else "" if answer is None else str(answer)
        )
        return " ".join(text.strip().splitlines())

    def choose(
        self,
        key: str,
        question: str,
        options: Mapping[str, str] | Iterable[str],
        default: str = "",
        *,
        needed: bool = False,
        what: str = "choice",
    ) -> str:
        """One of the options, which may map to their labels. The default default is the first."""
        labels = options if isinstance(options, Mapping) else {o: capital(o) for o in options}
        if answer := self.said(key):
            return match(answer, labels, what)
        default = default or next(iter(labels))
        if self.defaults or len(labels) == 1:
            return default
        if self.player:
            return self.player.choose(question, labels, default)
        if needed:
            raise Unanswered(key, question, list(labels))
        return default

    def offer(self, key: str, question: str, ask: bool = True, default: str = "yes") -> bool:
        """A yes or no that is no unless the player says so."""
        if self.answers.get(key) is not None:
            return bool(self.answers[key])
        return ask and self.asking and self.choose(key, question, ["yes", "no"], default) == "yes"

    def confirm(self, question: str) -> None:
        """A last chance, at a terminal, to back out with nothing written."""
        if self.asking and self.choose("", question, ["yes", "no"]) == "no":
            raise KeyboardInterrupt

    def write(self, key: str, question: str, default: str | None = None) -> str:
        """A line in the player's words. With no default, it is needed."""
        if not self.said(key) and self.player and (self.asking or default is None):
            self.answers[key] = self.player.write(question, default or "")
        if answer := self.said(key):
            del self.answers[key]
            return answer
        if default is None:
            raise Unanswered(key, question, [])
        return default

    def turn_page(self, kind: str) -> None:
        self.page = Page(kind)

    def tell(self, text: str) -> None:
        """Start a new paragraph of the entry."""
        self.page.lines.append(text)

    def add(self, text: str) -> None:
        """Go on with the last paragraph."""
        lines = self.page.lines
        lines.append(f"{lines.pop()} {text}" if lines else text)

    def head(self, title: str, outcome: str = "", theme: str = "") -> None:
        self.page.title, self.page.outcome, self.page.theme = title, outcome, theme

    def aside(self, text: str) -> None:
        """Show something that helps the player decide and does not belong in the journal."""
        if self.player and not self.defaults:
            self.player.show(text)
